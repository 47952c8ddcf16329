// The race afterwards: a line for each player's pace, who led when, and where most time was won.
import { sharesOf } from "../history/pace.js";
import { shownName } from "../household/words.js";
import { find, replaceIfChanged } from "../lib/dom.js";
import { formatList, percent, roughSeconds, text } from "../lib/messages.js";
import { paintAvatar } from "../players/switcher.js";
import { currentPlayerId } from "../storage/store.js";
import { greatestGain, inOrderOfFinish, leads, shareAt } from "./leads.js";

/** @typedef {import("./leads.js").Run & {name: string, colour?: string, isOwn: boolean}} Racer */

/** @param {{id?: string, name: string, colour?: string, ms: number, pace?: string}[]} finishers */
export function drawRace(finishers) {
  const racers = inOrderOfFinish(
    finishers.flatMap(({ id, name, colour, ms, pace }) => {
      const isOwn = id === currentPlayerId();
      const racer = { name: shownName({ name }), colour, ms, isOwn };
      return pace && ms ? { ...racer, shares: sharesOf(pace) } : [];
    }),
  );
  const own = racers.find(({ isOwn }) => isOwn);
  find("#race").hidden = !own || racers.length < 2;
  if (!own || racers.length < 2) return;

  // The player's duel is with the winner, or as the winner with the second. Slower ones run off the edge.
  const [ahead, behind] = [racers[0], own === racers[0] ? racers[1] : own];
  const spells = leads(racers);
  const end = Math.max(ahead.ms, behind.ms, spells[spells.length - 1].to);
  const gain = greatestGain(ahead, behind);
  const band = gain
    ? [shape("rect", { y: 1 - gain.to, height: gain.to - gain.from, width: 1 })]
    : [];
  const backToFront = [...racers.filter(({ isOwn }) => !isOwn).reverse(), own];
  const lines = backToFront.map((racer) => line(racer, end));
  const markers = backToFront.filter(({ ms }) => ms <= end).map((racer) => marker(racer, end));
  const bars = spells.map((spell) => bar(spell, end));
  // The opening is the same for all, and is left out.
  find("#race svg", SVGElement).setAttribute("viewBox", `0 0 1 ${1 - own.shares[0]}`);
  replaceIfChanged(find("#race svg", SVGElement), [...band, ...lines]);
  replaceIfChanged(find("#finishers"), markers);
  replaceIfChanged(find("#leaders"), bars);
  find("#race-end").textContent = roughSeconds(end);

  const inTurn = spells.map(({ run, from }) =>
    text("race.lead", { name: run.name, time: roughSeconds(from) }),
  );
  const [message, { name }] = own === ahead ? ["race.gained", behind] : ["race.lost", ahead];
  const stretch = gain && {
    name,
    time: roughSeconds(gain.ms),
    from: percent(gain.from),
    to: percent(gain.to),
  };
  replaceIfChanged(find("#race figcaption"), [
    sentence(text("race.leads", { leads: formatList(inTurn) }), "visually-hidden"),
    sentence(stretch ? text(message, stretch) : "", "gain"),
  ]);
}

/** @type {(textContent: string, className: string) => HTMLElement} */
function sentence(textContent, className) {
  return Object.assign(document.createElement("p"), { textContent, className });
}

/** @type {(name: string, attributes: Record<string, unknown>) => SVGElement} */
function shape(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/** @type {(racer: Racer, end: number) => SVGElement} */
function line({ ms, shares, colour, isOwn }, end) {
  const step = ms / end / (shares.length - 1);
  const points = shares.map((share, index) => `${index * step},${1 - share}`).join(" ");
  return shape("polyline", { points, "data-colour": colour, class: isOwn ? "own" : "" });
}

/** @type {(racer: Racer, end: number) => HTMLElement} The player's initial, where their line ends. */
function marker(racer, end) {
  const avatar = Object.assign(document.createElement("i"), { className: "avatar" });
  paintAvatar(avatar, racer);
  avatar.title = racer.name;
  avatar.style.left = `${(100 * racer.ms) / end}%`;
  avatar.style.top = `${(100 * (1 - shareAt(racer, end))) / (1 - racer.shares[0])}%`;
  return avatar;
}

/** @type {(spell: {run: Racer, from: number, to: number}, end: number) => HTMLElement} */
function bar({ run, from, to }, end) {
  const element = document.createElement("bdi");
  if (to - from > end / 6) element.textContent = run.name;
  element.title = run.name;
  element.dataset.colour = run.colour;
  element.style.width = `${(100 * (to - from)) / end}%`;
  return element;
}
