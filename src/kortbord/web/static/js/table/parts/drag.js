/** Dragging by finger or mouse. A copy follows the pointer, so that nothing can clip it. */

import { h } from "../../dom.js";
import { addBehaviour, behaviourOf, closestWith } from "./behaviours.js";

/** A finger wobbles by about this many pixels during a tap. */
const SLOP = 10;

/**
 * If `onDrop` returns a promise, the element lies where it was dropped until that settles.
 * @template {HTMLElement} Dragged
 * @param {Dragged} node
 * @param {{onDrop: (targetId: string) => unknown}} behaviour
 */
export function draggable(node, { onDrop }) {
  node.dataset.draggable = "";
  addBehaviour(node, { onDrop });
  return node;
}

/**
 * @template {HTMLElement} Target
 * @param {Target} node
 * @param {string} id
 */
export function dropTarget(node, id) {
  node.dataset.drop = id;
  return node;
}

class Drag {
  /** @type {Element | null | undefined} */
  #target;
  #offset = "none";
  #source;
  #copy;
  #fading;

  /** @param {HTMLElement} source */
  constructor(source) {
    const { x, y, width } = source.getBoundingClientRect();
    const style = { left: `${x}px`, top: `${y}px`, "--card-width": `${width}px` };
    const picture = (source.querySelector("playing-card") ?? source).cloneNode(true);
    this.#source = source;
    this.#copy = h("div", { class: "drag-copy", style, "aria-hidden": true }, picture);
    this.#fading = source.animate({ opacity: 0.3 }, { fill: "forwards" });
    document.body.append(this.#copy);
    document.body.classList.add("is-dragging");
  }

  /** @type {(event: PointerEvent, start: PointerEvent) => void} */
  follow({ clientX: x, clientY: y }, start) {
    this.#offset = `translate(${x - start.clientX}px, ${y - start.clientY}px)`;
    this.#copy.style.transform = this.#offset;
    this.#target?.classList.remove("is-drop-over");
    this.#target = document.elementFromPoint(x, y)?.closest("[data-drop]");
    this.#target?.classList.add("is-drop-over");
  }

  cancel() {
    this.#target?.classList.remove("is-drop-over");
    this.#copy.remove();
    this.#fading.cancel();
    document.body.classList.remove("is-dragging");
  }

  async drop() {
    this.cancel();
    const id = this.#target?.getAttribute("data-drop");
    const outcome = id && behaviourOf(this.#source).onDrop?.(id);
    if (!(outcome instanceof Promise)) return;
    const lying = this.#source.animate({ transform: this.#offset }, { fill: "forwards" });
    await outcome.finally(() => lying.cancel());
  }
}

/** @param {PointerEvent} start */
function watchPointer(start) {
  const source = start.isPrimary && start.button === 0 && closestWith(start.target, "onDrop");
  if (!source) return;
  /** @type {Drag | undefined} */
  let drag;
  const watching = new AbortController();
  /** @type {(type: "pointermove" | "pointerup" | "pointercancel", run: (event: PointerEvent) => void) => void} */
  const on = (type, run) =>
    addEventListener(type, (event) => event.pointerId === start.pointerId && run(event), watching);

  on("pointermove", (event) => {
    const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    if (distance > SLOP) drag ??= new Drag(source);
    drag?.follow(event, start);
  });
  on("pointercancel", () => {
    watching.abort();
    drag?.cancel();
  });
  on("pointerup", () => {
    watching.abort();
    if (drag) swallowClick();
    drag?.drop();
  });
}

/** A mouse that is let go over the element it went down on also clicks it. */
function swallowClick() {
  /** @param {Event} event */
  const swallow = (event) => event.stopPropagation();
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true));
}

addEventListener("pointerdown", watchPointer);
