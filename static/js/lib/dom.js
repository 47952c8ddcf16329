export const html = document.documentElement;

/** The path that the app is served under, ending in a slash. */
export const ROOT = String(html.dataset.root);
export const VERSION = String(html.dataset.version);

/** @param {string} address Its path from the app's root, such as "daily/review". */
export const pathOf = (address) => new URL(address, location.href).pathname.slice(ROOT.length);

/**
 * An element that the templates promise is there.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [type]
 * @param {ParentNode} [within]
 */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (element);
}

/** @type {(event: Event, selector: string) => HTMLElement | null} */
export function closest({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * Listen on <html>, since htmx replaces elements. That is also sooner than the popover polyfill,
 * which listens on the document, so a handler finds a popover as open as a browser's own would be.
 * @type {(type: string, selector: string, act: (on: HTMLElement, event: Event) => unknown) => void}
 */
export function on(type, selector, act) {
  html.addEventListener(type, (event) => {
    const element = closest(event, selector);
    if (element) act(element, event);
  });
}

export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;
/** static/css/small-screens.css decides. */
export const isSmallScreen = () => getComputedStyle(html).getPropertyValue("--is-small") !== "";

/**
 * Safari has no idle callbacks, and after a click Chromium may hold them until something is drawn.
 * @param {() => unknown} task
 */
export function whenIdle(task) {
  if ("requestIdleCallback" in globalThis) requestIdleCallback(task, { timeout: 500 });
  else setTimeout(task);
}

/**
 * Of the elements with this attribute, show only those that list `name` in it.
 * @type {(attribute: string, name: string) => void}
 */
export function showOnly(attribute, name) {
  for (const element of document.querySelectorAll(`[${attribute}]`)) {
    element.toggleAttribute("hidden", !element.matches(`[${attribute}~=${name}]`));
  }
}

/** @param {Element} button */
export const isPressed = (button) => button.getAttribute("aria-pressed") === "true";

/** @type {(button: Element, isOn: boolean) => void} It writes only a change. */
export function setPressed(button, isOn) {
  const value = String(isOn);
  if (button.getAttribute("aria-pressed") !== value) button.setAttribute("aria-pressed", value);
}

/** @type {(selector: string, words: string) => void} Only a change, or a screen reader starts over. */
export function setText(selector, words) {
  if (find(selector).textContent !== words) find(selector).textContent = words;
}

/**
 * What looks the same as before stays, and so keeps the focus.
 * @type {(parent: Element, children: Element[]) => void}
 */
export function replaceIfChanged(parent, children) {
  const isSame = children.every((child, index) => child.isEqualNode(parent.children[index]));
  if (!isSame || children.length !== parent.children.length) parent.replaceChildren(...children);
}

/** @param {string} template */
export function copyOf(template) {
  return document.importNode(find(template, HTMLTemplateElement).content, true);
}

/**
 * Put each value into the element with that `data-field`, as text.
 * @type {(parent: ParentNode, values: Record<string, string | number>) => void}
 */
export function fill(parent, values) {
  for (const [name, value] of Object.entries(values)) {
    find(`[data-field=${name}]`, HTMLElement, parent).textContent = String(value);
  }
}
