import { find, on } from "./dom.js";
import { emit, listen } from "./events.js";

/** @param {string} id */
export function openDialog(id) {
  emit("dialog:opening", id);
  const dialog = find(`#${id}`, HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
  emit("dialog:opened", id);
  emit("dialog:toggled");
}

/** @param {string} id It resolves to the value of the button that closed it, or else to "". */
export async function askInDialog(id) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  dialog.returnValue = "";
  openDialog(id);
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return dialog.returnValue;
}

/** @param {{except?: string}} [options] A selector. */
export function closeDialogs({ except } = {}) {
  for (const dialog of document.querySelectorAll("dialog")) {
    if (!(except && dialog.matches(except))) dialog.close();
  }
}

document.addEventListener("close", () => emit("dialog:toggled"), { capture: true });
on("click", "[data-opens]", ({ dataset }) => openDialog(String(dataset.opens)));
on("click", "[data-closes-dialogs]", () => closeDialogs());

// Safari lacks `closedby`. A drag that selects text may end on the backdrop, and must not count.
if (!("closedBy" in HTMLDialogElement.prototype)) {
  for (const dialog of document.querySelectorAll("dialog")) {
    let beganOnBackdrop = false;
    dialog.addEventListener("pointerdown", (press) => (beganOnBackdrop = isOnBackdrop(press)));
    dialog.addEventListener("click", (click) => {
      if (beganOnBackdrop && isOnBackdrop(click)) dialog.close();
    });
  }
}

/** @param {MouseEvent} event A backdrop's events go to its dialog, like those of its padding. */
function isOnBackdrop({ target, x, y }) {
  if (!(target instanceof HTMLDialogElement)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

/**
 * A control whose `hx-target` is in a dialog opens it. A refusal is said on the page behind.
 * @type {(target: Element, source: HTMLElement, isAccepted: boolean) => void}
 */
export function openDialogOf(target, source, isAccepted) {
  const dialog = target.closest("dialog");
  // A control inside a dialog does not open it. Nor does one that has left the page, for which htmx
  // gives the target as the source: after Review and then Undo, a late review must not cover play.
  if (!dialog || dialog.contains(source)) return;
  if (source.closest("dialog:not([open])")) return; // the player has left the dialog that asked
  if (!isAccepted) closeDialogs();
  // With `data-opens` it opened at the click, and the player may have closed it since.
  else if (!source.dataset.opens) openDialog(dialog.id);
}

/** @type {(id: string, listener: () => unknown) => void} Just before that dialog is shown. */
export function onOpening(id, listener) {
  listen("dialog:opening", (opening) => opening === id && listener());
}

// A screen covers the line in which the page speaks.
listen("message:said", () => {
  for (const notice of document.querySelectorAll(".screen[open] > .notice")) {
    notice.textContent = find("#message").textContent;
  }
});
listen("dialog:toggled", () => {
  for (const notice of document.querySelectorAll(".screen > .notice")) notice.textContent = "";
});
