/**
 * Makes the browser's Back close the topmost sheet instead of leaving the page.
 *
 * One extra history entry serves all sheets. It is not taken away when a sheet closes, since that
 * would race with whatever the sheet led to; Back steps over it instead.
 */

/** @type {string | null} The page's address, while the extra entry is the current one. */
let heldAt = history.state?.isExtra ? location.href : null;

/** Call when a sheet opens. */
export function holdBack() {
  if (heldAt === null) history.pushState({ isExtra: true }, "");
  heldAt = location.href;
}

addEventListener("popstate", ({ state }) => {
  const left = heldAt;
  heldAt = state?.isExtra ? location.href : null;
  // Following a link to a fragment of this page fires the event too.
  if (left === null || heldAt !== null || new URL(left).hash !== location.hash) return;
  const [top, ...beneath] = [...document.querySelectorAll("dialog")].reverse();
  if (!top) return history.back();
  history.replaceState(null, "", left);
  top.close();
  if (beneath.length > 0) holdBack();
});
