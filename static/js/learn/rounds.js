// A round of drills or puzzles: having the next one dealt ahead, and hurrying a rush along.
import { elapsedMs } from "../clock/timer.js";
import { find, ROOT } from "../lib/dom.js";
import { openScreen } from "../screens/navigation.js";
import { drillFor } from "../study/focus.js";
import { weaknesses } from "../study/findings.js";
import { summariesOf, mainGames } from "../study/studies.js";
import { waitingTurns } from "../sync/main.js";
import { htmxPost } from "../sync/protocol.js";
import { sendQuietly } from "../sync/transport.js";
import { ownDifficulty } from "./store.js";

/** From the last press. Players clear a cell's neighbours by reflex, and that must not hit the next. */
const LINGER_MS = { right: 600, missed: 1400 };
const TICK_MS = 100;

/** What the server needs, to deal a puzzle that suits this player. */
export async function playerFields() {
  const drillable = weaknesses(await summariesOf(mainGames())).filter(({ key }) => drillFor(key));
  // Each is drawn as often as it costs.
  let lot = Math.random() * drillable.reduce((total, { share }) => total + share, 0);
  const focus = drillable.find(({ share }) => (lot -= share) < 0);
  return { own: String(Math.round(ownDifficulty())), costly: focus ? drillFor(focus.key) : "" };
}

/** @param {string} address The puzzle that is ready, if that address goes on from the one on show. */
export function dealtAhead(address) {
  return new URL(address).searchParams.has("round") ? find("#screen").dataset.next : undefined;
}

/** If it does not come in time, the server deals another when the player moves on. */
export async function dealAhead() {
  const [screen, { kind, onward }] = [find("#screen"), find("#lesson").dataset];
  const round = Object.fromEntries(new URL(String(onward), location.href).searchParams);
  const fields = { ...round, ...(kind === "puzzle" && (await playerFields())) };
  const answer = await sendQuietly(`${ROOT}learn/deal/${kind}`, htmxPost(fields));
  if (answer?.ok) screen.dataset.next = (await answer.json()).puzzle;
}

/**
 * Each puzzle takes the place of the last in the browser's history, so Back gives no second try.
 * @param {AbortSignal} signal
 */
export function runRush(signal) {
  let decidedForMs = 0;
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => (decidedForMs = 0), { signal });
  const ticks = setInterval(() => {
    const { onward, outOfTime, solved, missedPuzzle } = find("#lesson").dataset;
    const isDecided = solved !== undefined;
    if (isDecided) decidedForMs += TICK_MS;
    const isDue = isDecided
      ? decidedForMs > LINGER_MS[missedPuzzle ? "missed" : "right"]
      : elapsedMs() >= Number(find("#timer").dataset.limitMs);
    if (!isDue || waitingTurns().length) return;
    openScreen(String(isDecided ? onward : outOfTime), "replace");
  }, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticks));
}
