/**
 * One value in localStorage, as JSON. Where storage is refused, as in some private windows, or
 * holds a later format that must not be overwritten, the value lasts as long as the page.
 * @template T
 */
export class Stored {
  /** @type {T | undefined} */
  #latest;
  #isUnsaved = false;
  #isOfLaterFormat = false;

  /**
   * @param {string} name The app backs up and erases those that begin with "topcard".
   * @param {number} [format] The latest that can be read, if the value has a `format`.
   */
  constructor(name, format = 0) {
    this.name = name;
    this.format = format;
  }

  /** It is read afresh each time, since another tab may have changed it. */
  read() {
    if (this.#isUnsaved) return this.#latest;
    try {
      const found = JSON.parse(localStorage.getItem(this.name) ?? "null");
      this.#isOfLaterFormat = found?.format > this.format;
      this.#latest = this.#isOfLaterFormat ? undefined : (found ?? undefined);
    } catch {
      // What was last known still serves.
    }
    return this.#latest;
  }

  /**
   * @param {T | undefined} value
   * @returns {boolean} Whether it will outlast the page.
   */
  write(value) {
    this.#latest = value;
    this.#isUnsaved = true;
    if (this.#isOfLaterFormat) return false;
    try {
      if (value === undefined) localStorage.removeItem(this.name);
      else localStorage.setItem(this.name, JSON.stringify(value));
    } catch {
      return false;
    }
    this.#isUnsaved = false;
    return true;
  }
}
