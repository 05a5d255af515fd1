/** Keeping the screen on during a game. Browsers allow it over HTTPS, and on the machine itself. */

export class WakeLock {
  #wanted = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #held;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    // The browser lets go whenever the page is hidden.
    document.addEventListener("visibilitychange", () => this.#update(), { signal });
    signal.addEventListener("abort", () => this.want(false));
  }

  /** @param {boolean} wanted */
  want(wanted) {
    this.#wanted = wanted;
    this.#update();
  }

  #update() {
    if (this.#wanted && !document.hidden) {
      // A low battery may refuse, and the game goes on without.
      this.#held ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    } else {
      this.#held?.then((lock) => lock?.release());
      this.#held = undefined;
    }
  }
}
