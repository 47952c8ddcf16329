// The form for a custom board: its density as the player types, and the field that was refused.
import { find, on } from "./dom.js";
import { field, SIZE_FIELDS } from "./picker.js";

export function showDensity() {
  const [width, height, mines] = SIZE_FIELDS.map((name) => Number(field(name).value));
  const grows = field("grid").checked && field("wrap").checked && height % 2 === 1;
  const cells = width * (height + Number(grows));
  const known =
    cells > 1 &&
    width <= Number(field("width").dataset.most) &&
    height <= Number(field("height").dataset.most);
  const density = known && mines > 0 ? `${((100 * mines) / cells).toFixed(1)} %` : "unknown";
  const note = grows ? `. To wrap, it grows to ${height + 1} rows.` : "";
  find("#density").textContent = `Density ${density}${note}`;
  if (known) find("#mines-limits").textContent = `1 to ${cells - 1}`;
}

/** @param {string} error The server's, which names the field. */
export function showRefusal(error) {
  find("#custom-error").textContent = error;
  const wrong = SIZE_FIELDS.find((name) => error.includes(name));
  for (const name of SIZE_FIELDS) field(name).ariaInvalid = String(name === wrong);
  if (wrong) field(wrong).focus();
}

on("input", "#custom", showDensity);
