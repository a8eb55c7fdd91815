/** The sheets that open from a pad: sharing, the menu, names and the dealer. */

import { confirmAction, openSheet, showRefusal } from "../dialogs.js";
import { h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { linkWithRules } from "../rules/link.js";
import { openSettings } from "../settings-sheet.js";
import { linkField } from "../share.js";
import { openJoining, openLeaving } from "./attendance.js";
import { formSheet } from "./form-sheet.js";
import { completeNames, nameFields } from "./name-fields.js";

/** @import { PadLink } from "./link.js" */

/** @type {(link: PadLink, url: string) => void} */
export function openSharing(link, url) {
  openSheet({
    title: _("Share this pad"),
    content: [
      h(
        "p",
        { class: "muted" },
        _("Everyone with the link sees the pad live and can write on it."),
      ),
      h("img", {
        class: "pad-qr",
        src: `/pads/${link.pad.pad}/qr.svg`,
        alt: _("QR code of the link"),
      }),
      linkField(url, _("Link to this pad")),
    ],
  });
}

/** @param {PadLink} link */
export function openMenu(link) {
  const { pad, rules, form, present, is_over: isOver } = link.pad;
  const isOpen = !isOver && !form.has_fixed_sides;
  /** @type {(picture: string, label: string, target: string | (() => unknown)) => HTMLElement} */
  const item = (picture, label, target) => {
    const onclick = () => {
      dialog.close();
      if (typeof target === "function") target();
    };
    const href = typeof target === "string" ? target : null;
    const control = h(
      href ? "a" : "button",
      { class: "list-item", href, download: href?.startsWith("/api/"), onclick },
      icon(picture),
      label,
    );
    return h("li", null, control);
  };
  const showRules = async () => (await import("../rules/book.js")).openRuleBook(rules);
  const dialog = openSheet({
    title: _("Score pad"),
    content: h(
      "ul",
      { class: "list" },
      isOpen &&
        form.side_counts.includes(present.length + 1) &&
        item("plus", _("Someone joins"), () => openJoining(link)),
      isOpen && present.length > 2 && item("minus", _("Someone leaves"), () => openLeaving(link)),
      item("scale", _("Ask the referee"), linkWithRules("/referee", rules)),
      item("book", _("Rule book"), showRules),
      item("users", _("Change names"), () => openNames(link)),
      item("print", _("Print"), `/pads/${pad}/print`),
      item("download", _("Save for Excel (XLSX)"), `${link.url}/sheet.xlsx`),
      item("download", _("Save as CSV"), `${link.url}/sheet.csv`),
      item("refresh", _("Rematch"), () => askRematch(link).catch(showRefusal)),
      item("settings", _("Settings"), openSettings),
    ),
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
