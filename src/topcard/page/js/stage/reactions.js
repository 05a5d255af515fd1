/** How the animals take what happens. Nothing waits for a reaction. */

import { countsOf } from "./advance.js";

/** @import { Beat, MovedBeat } from "../protocol.js" */
/** @import { Mood } from "./moods.js" */
/** @import { Stage } from "./stage.js" */

/** @typedef {"comeback" | "war-won" | "big-pile"} Triumph */

const BIG_PILE = 13;

export class Reactions {
  /** @type {number[]} The fewest cards that each side has been seen with since it last led. */
  #fewest = [];

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
  }

  /** Call this when the stage jumps to another point in the game. */
  forget() {
    this.#fewest = [];
  }

  /**
   * What is special about the pile that a beat is about to hand over.
   * @param {Beat} beat
   * @returns {Triumph | undefined}
   */
  triumphOf(beat) {
    if (beat.kind !== "moved" || beat.why !== "take") return undefined;
    const { scene } = this.stage;
    if (this.#comesBack(beat)) return "comeback";
    if (scene.at_war) return "war-won";
    return beat.count >= BIG_PILE ? "big-pile" : undefined;
  }

  /**
   * @param {Beat} beat
   * @param {Triumph} [triumph]
   */
  show(beat, triumph) {
    for (const [side, mood] of moodsOf(beat, triumph)) this.stage.sides[side - 1].react(mood);
  }

  /** @param {MovedBeat} take */
  #comesBack({ target, count }) {
    const { scene } = this.stage;
    const [counts, taker] = [countsOf(scene), target[1] - 1];
    this.#fewest = counts.map((held, index) => Math.min(held, this.#fewest[index] ?? held));
    const held = counts[taker] + count;
    if (counts.some((other) => other >= held)) return false;
    const share = counts.reduce((sum, each) => sum + each, count) / counts.length;
    const [fewest] = this.#fewest.splice(taker, 1, held);
    return 2 * fewest <= share;
  }
}

/**
 * @param {Beat} beat
 * @param {Triumph} [triumph]
 * @returns {[side: number, Mood][]}
 */
function moodsOf(beat, triumph) {
  switch (beat.kind) {
    case "claimed":
      return [
        [beat.claimant, "pleased"],
        [beat.payer, "worried"],
      ];
    case "war-began":
      return beat.sides.map((side) => [side, "fierce"]);
    case "went-out":
    case "dropped-out":
      return [[beat.side, "glum"]];
    case "answered":
      return beat.right ? [[beat.side, "pleased"]] : [];
    case "moved":
      if (beat.why === "pay") return [[beat.source[1], "paying"]];
      if (beat.why === "rescue") return [[beat.target[1], "rescued"]];
      if (beat.why !== "take") return [];
      return [
        [beat.target[1], triumph === "comeback" ? "soaring" : triumph ? "thrilled" : "pleased"],
      ];
    default:
      return [];
  }
}
