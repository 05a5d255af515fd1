/** Ids and keys that the page makes for itself. */

/** @param {number} bytes */
export function randomId(bytes = 8) {
  const drawn = crypto.getRandomValues(new Uint8Array(bytes));
  return [...drawn].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
