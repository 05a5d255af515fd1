/**
 * An image of Python's memory, from which it starts several times sooner than from its files.
 *
 * It is made on the device, and suits only the version of the app and the browser that made it.
 */

const CACHE = `topcard-start ${new URL("../../", import.meta.url)}`;
const KEY = `${import.meta.url}?browser=${encodeURIComponent(navigator.userAgent)}`;
/** An image takes about 40 MB, which must never be the room that a game needs. */
const ROOM_NEEDED = 200e6;

/** Nothing, unless it is just as it was saved: a damaged one can crash the tab at every start. */
export async function keptImage() {
  try {
    const kept = await caches.match(KEY, { cacheName: CACHE });
    const image = await kept?.arrayBuffer();
    return image && checksum(image) === kept?.headers.get("Checksum") ? image : undefined;
  } catch {
    return undefined;
  }
}

/** @param {() => Uint8Array<ArrayBuffer>} take Called at once, before Python does anything else. */
export async function keepImage(take) {
  try {
    const image = take();
    await caches.delete(CACHE);
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage < ROOM_NEEDED) return;
    const headers = { Checksum: checksum(image.buffer) };
    await (await caches.open(CACHE)).put(KEY, new Response(image, { headers }));
  } catch {
    // The next start is a plain one.
  }
}

/**
 * SHA-256 would take a good part of the time that the image saves.
 * @param {ArrayBuffer} image
 */
function checksum(image) {
  const words = new Int32Array(image);
  let sum = 0;
  for (let at = 0; at < words.length; at++) sum = Math.imul(sum ^ words[at], 0x01000193) + 1;
  return String(sum);
}
