// A daily result in words, and the message that goes into a chat with its link.
import { formatDate } from "../lib/locale.js";
import { seconds, text } from "../lib/messages.js";

/** @import {Report, Result} from "./fragment.js" */

const MEDALS = ["🥇", "🥈", "🥉"];
/** @type {Record<string, string>} */
const SIGNS = { won: "✅", assisted: "💡", lost: "💥" };

/** @param {{name: string}} line */
export const shownName = ({ name }) => name || text("household.you");

/** @type {(words: string, result: Result) => string} */
const withLateness = (words, { isLate }) =>
  isLate ? text("result.late", { result: words }) : words;

/** @param {Result} result Such as "Won in 61.23 s, late". */
export function inWords(result) {
  return withLateness(text(`daily.${result.result}`, { time: seconds(result.ms) }), result);
}

/** @param {Report[]} reports Of one day, the best first. */
export function chatMessage(reports) {
  const lines = reports.map((report, place) => {
    const { name, result, ms } = report;
    const medal = reports.length > 1 && result === "won" && MEDALS[place];
    const words = result === "won" ? withLateness(seconds(ms), report) : inWords(report);
    return `${medal || SIGNS[result]} ${name} · ${words}`;
  });
  const date = formatDate(reports[0].day, { day: "numeric", month: "long" });
  return [text("daily.chatTitle", { date }), ...lines].join("\n");
}

/** @type {(finishers: Report[], own: number) => string} The player's place, and the gap to the best of the others. */
export function placeInWords(finishers, own) {
  const [mine, rival] = [finishers[own], finishers[own ? 0 : 1]];
  if (!mine || !rival || mine.result === "lost") return "";
  const place = text("place.plain", { place: own + 1, total: finishers.length });
  if (mine.result !== rival.result) return place;
  const gap = { name: rival.name, time: seconds(Math.abs(mine.ms - rival.ms)) };
  return `${place} · ${text(own ? "place.behind" : "place.ahead", gap)}`;
}
