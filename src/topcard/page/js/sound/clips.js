/** The recorded English clips, and an adult's own recordings. */

import { shipped } from "../lib/files.js";

/** @typedef {"line" | "letter" | "sound" | "word" | "saying"} ClipKind */

const LONGEST_LOAD_MS = 3000;

/** @type {Map<string, Promise<Blob | undefined>>} Kept packed, at a twentieth of the size. */
const fetched = new Map();
/** @type {Set<string> | undefined} */
let names;
/** @type {Record<string, string>} */
let recordings = {};

/**
 * Speak with these wherever they fit, until the next call.
 * @param {Record<string, string>} own Base64 audio by kind and text, such as "word:sun".
 */
export function useRecordings(own) {
  recordings = own;
}

/**
 * @param {ClipKind} kind
 * @param {string} text
 */
export function recording(kind, text) {
  const base64 = recordings[`${kind}:${text}`];
  return base64 && unpacked(base64);
}

/** @param {string} base64 */
export const unpacked = (base64) =>
  new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);

/**
 * The clips that say exactly `text`, or nothing. Only a line may be pieced together from several.
 * @param {ClipKind} kind
 * @param {string} text
 */
export async function clipsSaying(kind, text) {
  names ??= await voiceFile("clips.json").then(
    async (file) => file && new Set(JSON.parse(await file.text())),
  );
  const words = text.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? [];
  const clips = [];
  for (let end = words.length; end > 0; ) {
    const name = [kind, ...words.slice(0, end)].join("-");
    if (names?.has(name)) {
      clips.push(voiceFile(`${name}.mp3`));
      words.splice(0, end);
      end = words.length;
    } else {
      end = kind === "line" ? end - 1 : 0;
    }
  }
  return words.length || !clips.length ? undefined : clips;
}

/**
 * A file that cannot be had is passed over in silence, and asked for again next time.
 * @param {string} name
 */
function voiceFile(name) {
  const file =
    fetched.get(name) ??
    fetch(shipped(`voice/${name}`), { signal: AbortSignal.timeout(LONGEST_LOAD_MS) })
      .then((reply) => (reply.ok ? reply.blob() : Promise.reject(reply)))
      .catch(() => void fetched.delete(name));
  fetched.set(name, file);
  return file;
}

/**
 * @param {AudioContext} context
 * @param {Blob} clip
 * @param {AbortSignal} hushed
 */
export async function playClip(context, clip, hushed) {
  const buffer = await context.decodeAudioData(await clip.arrayBuffer());
  if (hushed.aborted) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  hushed.addEventListener("abort", () => source.stop());
  await new Promise((ended) => source.addEventListener("ended", ended));
}
