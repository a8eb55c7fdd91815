/** The pads that this browser has opened, and how each stands. */

import { pads } from "../device/memory.js";
import { fill, find, h, icon } from "../dom.js";
import { _, formatDate } from "../i18n.js";
import { Refusal, request } from "../transport/api.js";
import { forgetButton } from "../widgets/forget-button.js";
import { namedScores } from "./state.js";

/** @import { Pad } from "./state.js" */

const SHOWN_AT_FIRST = 3;
const SHOWN_IN_STEPS_OF = 20;

/**
 * Fills a section with the list. It stays hidden while there are no pads.
 * @param {HTMLElement} section
 */
export function showPastPads(section) {
  const more = find(":scope > button", HTMLElement, section);
  let limit = SHOWN_AT_FIRST;

  function draw() {
    const known = pads.all();
    const rows = known.slice(0, limit).map((memory) => row(memory, draw));
    fill(find("ul", HTMLElement, section), rows);
    section.hidden = !known.length;
    more.hidden = known.length <= limit;
  }

  more.addEventListener("click", () => {
    limit += SHOWN_IN_STEPS_OF;
    draw();
  });
  // Going back to this page may bring it out of the browser's cache as it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && draw());
  draw();
}

/** @type {(memory: {id: string} & Record<string, any>, onChange: () => void) => HTMLElement} */
function row(memory, onChange) {
  const { id, title, started } = memory;
  const date = formatDate(new Date(started));
  const [totals, badge] = [h("small", null, "…"), h("span")];
  request("GET", `/api/pads/${id}`).then(
    (/** @type {Pad} */ pad) => {
      fill(totals, namedScores(pad.names, pad.totals));
      const winners = pad.winners.map((side) => pad.names[side]).join(", ");
      const face = pad.is_over ? [icon("trophy"), h("span", null, winners)] : _("Under way");
      fill(badge, h("span", { class: ["badge", pad.is_over && "gold"] }, face));
    },
    (error) => fill(totals, error instanceof Refusal && error.message),
  );
  const heading = [h("b", null, title), " ", h("span", { class: "muted small" }, date)];
  return h(
    "li",
    null,
    h(
      "a",
      { class: "list-item", href: `/pads/${id}` },
      h("span", { class: "grow" }, heading, totals),
      badge,
    ),
    forgetButton(pads, memory, `${title}, ${date}`, onChange),
  );
}
