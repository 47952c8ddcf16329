export const html = document.documentElement;

/** The path that the app is served under, ending in a slash. */
export const ROOT = html.dataset.root ?? "/";

/**
 * An element that the templates promise is there.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [type]
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closest({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * Listen on the document, since htmx replaces elements.
 * @param {string} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: Event) => unknown} listener
 */
export function on(type, selector, listener) {
  document.addEventListener(type, (event) => {
    const element = closest(event, selector);
    if (element) listener(element, event);
  });
}

/** @param {string} text */
export function say(text) {
  find("#message").textContent = text;
}

/** @param {string} text It goes after what is being said already. */
export function sayToo(text) {
  say(`${find("#message").textContent} ${text}`.trim());
}

/** @type {Set<string>} */
const said = new Set();

/** @param {string} warning */
export function sayOnce(warning) {
  if (!said.has(warning)) sayToo(warning);
  said.add(warning);
}
