/** Practice: putting a question before a card is turned, and saying its answer. */

import { t, worded } from "../lib/catalogue.js";
import { fill } from "../lib/dom.js";
import { output, soundState } from "../sound/output.js";
import { nameOf, soundOf, wordOf } from "../sound/phrases.js";
import { canSay, hush, say } from "../sound/voice.js";
import { questionPanel, verdict } from "./question.js";

/** @import { AnsweredBeat, Beat, Face, Question } from "../protocol.js" */
/** @import { Phrase } from "../sound/phrases.js" */
/** @import { Controls } from "./controls.js" */

/**
 * @typedef {object} Open
 * @property {Question} question
 * @property {string} offer
 * @property {boolean} [silent]
 * @property {boolean} [unspoken]
 * @property {AbortController} closing
 */

export class Quiz {
  /** @type {Open | undefined} */
  #open;

  /** @param {Controls} controls */
  constructor(controls) {
    this.controls = controls;
    this.stage = controls.stage;
  }

  draw() {
    if (this.controls.director.busy) return;
    const { scene, game, overlay } = this.stage;
    const { question } = scene;
    const offer = question && `${game.number} ${question.seat} ${question.number}`;
    if (offer !== this.#open?.offer) this.#close();
    if (!question || !offer) return fill(overlay);
    this.#open ??= this.#put({ question, offer, closing: new AbortController() });
    this.#show(this.#open);
  }

  /** @param {Beat} beat */
  follow(beat) {
    const open = this.#close();
    const { overlay, caption, game } = this.stage;
    if (beat.kind !== "answered" || open?.question.card !== beat.card) return fill(overlay);
    this.#show(open, beat);
    if (!this.controls.link.plays(open.question.seat)) return;
    caption.tell(verdict(beat));
    const truth = truthOf(open.question, game.faces[beat.card]);
    hush();
    if (beat.right) say("voice-right");
    else if (beat.right === false) say("voice-good-try", ...truth);
  }

  #close() {
    const open = this.#open;
    open?.closing.abort();
    this.#open = undefined;
    return open;
  }

  /** @param {Open} open */
  #put(open) {
    const { seat, ask, card } = open.question;
    const { game, caption, overlay } = this.stage;
    const { letter = "", word = "" } = game.faces[card];
    caption.tell(t("lessons-question", { name: worded(game.players[seat - 1].name) }));
    caption.tell(t(`lessons-ask-${ask}`));
    if (ask !== "sound") caption.tell(ask === "vowel" ? letter : word);
    // Only the child's own device asks, or a table of four would ask four times over.
    if (!this.controls.link.plays(seat)) return open;
    // After a reload there is no sound until the first tap, and then it is asked again.
    let state = soundState();
    const listen = () => {
      if (soundState() !== state && overlay.isConnected) this.#speak(open);
      state = soundState();
    };
    output.addEventListener("change", listen, { signal: open.closing.signal });
    this.#speak(open);
    return open;
  }

  /** @param {Open} open */
  async #speak(open) {
    const { ask, card } = open.question;
    const face = this.stage.game.faces[card];
    const audible = await canSay(soundOf(face));
    const phrases = askingOf(ask, face, audible);
    const heard = await Promise.all(phrases.map(canSay));
    if (open !== this.#open) return;
    open.silent = ask === "sound" && !audible;
    open.unspoken = !heard.includes(true) && soundState() !== "blocked";
    this.draw();
    hush();
    say(...phrases);
  }

  /**
   * @param {Open} open
   * @param {AnsweredBeat} [answered]
   */
  #show(open, answered) {
    const { question, offer, silent = false } = open;
    const { seat, number } = question;
    const { game, overlay } = this.stage;
    const { link } = this.controls;
    const choose = (/** @type {string} */ choice) => {
      link.play({ type: "answer", seat, number, game: game.number, choice });
      this.draw();
    };
    const answer = !answered && this.controls.canAnswer(question) && choose;
    const mine = link.plays(seat);
    const hearAgain = !open.unspoken && (() => this.#speak(open));
    fill(
      overlay,
      questionPanel(game, question, { offer, mine, silent, answer, hearAgain, answered }),
    );
  }
}

/**
 * @param {Question["ask"]} ask
 * @param {Face} face
 * @param {boolean} audible Whether the card's sound can be played.
 * @returns {Phrase[]}
 */
function askingOf(ask, face, audible) {
  if (ask === "read") return ["voice-ask-read"];
  if (ask === "vowel") return [nameOf(face), "voice-ask-vowel"];
  if (ask === "sound" && audible) return ["voice-ask-sound", soundOf(face)];
  if (!face.word) return [];
  return [wordOf(face), ask === "sound" ? "voice-ask-letter" : `voice-ask-${ask}`];
}

/**
 * The right answer. With no clip of its sound, a letter is given by name.
 * @param {Question} question
 * @param {Face} face
 * @returns {Phrase[]}
 */
function truthOf({ ask }, face) {
  if (ask === "vowel") return [nameOf(face), face.pay ? "voice-is-vowel" : "voice-is-consonant"];
  if (ask === "read") return ["voice-it-is", wordOf(face)];
  return ["voice-it-is", { card: face, parts: ["sound", "letter"] }, wordOf(face)];
}
