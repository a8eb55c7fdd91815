/**
 * What elements do when pressed or dragged. It is kept beside the elements, not in listeners on
 * them, so that a patched element can take over the behaviour of its freshly drawn twin.
 *
 * @typedef {object} Behaviour
 * @property {() => unknown} [onPress]
 * @property {(targetId: string) => unknown} [onDrop]
 * @property {(step: number) => void} [onNudge] Shift and an arrow key.
 */

/** @type {WeakMap<Element, Behaviour>} */
const behaviours = new WeakMap();

/** @type {(element: Element, behaviour: Behaviour) => void} */
export function addBehaviour(element, behaviour) {
  behaviours.set(element, { ...behaviours.get(element), ...behaviour });
}

/** @type {(from: Element, to: Element) => void} */
export function copyBehaviour(from, to) {
  behaviours.set(to, behaviours.get(from) ?? {});
}

/** @type {(element: Element) => Behaviour} */
export function behaviourOf(element) {
  return behaviours.get(element) ?? {};
}

/**
 * The nearest element at or above an event's target that has this behaviour.
 * @param {EventTarget | null} target
 * @param {keyof Behaviour} name
 */
export function closestWith(target, name) {
  let element = target instanceof Element ? target : null;
  while (element && !behaviourOf(element)[name]) element = element.parentElement;
  return element instanceof HTMLElement ? element : null;
}
