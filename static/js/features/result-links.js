// A link to a daily result has a name in its fragment, which no server is to see. Pasted under
// "Load a board", it would be posted whole. household/receiving.js opens such links, but the guard
// is here, because that script may come late, or never.
import { openDialog } from "../lib/dialogs.js";
import { emit, find, listen } from "../lib/dom.js";
import { fragmentIn, isResultFragment } from "../lib/pasted-links.js";
import { onTurn } from "../sync/delivery.js";

onTurn("asked", ({ route, values }, event) => {
  const fragment = route === "shared" ? fragmentIn(String(values?.code)) : "";
  if (!isResultFragment(fragment)) return;
  event.preventDefault();
  const isOpened = !emit("result-link:pasted", fragment);
  find("#load-not-loaded").hidden = isOpened;
});

// The player followed a link that nothing can open now. It stays in the address, for the reload.
listen("players:not-loaded", () => {
  if (!isResultFragment(location.hash)) return;
  find("#code", HTMLInputElement).value = location.href;
  find("#load-not-loaded").hidden = false;
  openDialog("load");
});
