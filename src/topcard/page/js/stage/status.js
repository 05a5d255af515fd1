/** The round, the clock and the Suit of Power, for the bar above the table. */

import { suitMark } from "../cards/marks.js";
import { suitName } from "../cards/suits.js";
import { t } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { clockText } from "../lib/words.js";

/** @import { Clock, GameUpdate, Scene } from "../protocol.js" */

export class Status {
  #round = h("span", { class: "round" });
  #time = h("span", {
    class: "clock",
    role: "timer",
    "aria-label": t("stage-time-left"),
    hidden: true,
  });
  #power = h("span", { class: "power", role: "img", hidden: true });
  element = h("div", { class: "status" }, this.#round, this.#time, this.#power);
  #ticking = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => this.freeze());
  }

  /**
   * @param {GameUpdate} game
   * @param {Scene} scene
   */
  draw({ round_limit: limit }, { round, power, last_round: last }) {
    const count = limit ? t("stage-round-of", { round, limit }) : t("stage-round", { round });
    this.#round.textContent = last ? t("stage-last-round") : count;
    this.#power.hidden = !power;
    if (!power) return;
    const suit = suitName(power);
    this.#power.title = t("stage-power-in-full", { suit });
    this.#power.setAttribute("aria-label", this.#power.title);
    fill(this.#power, suitMark(power), h("span", {}, t("stage-power", { suit })));
  }

  /** Hold the clock where it is, until the next word from the table. */
  freeze() {
    clearInterval(this.#ticking);
  }

  /** @param {Clock | null} clock */
  setClock(clock) {
    this.freeze();
    this.#time.hidden = !clock;
    if (!clock) return;
    const told = performance.now();
    const tick = () => {
      this.#time.textContent = clockText(clock.left_ms - (performance.now() - told));
    };
    this.#time.textContent = clockText(clock.left_ms);
    if (clock.running) this.#ticking = setInterval(tick, 250);
  }
}
