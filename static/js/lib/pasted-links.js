// Telling a link to a daily result from a link to a board, as pure functions.

/** @param {string} fragment A damaged result's counts too. A cell's id, such as `#c12`, does not, nor another site's `#/game?b=1`. */
export const isResultFragment = (fragment) => /^#(res|(?!\/).*[=&])/.test(fragment);

/**
 * A chat or mail program may escape the `#`, or the whole link, and more than once.
 * @param {string} pasted
 */
export function fragmentIn(pasted) {
  const start = pasted.search(/result(=|%(25)*3D)/i);
  if (start === -1) return pasted.replace("%23", "#").match(/#.*/s)?.[0].trim() ?? "";
  let fields = pasted.slice(start).trim();
  while (/^result%/i.test(fields)) fields = unescaped(fields);
  return `#${fields}`;
}

/** @param {string} escaped Unlike `decodeURIComponent`, this does not throw at a link that is cut. */
const unescaped = (escaped) => String(new URLSearchParams(`value=${escaped}`).get("value"));
