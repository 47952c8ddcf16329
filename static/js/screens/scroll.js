// Each entry of the history keeps how far its page, and each `data-keeps-scroll` in it, is scrolled.
import { closest } from "../lib/dom.js";
import { entryState, setEntryState, throttled } from "./state.js";

const scrollers = () => [
  document.documentElement,
  ...document.querySelectorAll("[data-keeps-scroll]"),
];

export function saveScroll() {
  setEntryState({
    scroll: Object.fromEntries(scrollers().map((each) => [each.id, each.scrollTop])),
  });
}

/** @param {AbortSignal} signal Of the screen that has just been filled. */
export function restoreScroll(signal) {
  const { scroll = {} } = entryState();
  for (const each of scrollers()) each.scrollTop = scroll[each.id] ?? 0;
  // Once Back is pressed, the entry that is being left can no longer be written.
  const save = throttled(() => signal.aborted || saveScroll());
  const onScroll = (/** @type {Event} */ event) =>
    (event.target === document || closest(event, "[data-keeps-scroll]")) && save();
  addEventListener("scroll", onScroll, { capture: true, signal });
}

// The browser would scroll the old screen, since the new one comes a moment later.
history.scrollRestoration = "manual";
