// The dialogs' stylesheet, which the first load goes without.

/** @type {Promise<unknown> | undefined} */
let arrived;

/** It settles either way, since a plain dialog is better than none. The next call tries again. */
export function loadDialogStyles() {
  arrived ??= new Promise((resolve) => {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = new URL("../css/dialogs.css", import.meta.url).href;
    link.onload = resolve;
    link.onerror = (event) => {
      arrived = undefined;
      resolve(event);
    };
    document.head.append(link);
  });
  return arrived;
}

loadDialogStyles();
