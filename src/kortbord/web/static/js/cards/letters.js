/** The corner indices, as pen strokes 22 high and centred on x = 7, so that no font is needed. */

import { svg } from "../dom.js";

/** @type {Record<string, string>} */
const STROKES = {
  2: "M.8 5.5C1 2 3.5 0 7 0s6 2.3 6 5.8C13 12 3 15 .8 22h12.7",
  3: "M1.5 0h11L6 8.5c4.5 0 7.5 2.5 7.5 6.6S10.7 22 6.8 22C3.8 22 1.5 20.6.5 18",
  4: "M10.5 22V0L-.5 15.5h15",
  5: "M12.3 0H2.8L1.6 10C7 6 13.5 8.5 13.5 15c0 4.3-2.8 7-6.7 7-2.9 0-5.1-1.3-6.1-3.7",
  6: "M10.5 0C4.5 1.5.5 7.5.5 15.2.5 19.4 3.2 22 7 22s6.5-2.7 6.5-6.6S10.8 9 7.3 9 1 11.3.5 15",
  7: "M.5 0h13C9 6.5 6 13.5 5 22",
  8: "M7 10c-3.4 0-5.6-2-5.6-5S3.6 0 7 0s5.6 2 5.6 5-2.2 5-5.6 5c-4 0-6.5 2.4-6.5 6S3 22 7 22s6.5-2.4 6.5-6S11 10 7 10Z",
  9: "M3.5 22c6-1.5 10-7.5 10-15.2C13.5 2.6 10.8 0 7 0S.5 2.7.5 6.6 3.2 13 6.7 13 13 10.7 13.5 7",
  10: "M-4 2.5-.8 0v22M12 0C8 0 6.2 3.5 6.2 11S8 22 12 22s5.8-3.5 5.8-11S16 0 12 0Z",
  11: "M-2 2.5 1.7 0v22M9 2.5 12.7 0v22",
  12: "M-4 2.5-.8 0v22M6 5.5C6.2 2 8.4 0 11.6 0S17 2.3 17 5.8C17 12 8 15 6 22h11.5",
  13: "M-4 2.5-.8 0v22M6.5 0h10L10.7 8.5c4 0 6.8 2.5 6.8 6.6S15 22 11.5 22C8.8 22 6.7 20.6 5.8 18",
  A: "M-.5 22 7 0l7.5 22M2.2 15.5h9.6",
  B: "M1 10.3h6.7a5.8 5.8 0 0 1 0 11.7H1V0h6a5.1 5.1 0 0 1 0 10.3",
  D: "M.5 0v22H5c6 0 9-4 9-11S11 0 5 0Z",
  E: "M13 0H1.5v22H13M1.5 10.5H11",
  J: "M5.5 0H12v15.5c0 4.5-2.3 6.5-5.7 6.5S.7 20 .7 16.5",
  K: "M1 0v22M13 0 1.5 13.5M6 8.5 14 22",
  Kn: "M-4 0v22M4.5 0-3.5 13M0 8.5 5.5 22M11.3 9v13m0-8.5c1-6 7.2-6 7.2-.5v9",
  Q: "M7 0C2.2 0-.3 3.7-.3 11S2.2 22 7 22s7.3-3.7 7.3-11S11.8 0 7 0ZM8 16l7 7.5",
};

/** @type {Record<string, Record<string, string>>} The letters that differ from A K Q J. */
const CORNER_LETTERS = {
  sv: { A: "E", Q: "D", J: "Kn" },
  da: { A: "E", Q: "D", J: "B" },
};

/**
 * What a rank's corner reads under the player's setting.
 * @param {string} rank
 */
export function cornerLetter(rank) {
  if (rank === "T") return "10";
  return CORNER_LETTERS[document.documentElement.dataset.corners ?? ""]?.[rank] ?? rank;
}

/**
 * A rank's index, drawn in the top left corner of a card.
 * @param {string} rank
 */
export function drawRank(rank) {
  const d = STROKES[cornerLetter(rank)];
  return svg("path", { class: "letter", d, transform: "translate(10 9)" });
}
