/** The clubs that this browser has opened. */

import { KeptList } from "../device/memory.js";
import { fill, find, h, icon } from "../dom.js";
import { forgetButton } from "../widgets/forget-button.js";

/** @type {KeptList<{title: string}>} */
export const clubs = new KeptList("clubs");

/**
 * Fills a section with the list. It stays hidden while there are no clubs.
 * @param {HTMLElement} section
 */
export function showMyClubs(section) {
  function draw() {
    fill(find("ul", HTMLElement, section), clubs.all().map(row));
    section.hidden = clubs.all().length === 0;
  }

  /** @param {{id: string, title: string}} club */
  function row(club) {
    const face = [icon("trophy"), h("b", null, club.title)];
    const link = h("a", { class: "list-item", href: `/clubs/${club.id}` }, face);
    return h("li", null, link, forgetButton(clubs, club, club.title, draw));
  }

  addEventListener("pageshow", ({ persisted }) => persisted && draw());
  draw();
}
