/** Measures a table as it stands, and lists all that cannot be read or reached. */
async (isPlainText) => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.offsetWidth);
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => element.getAttribute("card") ?? element.className;
  const board = document.querySelector(".table-board");
  const hit = (x, y) => document.elementFromPoint(x, y);

  /** Whether nothing covers or clips the corners of this part of an element. */
  function shows(element, part = element, inset = 0.12) {
    const { x, y, width, height } = box(part);
    const shares = [inset, 1 - inset];
    return shares.every((a) => shares.every((b) => element.contains(hit(x + a * width, y + b * height))));
  }

  function showsIndex(card) {
    const signs = card.querySelectorAll(".card-index > :not(.card-star)");
    return [...signs].every((sign) => shows(card, sign));
  }

  function overlap(first, second) {
    const [a, b] = [box(first), box(second)];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return Math.min(across, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)) > 3;
  }

  // Marks let taps through, and would otherwise not be found in the way.
  const solidMarks = new CSSStyleSheet();
  solidMarks.replaceSync(".hand .card-tag { pointer-events: auto !important }");
  document.adoptedStyleSheets = [solidMarks];
  for (const element of all("*")) element.scrollTop = 0;
  // A new size is drawn in the first frame, and the scroll cue follows two frames later.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);

  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (board.clientHeight < 110) faults.push(`the board is ${board.clientHeight} px high`);
  for (const stock of all(".rummy .stock")) {
    if (!shows(stock)) faults.push("the stock is out of sight");
  }
  const cue = board.querySelector("scroll-cue .is-down");
  const hidden = board.scrollHeight - board.clientHeight;
  if (isPlainText && hidden > cue.offsetHeight && !shows(cue, cue, 0.3)) faults.push("no cue to scroll");
  if (hidden <= 0 && shows(cue, cue, 0.5)) faults.push("a cue with nothing to scroll to");
  const dockCue = document.querySelector(".dock > scroll-cue .is-down");
  const below = box(document.querySelector(".dock")).bottom - innerHeight;
  const isCued = getComputedStyle(dockCue).visibility === "visible" && box(dockCue).bottom <= innerHeight + 1;
  if (below > dockCue.offsetHeight && !isCued) faults.push("no cue to scroll the dock");
  if (below <= 0 && isCued) faults.push("a cue on a dock that fits");

  for (const text of all(".note, .status, .last-move, .action-bar .button, .choice > :last-child")) {
    if (text.closest("dialog") !== document.querySelector("dialog[open]")) continue;
    if (!isPlainText || text.closest("dialog")) text.scrollIntoView({ block: "nearest" });
    const isCut = text.scrollWidth > text.clientWidth + 1 || text.scrollHeight > text.clientHeight + 3;
    if (isCut || !shows(text, text, isPlainText ? 0.2 : 0.4)) faults.push(`cut off: ${text.textContent}`);
  }
  if (document.querySelector("dialog[open]")) return faults.filter((fault) => fault.startsWith("cut"));

  const cards = ":is(.hand, .pile, .meld, .open-hands, .open-hand, .trick, .golf-own) playing-card[card]";
  for (const card of all(cards).toSorted((a, b) => !a.closest(".hand") - !b.closest(".hand"))) {
    if (!isPlainText || !card.closest(".hand")) card.scrollIntoView({ block: "center" });
    if (!showsIndex(card)) faults.push(`${name(card)} is covered in ${card.closest("[data-place]").dataset.place}`);
  }

  const parts = all(".table-board :is(.seat-badge, .trick-card, .contract, .last-trick, .tally, .bid-cell, .golfer, .piles)");
  for (const [index, part] of parts.entries()) {
    if (box(part).right > box(board).right + 1 || box(part).left < box(board).left - 1) faults.push(`${name(part)} sticks out`);
    for (const other of parts.slice(index + 1)) {
      if (overlap(part, other)) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  }
  return [...new Set(faults)];
};
