// Starts the page. Importing a module attaches its listeners and timers, so the order of these
// imports means nothing. What must happen in order is called by name, below.
import "../vendor/popover-polyfill/popover.min.js";
import { markRecordsAsSeen } from "./daily/main.js";
import { html } from "./lib/dom.js";
import { beforeSwap, drawGame, openBoard } from "./play.js";
import { startPlayers } from "./players/main.js";
import { ROUTES } from "./routes.js";
import { SCRIPTS } from "./screens.js";
import { startNavigation, swapScreen } from "./screens/navigation.js";
import { startLanguage } from "./settings/language.js";
import { startTheme } from "./settings/theme.js";
import { openLinkInAddress } from "./sharing/loading.js";
import { startSync } from "./sync/main.js";
import { startTransport } from "./sync/transport.js";

html.dataset.script = "ready";
startPlayers();
startTransport();
startSync(ROUTES, { beforeSwap, drawGame, swapScreen });
markRecordsAsSeen();
startTheme();
startNavigation(SCRIPTS, openBoard);
startLanguage();
openLinkInAddress();

// Fetched now, they are here when the server is not. Two of them also add to a finished game's
// panel: the household's table, and the reminder of a backup. A failure is told when it matters.
for (const load of Object.values(SCRIPTS)) load().catch(() => {});
