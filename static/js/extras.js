// The modules that late.js fetches.
import "./records/statistics.js";
import "./settings-form.js";

export { showDensity, showRefusal } from "./custom-form.js";
export { noteDaily, startDaily } from "./daily.js";
export { loadDialogStyles } from "./dialog-styles.js";
export { prepare } from "./offline/engine.js";
export { importChosenFile } from "./records/data.js";
export { finish } from "./records/outcome.js";
export { reviewShownGame } from "./review.js";
export { copyScore, loadCode, loadFile, share } from "./sharing.js";
