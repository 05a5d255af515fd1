/** Plays moments on a stage in order, and catches up when it has fallen behind. */

import { hushPassing } from "../sound/voice.js";
import { cue, rehearse } from "./cues.js";
import { FLIGHT_MS } from "./motion.js";
import { perform } from "./perform.js";
import { Reactions } from "./reactions.js";

/** @import { Beat, Scene, StepUpdate } from "../protocol.js" */
/** @import { Stage } from "./stage.js" */

/** @typedef {Omit<StepUpdate, "type">} Moment */

const HURRY_BEHIND = 2;
const SKIP_BEHIND = 6;

export class Director {
  /** Multiplies the length of every beat. */
  tempo = 1;
  busy = false;
  /** @type {(beat: Beat) => void} */
  onBeat = () => {};
  /** Called when play starts, and when it has caught up. */
  onChange = () => {};
  /** @type {Moment[]} */
  #queue = [];
  #run = 0;

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.reactions = new Reactions(stage);
    rehearse(stage.game);
  }

  /** @param {Moment} moment */
  play(moment) {
    this.#queue.push(moment);
    if (!this.busy) this.#drain(++this.#run);
  }

  /**
   * Drop whatever is playing, and show this scene at once.
   * @param {Scene} scene
   */
  cutTo(scene) {
    this.stop();
    this.reactions.forget();
    this.stage.announce();
    hushPassing();
    this.#settle(scene, 0);
    this.onChange();
  }

  stop() {
    this.#run++;
    this.#queue = [];
    this.busy = false;
  }

  /** @param {number} run */
  async #drain(run) {
    this.busy = true;
    for (let moment = this.#queue.shift(); moment; moment = this.#queue.shift()) {
      if (moment.beats.length) this.onChange();
      for (const beat of moment.beats) {
        const ms = this.#begin(beat, beat === moment.beats.at(-1));
        if (ms) await new Promise((resume) => setTimeout(resume, ms));
        if (run !== this.#run) return;
      }
      this.stage.announce();
      this.#settle(moment.scene, FLIGHT_MS * this.#pace());
    }
    this.busy = false;
    this.onChange();
  }

  /**
   * Start a beat, and say how long to wait on it.
   * @param {Beat} beat
   * @param {boolean} last
   */
  #begin(beat, last) {
    const pace = this.#pace();
    const flight = FLIGHT_MS * Math.min(pace, 1.2);
    if (beat.kind === "moved") hushPassing();
    const triumph = this.reactions.triumphOf(beat);
    perform(this.stage, beat, { ms: flight, triumph });
    if (pace) {
      this.reactions.show(beat, triumph);
      cue(this.stage, beat, { unhurried: pace >= 1, triumph });
    }
    this.onBeat(beat);
    // A card that stays on the table need not hold up the next player.
    const stays = last && (beat.kind === "moved" || beat.kind === "claimed");
    return stays ? flight : beat.ms * pace;
  }

  #pace() {
    const behind = this.#queue.filter(({ beats }) => beats.length).length;
    if (document.hidden || behind >= SKIP_BEHIND) return 0;
    return this.tempo / (behind >= HURRY_BEHIND ? behind : 1);
  }

  /**
   * @param {Scene} scene
   * @param {number} ms
   */
  #settle(scene, ms) {
    this.stage.draw(structuredClone(scene), ms);
  }
}
