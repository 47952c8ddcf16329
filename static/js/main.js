// Each module attaches itself to the page. They hear of changes through game.js.
import "./board/view.js";
import "./board/keyboard.js";
import "./board/mouse.js";
import "./board/news.js";
import "./board/touch.js";
import "./controls.js";
import "./dialogs.js";
import "./late.js";
import { restoreLastSetup } from "./picker.js";
import { openGame } from "./slots.js";

openGame().then(restoreLastSetup);
