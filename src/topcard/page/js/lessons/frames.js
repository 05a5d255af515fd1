/** A long text as several QR codes, which may be read in any order, and more than once. */

// Small enough for a laptop's camera to read off a tablet held at arm's length.
const FRAME_LENGTH = 600;
// Capitals and digits only, which a QR code packs most tightly.
const FRAME = /^TC1:([0-9A-Z]+):(\d{1,3}):(\d{1,3}):(.*)$/s;

/**
 * @param {string} text
 * @param {string} batch Tells these codes from another tablet's.
 */
export function framesOf(text, batch) {
  const parts = Math.ceil(text.length / FRAME_LENGTH);
  const length = Math.ceil(text.length / parts);
  return Array.from({ length: parts }, (_, at) =>
    ["TC1", batch.toUpperCase(), at + 1, parts, text.slice(at * length, (at + 1) * length)].join(
      ":",
    ),
  );
}

export class Gathering {
  /** @type {Map<string, Map<number, string>>} */
  #batches = new Map();

  /**
   * @param {string} frame
   * @returns {{read: number, parts: number, whole?: string} | undefined} Nothing, unless it is news.
   */
  add(frame) {
    const [, batch, part, count, text] = frame.match(FRAME) ?? [];
    const found = this.#batches.get(batch) ?? new Map();
    if (!batch || found.has(Number(part))) return undefined;
    this.#batches.set(batch, found.set(Number(part), text));
    const parts = Number(count);
    if (found.size < parts) return { read: found.size, parts };
    const whole = Array.from({ length: parts }, (_, at) => found.get(at + 1)).join("");
    return { read: parts, parts, whole };
  }

  /** @param {string} frame Its whole batch is forgotten. */
  drop(frame) {
    this.#batches.delete(frame.match(FRAME)?.[1] ?? "");
  }
}
