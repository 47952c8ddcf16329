// Short sounds, made here with oscillators, so that there is nothing to download.
import { settings } from "../storage/settings.js";

/** @import {TurnResult} from "../sync/delivery.js" */
/** @typedef {{wave: OscillatorType, hertz: number[], seconds: number}} Sound Notes of one length. */

/** @type {Record<string, Sound>} */
const SOUNDS = {
  open: { wave: "sine", hertz: [620], seconds: 0.05 },
  flag: { wave: "triangle", hertz: [740, 990], seconds: 0.04 },
  unflag: { wave: "triangle", hertz: [740, 555], seconds: 0.04 },
  won: { wave: "triangle", hertz: [523, 659, 784, 1047], seconds: 0.12 },
  lost: { wave: "sawtooth", hertz: [147, 110, 73], seconds: 0.12 },
};
const VOLUME = 0.12;
const SILENCE = 0.001;

/** @type {AudioContext | undefined} */
let audio;

/** @type {(audio: AudioContext, sound: Sound) => void} */
function play(audio, { wave, hertz, seconds }) {
  for (const [index, frequency] of hertz.entries()) {
    const start = audio.currentTime + index * seconds;
    const end = start + 2 * seconds;
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENCE, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}

/** @param {TurnResult} result */
function nameOfChange({ game: { over, status, flags }, shownBefore: before }) {
  if (over) return String(status);
  if (flags === before?.flags) return "open";
  return flags > Number(before?.flags) ? "flag" : "unflag";
}

// A browser allows sound only if it is started in answer to the player.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => settings().sounds && (audio ??= new AudioContext()).resume());
}

/** @param {TurnResult} result */
export function playSound(result) {
  const hasChanged = result.game.tag !== result.shownBefore?.tag;
  if (hasChanged && audio && settings().sounds) play(audio, SOUNDS[nameOfChange(result)]);
}
