// Each module attaches itself to the page. They hear of changes through game.js.
import "./board/view.js";
import "./board/keyboard.js";
import "./board/mouse.js";
import "./board/touch.js";
import "./controls.js";
import "./daily.js";
import "./dialogs.js";
import "./records/outcome.js";
import { restoreLastSetup } from "./picker.js";
import { openGame } from "./slots.js";

openGame().then(restoreLastSetup);

// Play needs none of these, but they must be here before the server can go away.
addEventListener("load", () => import("./extras.js"));
