/** The sheets that open from a pad: sharing, the menu, names and the dealer. */

import { Refusal } from "../api.js";
import { openSheet, showRefusal } from "../dialogs.js";
import { h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { linkWithRules } from "../rules/link.js";
import { openSettings } from "../settings-sheet.js";
import { linkField } from "../share.js";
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
  const { pad, rules } = link.pad;
  /** @type {(picture: string, label: string, target: string | (() => unknown)) => HTMLElement} */
  const item = (picture, label, target) => {
    const onclick = () => {
      dialog.close();
      if (typeof target === "function") target();
    };
    const href = typeof target === "string" ? target : null;
    const control = h(
      href ? "a" : "button",
      { class: "list-item", href, onclick },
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
      item("scale", _("Ask the referee"), linkWithRules("/referee", rules)),
      item("book", _("Rule book"), showRules),
      item("users", _("Change names"), () => openNames(link)),
      item("print", _("Print"), `/pads/${pad}/print`),
      item("download", _("Save for Excel (XLSX)"), `${link.url}/sheet.xlsx`),
      item("download", _("Save as CSV"), `${link.url}/sheet.csv`),
      item("refresh", _("Rematch"), () => link.rematch().catch(showRefusal)),
      item("settings", _("Settings"), openSettings),
    ),
  });
}

/** @param {PadLink} link */
export function openDealers(link) {
  const { dealers, dealer, first_dealer: first } = link.pad;
  /** @param {number} place */
  const choose = (place) => {
    dialog.close();
    const shifted = (first + place - dealer + dealers.length) % dealers.length;
    link.changeSeating({ first_dealer: shifted }).catch(showRefusal);
  };
  const items = dealers.map(({ name }, place) => {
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
  const arePairs = link.pad.form.has_pairs && names.length === 2;
  const notice = h("p", { class: "notice error", role: "alert" });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      await link.changeSeating({ names: completeNames(names, arePairs) });
      dialog.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notice.textContent = error.message;
    }
  }
  const save = h("button", { class: "button primary" }, _("Save"));
  const dialog = openSheet({
    title: _("Change names"),
    content: h("form", { class: "stack", onsubmit }, nameFields(names, arePairs), notice, save),
  });
}
