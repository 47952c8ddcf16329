// Building elements from stored values, which stay text.
import { find } from "../dom.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
export function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/**
 * @param {ParentNode} parent
 * @param {Record<string, string | number>} values By the `data-field` that shows each.
 */
export function fill(parent, values) {
  for (const [name, value] of Object.entries(values)) {
    find(`[data-field=${name}]`, HTMLElement, parent).textContent = String(value);
  }
}
