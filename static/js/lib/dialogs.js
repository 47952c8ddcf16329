// Dialogs, which are for short questions and for Share.
import { find, on } from "./dom.js";

/** @param {string} id */
export function openDialog(id) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
}

/** @param {string} id It resolves to the value of the button that closed it, or else to "". */
export async function askInDialog(id) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  dialog.returnValue = "";
  openDialog(id);
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return dialog.returnValue;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** A dialog or a popover has the keys, and not the screen beneath it. */
export const isOverlayOpen = () => document.querySelector("dialog[open], :popover-open") !== null;

on("click", "[data-opens]", ({ dataset }) => openDialog(String(dataset.opens)));

// Safari lacks `closedby`. A drag that selects text may end on the backdrop, and must not count.
if (!("closedBy" in HTMLDialogElement.prototype)) {
  let beganOnBackdrop = false;
  addEventListener("pointerdown", (press) => (beganOnBackdrop = isOnBackdrop(press)));
  addEventListener("click", (click) => beganOnBackdrop && isOnBackdrop(click) && closeDialogs());
}

/** @param {MouseEvent} event A backdrop's events go to its dialog, like those of its padding. */
function isOnBackdrop({ target, x, y }) {
  if (!(target instanceof HTMLDialogElement)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}
