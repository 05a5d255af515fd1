/**
 * The table's voice, which says one thing at a time. Each call resolves when it has been spoken,
 * dropped or hushed, and at once when sound is muted or blocked.
 */

import { clipSaying, loadClip, playClip } from "./clips.js";
import { audible, output, soundState } from "./output.js";
import { speak } from "./speech.js";

/** @import { Face } from "../protocol.js" */
/** @typedef {(context: AudioContext, hushed: AbortSignal) => Promise<unknown>} Line */

/** A line that has waited this long is old news, and gives way to any newer one. */
const STALE_MS = 700;

let hushing = new AbortController();
let queue = Promise.resolve();
let cardsNamed = 0;

/** Lines asked for in one go, such as a count and its card, share a moment: none overtakes another. */
let moment = { asked: 0, open: false };

/**
 * Say these clips together: once begun, they are not parted.
 * @param {...string} clips
 */
export function say(...clips) {
  audible().then((context) => context && clips.map((clip) => loadClip(context, clip)));
  return enqueue(async (context, hushed) => {
    for (const clip of clips) await playClip(context, clip, hushed);
  });
}

/**
 * A card's saying, or failing that its word, or failing that its letter.
 * @param {Face} face
 */
export function sayCard({ letter = "", word = "", saying = "" }) {
  return sayFirst(letter, [
    ["saying", saying],
    ["word", word],
    ["letter", letter],
  ]);
}

/**
 * The name of a card's picture, and nothing that gives its letter away.
 * @param {Face} face
 */
export function sayWord({ letter = "", word = "" }) {
  return sayFirst(letter, [["word", word]]);
}

/** Stop speaking, and forget whatever was waiting. */
export function hush() {
  hushing.abort();
  hushing = new AbortController();
}

/**
 * @param {string} letter
 * @param {["saying" | "word" | "letter", string][]} choices
 */
function sayFirst(letter, choices) {
  const number = ++cardsNamed;
  return enqueue(async (context, hushed) => {
    // Naming a card that has since been covered would teach the wrong letter.
    if (number < cardsNamed) return;
    for (const [kind, text] of choices.filter(([, text]) => text)) {
      const clip = await clipSaying(kind, text);
      if (clip) return playClip(context, clip, hushed);
      if (!holdsBareLetter(text, letter) && (await speak(text, hushed))) return;
    }
  });
}

/**
 * A device's voice guesses at a letter on its own ("a" as "uh", "sh" as "ess aitch"), and a wrong
 * guess teaches the wrong thing.
 * @param {string} text
 * @param {string} letter
 */
function holdsBareLetter(text, letter) {
  const lower = text.toLowerCase();
  const words = lower.split(/[^\p{L}\p{M}'’]+/u).filter(Boolean);
  return lower === letter || words.includes(letter) || words.every((word) => word.length === 1);
}

function thisMoment() {
  if (!moment.open) {
    moment = { asked: performance.now(), open: true };
    queueMicrotask(() => {
      moment.open = false;
    });
  }
  return moment;
}

/** @param {Line} line */
function enqueue(line) {
  const { signal } = hushing;
  const own = thisMoment();
  queue = queue.then(async () => {
    const context = await audible();
    const overtaken = own !== moment && performance.now() - own.asked > STALE_MS;
    if (context && !overtaken && !signal.aborted) await untilHushed(line, context, signal);
  });
  return queue;
}

/**
 * @param {Line} line
 * @param {AudioContext} context
 * @param {AbortSignal} signal
 */
async function untilHushed(line, context, signal) {
  // A signal for this line alone, so that its listeners go when it does.
  const own = new AbortController();
  const stop = () => own.abort();
  signal.addEventListener("abort", stop);
  await new Promise((done) => {
    own.signal.addEventListener("abort", done);
    line(context, own.signal).then(done, done);
  });
  signal.removeEventListener("abort", stop);
}

output.addEventListener("change", () => {
  if (soundState() !== "on") hush();
});
