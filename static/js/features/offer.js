// The banner that offers a shared board. For a daily, it says what playing would cost today.
import { onChange } from "../game/shown.js";
import { today } from "../lib/days.js";
import { closeDialogs } from "../lib/dialogs.js";
import { on, showOnly } from "../lib/dom.js";
import { attemptedDays } from "../records/attempts.js";
import { onTurn } from "../sync/delivery.js";
import { unfinishedDay } from "./daily.js";

const LOADING_ROUTES = ["shared", "import"];

const offer = () => document.getElementById("offer");
/** @type {HTMLElement | null} */
let offerBefore = null;

/** @param {string} day One of the cases in templates/partials/offer.html. */
function caseFor(day) {
  if (day === unfinishedDay()) return "unfinished";
  if (day < today() || attemptedDays().includes(day)) return "practice";
  return day === today() ? "counts" : "early";
}

function showCase() {
  const day = offer()?.dataset.day;
  if (day) showOnly("data-case", caseFor(day));
}

function dismiss() {
  offer()?.remove();
  history.replaceState(history.state, "", location.pathname);
}

on("click", "[data-declines]", (_, event) => {
  event.preventDefault();
  dismiss();
});

onTurn("sending", () => (offerBefore = offer()));

onTurn("accepted", ({ route }) => {
  if (!LOADING_ROUTES.includes(route)) return;
  closeDialogs();
  // A pasted daily is not started, but comes back as an offer.
  if (offer() === offerBefore) dismiss();
  else offer()?.focus();
});

onChange(({ slot, day, covered }) => {
  if (slot === "daily" && !covered && day === offer()?.dataset.day && offer() === offerBefore)
    dismiss();
  showCase();
});
setInterval(showCase, 1000);
