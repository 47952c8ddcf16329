// Each module attaches itself to the page. Those that hear the same event hear it in this order.
import "./lib/players.js"; // first, since it says whose stores the others read
import "./board/swap.js";
import "./board/view.js";
import "./board/zoom.js";
import "./board/dimming.js";
import "./board/keyboard.js";
import "./board/pointer.js";
import "./sync/unsent.js";
import "./features/double-click.js";
import "./features/take-back.js";
import "./features/daily.js";
import "./features/flag-mode.js";
import "./features/tools.js";
import { openGame } from "./features/slots.js";
import "./features/picker.js";
import "./features/custom-form.js";
import "./features/safekeeping.js";
import "./features/result.js";
import "./features/notes.js";
import "./features/gauges.js";
import "./features/sounds.js";
import "./features/reviewed.js";
import "./features/sharing.js";
import "./features/loading.js";
import "./features/result-links.js";
import "./features/offer.js";
import "./features/errors.js";
import "./features/mistakes.js";
import "./features/exercise.js";
import "./features/contents.js";
import "./features/settings-form.js";
import "./features/language.js";
import "./features/switching.js";
import "./features/switcher.js";
import "./features/clearing.js";
// Last, so that it hears a click or Esc after the page has, as a browser's own popovers do.
import "../vendor/popover-polyfill/popover.min.js";
import { loadForDialog } from "./lib/lazy.js";

openGame();

// A first move need not wait for these. Each fills its dialog if that has been opened meanwhile.
loadForDialog("review", import("./review/screen.js"));
loadForDialog("statistics", import("./statistics/screen.js"));
loadForDialog("players", import("./household/main.js"));
loadForDialog("settings", import("./backups/main.js"));
