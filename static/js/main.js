// Starts the page. Importing a module attaches its listeners and timers, so the order of these
// imports means nothing. What must happen in order is called by name, below.
import "../vendor/popover-polyfill/popover.min.js";
import { markRecordsAsSeen } from "./daily/main.js";
import { noticeMissingRecords } from "./history/restore.js";
import { startUpkeep } from "./history/upkeep.js";
import { html } from "./lib/dom.js";
import { beforeSwap, drawGame, openBoard } from "./board-screen.js";
import { startPlayers } from "./players/main.js";
import { ROUTES } from "./routes.js";
import { PANEL_SCRIPTS, SCRIPTS } from "./screen-scripts.js";
import { startNavigation, swapScreen } from "./screens/navigation.js";
import { startLanguage } from "./settings/language.js";
import { startTheme } from "./settings/theme.js";
import { openLinkInAddress } from "./sharing/loading.js";
import { startSync } from "./sync/main.js";
import { startTransport } from "./sync/transport.js";

html.dataset.script = "ready";
noticeMissingRecords();
startPlayers();
startTransport();
startSync(ROUTES, { beforeSwap, drawGame, swapScreen });
markRecordsAsSeen();
startTheme();
startNavigation(SCRIPTS, openBoard);
startLanguage();
openLinkInAddress();
startUpkeep();
fetchOtherScripts();

/**
 * They are fetched now, while the server is still there. All at once, they would take every
 * connection, and on a slow link the first moves would wait for seconds.
 */
async function fetchOtherScripts() {
  for (const load of [...PANEL_SCRIPTS, ...Object.values(SCRIPTS)]) await load().catch(() => {});
}
