// Putting an open page into another language, without the reload that plain HTTP cannot do offline.
// A morph would also undo what scripts have set, such as an open dialog, so only words are copied.

const WORDED_ATTRIBUTES = ["title", "aria-label", "data-titles"];
/** What a message may hold. Another language may put it elsewhere in the sentence. */
const INLINE_MARKUP = "em, strong, code";

/**
 * @param {Element} fresh From the same page in the new language.
 * @param {Element | undefined} inSamePlace Its twin on this page, unless it has an id to go by.
 * @param {string} except A selector for the parts that are left alone.
 */
export function reword(fresh, inSamePlace, except) {
  const live = (fresh.id ? document.getElementById(fresh.id) : inSamePlace) ?? undefined;
  if (live?.matches(except)) return;
  for (const name of WORDED_ATTRIBUTES) {
    if (fresh.hasAttribute(name)) live?.setAttribute(name, String(fresh.getAttribute(name)));
  }
  const [from, to] = [contentOf(fresh), live && contentOf(live)];
  const children = [...from.children];
  if (from.textContent.trim() && children.every((child) => child.matches(INLINE_MARKUP))) {
    to?.replaceChildren(...from.childNodes);
    return;
  }
  const liveTexts = to ? textsIn(to) : [];
  textsIn(from).forEach((words, index) => liveTexts[index]?.replaceWith(words));
  children.forEach((child, index) => reword(child, to?.children[index], except));
}

/** @param {Element} element */
const contentOf = (element) => (element instanceof HTMLTemplateElement ? element.content : element);

/** @param {Node} parent */
function textsIn(parent) {
  return [...parent.childNodes].filter((node) => node instanceof Text && node.data.trim());
}
