/** Sheets whose content follows the table while they are open. */

import { h } from "../../dom.js";
import { openSheet } from "../../widgets/dialogs.js";
import { patch } from "../parts/patch.js";
import { focusTable } from "../screens/keyboard.js";

/** @import { Child } from "../../dom.js" */

/**
 * @param {import("../types.js").Shell} shell
 * @param {{title: string, content: () => Child, actions?: () => Child, wide?: boolean}} sheet
 */
export function openLiveSheet(shell, { title, content, actions, wide }) {
  const body = h("div", { class: "live-sheet" });
  const footer = actions && h("div", { class: "sheet-actions" });

  function draw() {
    patch(body, content());
    if (footer) patch(footer, actions());
  }

  function onClose() {
    shell.removeEventListener("draw", draw);
    if (document.activeElement === document.body) focusTable(shell.root);
  }

  draw();
  shell.addEventListener("draw", draw);
  return openSheet({ title, wide, content: body, actions: footer, onClose });
}
