// The page's address follows the slot on show, and Back and Forward lead to the slot that it names.
import { html, ROOT } from "../lib/dom.js";
import { redraw, slotInAddress } from "../sync/main.js";
import { SLOT_PATHS } from "../sync/protocol.js";

/** The link to a proxy's sign-in has this query, so that the service worker lets it through. */
export function leaveSignIn() {
  if (location.search === "?sign-in") history.replaceState(history.state, "", location.pathname);
}

/** @param {import("../sync/shown.js").Game} game */
export function showAddress({ slot, address }) {
  const path = ROOT + SLOT_PATHS[slot] + address;
  // All of Learn is one entry in the history, so that Back returns to the game.
  if (slot !== slotInAddress()) history.pushState(history.state, "", path);
  else if (location.pathname + (slot === "learn" ? location.search : "") !== path)
    history.replaceState(history.state, "", path);
  html.dataset.page = slot;
}

addEventListener("popstate", redraw);
addEventListener("pageshow", ({ persisted }) => persisted && redraw());
