/** The rule book in a sheet, so that one can look something up without leaving the game. */

import "../cards/card.js";
import { fill, find, h } from "../dom.js";
import { _ } from "../i18n.js";
import { requestText } from "../transport/api.js";
import { openSheet, showRefusal } from "../widgets/dialogs.js";
import { optionsQuery } from "./link.js";

/**
 * Opens the book for the rules in force.
 * @param {import("./link.js").RulesChoice} choice
 */
export async function openRuleBook({ rules, options }) {
  const text = h("div", { class: "book-loading", "aria-busy": true, tabindex: -1 });
  const dialog = openSheet({ title: _("Rule book"), content: text, wide: true });
  try {
    const html = await requestText("GET", `/rules/${rules}?${optionsQuery(options)}`);
    const page = new DOMParser().parseFromString(html, "text/html");
    const book = find(".book", HTMLElement, page);
    book.addEventListener("click", scrollToChapter);
    fill(find("h2", HTMLElement, dialog), find("h1", HTMLElement, page).textContent);
    text.replaceWith(book);
  } catch (error) {
    dialog.close();
    showRefusal(error);
  }
}

/**
 * Follows a link in the list of contents without touching the address, where a token may be.
 * @param {MouseEvent} event
 */
function scrollToChapter(event) {
  const link = event.target instanceof Element && event.target.closest("nav a");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  const chapter = find(link.hash);
  chapter.focus({ preventScroll: true });
  chapter.scrollIntoView();
}
