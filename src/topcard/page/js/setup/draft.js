/** A set-up being chosen. It lives in the address, so any set-up can be kept as a link. */

import { fragmentSetting } from "../ui/router.js";

/** @import { GameName, Setup } from "../protocol.js" */

export const USUAL_MINUTES = 10;
export const USUAL_ROUNDS = 20;

/**
 * One person against the computer, with the limit that the game's sheet advises.
 * @param {GameName} game
 * @returns {Setup}
 */
export function usualSetup(game) {
  const options = game === "vowels" ? { minutes: USUAL_MINUTES } : { rounds: USUAL_ROUNDS };
  return {
    choice: { game, options },
    seats: [
      { kind: "person", animal: "fox" },
      { kind: "computer", animal: "owl" },
    ],
  };
}

/** @returns {Setup | undefined} */
export function setupInAddress() {
  const text = fragmentSetting("setup");
  if (!text) return undefined;
  try {
    const setup = JSON.parse(text);
    const seatsFit = setup.seats.every((/** @type {any} */ seat) => seat.kind && seat.animal);
    if (seatsFit && ["vowels", "suits"].includes(setup.choice.game)) return setup;
  } catch {
    // Reported below, like any other damage.
  }
  throw new Error("This set-up link is damaged, perhaps cut short. Ask for it again.");
}

/**
 * @param {string} path
 * @param {Setup} setup
 */
export function addressOf(path, setup) {
  return `${path}#setup=${encodeURIComponent(JSON.stringify(setup))}`;
}

export class Draft {
  /**
   * @param {Setup} setup
   * @param {() => void} onChange
   */
  constructor(setup, onChange) {
    this.setup = setup;
    this.onChange = onChange;
  }

  get choice() {
    return this.setup.choice;
  }

  get options() {
    return this.choice.options ?? {};
  }

  get deck() {
    return this.choice.deck ?? {};
  }

  /** @param {Partial<Setup>} change */
  set(change) {
    this.setup = { ...this.setup, ...change };
    this.onChange();
  }

  /** @param {Partial<Setup["choice"]>} change */
  setChoice(change) {
    this.set({ choice: { ...this.choice, ...change } });
  }

  /** @param {import("../protocol.js").Options} change */
  setOptions(change) {
    this.setChoice({ options: { ...this.options, ...change } });
  }
}
