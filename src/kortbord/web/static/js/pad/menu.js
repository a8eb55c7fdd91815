/** The sheets that open from a pad: sharing, the menu, names and the dealer. */

import { openClubChoice } from "../club/counting.js";
import { h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { linkWithRules } from "../rules/link.js";
import { confirmAction, openSheet, showRefusal } from "../widgets/dialogs.js";
import { formSheet } from "../widgets/forms.js";
import { menuList } from "../widgets/menu-list.js";
import { openSettings } from "../widgets/settings-sheet.js";
import { shareSheet } from "../widgets/share.js";
import { openJoining, openLeaving } from "./attendance.js";
import { completeNames, nameFields } from "./name-fields.js";

/** @import { PadLink } from "./link.js" */

/** @type {(link: PadLink, url: string) => void} */
export function openSharing(link, url) {
  shareSheet({
    title: _("Share this pad"),
    about: _("Everyone with the link sees the pad live and can write on it."),
    path: `/pads/${link.pad.pad}`,
    url,
    label: _("Link to this pad"),
  });
}

/** @param {PadLink} link */
export function openMenu(link) {
  const { pad, rules, form, present, club, is_over: isOver } = link.pad;
  const isOpen = !isOver && !form.has_fixed_sides;
  const showRules = async () => (await import("../rules/book.js")).openRuleBook(rules);
  openSheet({
    title: _("Score pad"),
    content: menuList([
      isOpen &&
        form.side_counts.includes(present.length + 1) && [
          "plus",
          _("Someone joins"),
          () => openJoining(link),
        ],
      isOpen && present.length > 2 && ["minus", _("Someone leaves"), () => openLeaving(link)],
      ["scale", _("Ask the referee"), linkWithRules("/referee", rules)],
      ["book", _("Rule book"), showRules],
      ["users", _("Change names"), () => openNames(link)],
      club
        ? ["trophy", _("Go to the club"), `/clubs/${club}`]
        : ["trophy", _("Count it for a club"), () => openClubChoice(`pads/${pad}`)],
      ["print", _("Print"), `/pads/${pad}/print`],
      ["download", _("Save for Excel (XLSX)"), `${link.url}/sheet.xlsx`],
      ["download", _("Save as CSV"), `${link.url}/sheet.csv`],
      ["refresh", _("Rematch"), () => askRematch(link).catch(showRefusal)],
      ["settings", _("Settings"), openSettings],
    ]),
  });
}

/** @param {PadLink} link */
export function openDealers(link) {
  const { dealers, dealer, present } = link.pad;
  /** @param {number} place */
  const choose = (place) => {
    dialog.close();
    link.changeSeating({ dealer: place }).catch(showRefusal);
  };
  const items = dealers.map(({ name, side }, place) => {
    if (!present.includes(side)) return null;
    const attributes = { class: "list-item", "aria-current": place === dealer };
    const face = [h("span", { class: "grow" }, name), place === dealer && icon("check")];
    return h("li", null, h("button", { ...attributes, onclick: () => choose(place) }, face));
  });
  const dialog = openSheet({
    title: _("Who deals now?"),
    content: h("ul", { class: "list" }, items),
  });
}

/** @param {PadLink} link */
function openNames(link) {
  const names = [...link.pad.names];
  const arePairs = link.pad.form.has_fixed_sides && names.length === 2;
  formSheet({
    title: _("Change names"),
    content: nameFields(names, arePairs),
    submit: () => link.changeSeating({ names: completeNames(names, arePairs) }),
  });
}

/** @param {PadLink} link */
async function askRematch(link) {
  const { is_over: isOver, rematch } = link.pad;
  const question = {
    title: _("Start a rematch now?"),
    message: _("This match is not over. Its pad stays as it is."),
    action: _("Rematch"),
  };
  if (isOver || rematch || (await confirmAction(question))) await link.rematch();
}
