/** The recorded clips. One that cannot be loaded is passed over in silence. */

import { shipped } from "../lib/files.js";

const LONGEST_LOAD_MS = 3000;

/** @type {Map<string, Promise<AudioBuffer | undefined>>} */
const loaded = new Map();

/** @type {Record<string, string> | undefined} */
let index;

/** @param {string} file */
async function download(file) {
  const signal = AbortSignal.timeout(LONGEST_LOAD_MS);
  const reply = await fetch(shipped(`voice/${file}`), { signal });
  if (!reply.ok) throw new Error(`${file}: ${reply.status}`);
  return reply;
}

/**
 * The name of the clip of this kind that says exactly `text`, if there is one.
 * @param {"saying" | "word" | "letter"} kind
 * @param {string} text
 */
export async function clipSaying(kind, text) {
  index ??= await download("clips.json")
    .then((reply) => reply.json())
    .catch(() => undefined);
  const wanted = text.toLowerCase();
  const found = Object.entries(index ?? {}).find(
    ([name, words]) => words === wanted && name.startsWith(`${kind}-`),
  );
  return found?.[0];
}

/**
 * @param {AudioContext} context
 * @param {string} name
 */
export function loadClip(context, name) {
  const clip =
    loaded.get(name) ??
    download(`${name}.mp3`)
      .then((reply) => reply.arrayBuffer())
      .then((bytes) => context.decodeAudioData(bytes))
      .catch(() => void loaded.delete(name));
  loaded.set(name, clip);
  return clip;
}

/**
 * @param {AudioContext} context
 * @param {string} name
 * @param {AbortSignal} hushed
 */
export async function playClip(context, name, hushed) {
  const buffer = await loadClip(context, name);
  if (!buffer || hushed.aborted) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  hushed.addEventListener("abort", () => source.stop());
  await new Promise((ended) => source.addEventListener("ended", ended));
}
