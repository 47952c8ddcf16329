// Scripts that are fetched once the game is playable. The connection may have gone by then.
import { find } from "./dom.js";

/** Only its words tell a failed fetch from a fault in a module: Chromium's and Firefox's, or Safari's. */
const FAILED_FETCH = /dynamically imported module|Importing a module script/;

/**
 * Mark a dialog as busy until its script has come, and have it ask for a reload if that fails.
 * Importing again is no cure, as a browser may remember a failure while the page is open. The
 * reload is left to the player, since offline on plain HTTP it would lose the page.
 * @type {(dialogId: string, importing: Promise<unknown>) => Promise<void>}
 */
export async function loadForDialog(dialogId, importing) {
  const dialog = find(`#${dialogId}`);
  dialog.setAttribute("aria-busy", "true");
  try {
    await importing;
  } catch (error) {
    find(`#${dialogId}-not-loaded`).hidden = false;
    dialog.toggleAttribute("data-not-loaded", true);
    dialog.setAttribute("aria-describedby", `${dialogId}-not-loaded`);
    if (!FAILED_FETCH.test(String(error))) throw error;
  } finally {
    dialog.removeAttribute("aria-busy");
  }
}
