// Swapping changed cells. For each element, htmx fires events, toggles classes and searches for
// attributes of its own. Cells need none of that, and a win changes a hundred at once.
import htmx from "../../vendor/htmx/htmx.esm.min.js";

/** @typedef {{target: unknown, fragment: DocumentFragment}} Task */

/** @type {(cell: Element, fresh: Element) => void} As htmx's `outerSync` does. */
export function syncCell(cell, fresh) {
  const isSetByScript = (/** @type {string} */ name) =>
    name === "tabindex" || name.startsWith("data-ui");
  for (const name of cell.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !isSetByScript(name)) cell.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = String(fresh.getAttribute(name));
    if (cell.getAttribute(name) !== value) cell.setAttribute(name, value);
  }
  cell.replaceChildren(...fresh.childNodes);
}

/** @param {Task} task Nearly every answer brings an empty #coach, to replace an empty one. */
function isIdleCoach({ target, fragment }) {
  return [target, fragment.children[0]].every(
    (each) => each instanceof Element && each.matches("#coach[hidden]"),
  );
}

htmx.registerExtension("cells", {
  /** @type {(element: Element, detail: {tasks: Task[]}) => void} */
  htmx_before_swap(_element, { tasks }) {
    for (const task of tasks.splice(0)) {
      const { target, fragment } = task;
      const isCell = target instanceof HTMLElement && "cell" in target.dataset;
      if (isCell) syncCell(target, fragment.children[0]);
      else if (!isIdleCoach(task)) tasks.push(task);
    }
  },
});
