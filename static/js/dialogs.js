import { find, on } from "./dom.js";

/** @param {string} id */
export function openDialog(id) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
  dialog.dispatchEvent(new Event("dialog:opened"));
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

on("click", "[data-opens]", ({ dataset }) => openDialog(String(dataset.opens)));
