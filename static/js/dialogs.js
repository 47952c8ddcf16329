import { find, on } from "./dom.js";
import { withExtras } from "./late.js";

/** @param {string} id */
export function openDialog(id) {
  return withExtras(async ({ loadDialogStyles }) => {
    await loadDialogStyles();
    const dialog = find(`#${id}`, HTMLDialogElement);
    dialog.dispatchEvent(new Event("dialog:opening"));
    if (!dialog.open) dialog.showModal();
  });
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

on("click", "[data-opens]", ({ dataset }) => openDialog(String(dataset.opens)));
