/** Practice: a question before a card is turned, and its gentle answer. */

import { cardFace } from "../cards/face.js";
import { picture } from "../cards/marks.js";
import { t, worded } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { output, soundState } from "../sound/output.js";
import { nameOf, soundOf, wordOf } from "../sound/phrases.js";
import { canSay, hush, say } from "../sound/voice.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { AnsweredBeat, Beat, Face, Question } from "../protocol.js" */
/** @import { Phrase } from "../sound/phrases.js" */
/** @import { Controls } from "./controls.js" */

/** The answer to a sound that cannot be played. It counts for nothing. */
const SKIP = "";

export class Quiz {
  /** @type {Question | undefined} */
  #asked;
  /** Tells this question from every other. */
  #offer = "";
  /** Whether the sound that is asked about has turned out not to be playable. */
  #silent = false;
  /** An open question is put again when sound comes on, which after a reload takes a tap. */
  #listening = new AbortController();

  /** @param {Controls} controls */
  constructor(controls) {
    this.controls = controls;
    this.stage = controls.stage;
  }

  draw() {
    if (this.controls.director.busy) return;
    const { scene, game, overlay } = this.stage;
    const question = scene.question ?? undefined;
    const offer = question ? `${game.number} ${question.seat} ${question.number}` : "";
    const isNew = offer !== this.#offer || !this.#asked;
    [this.#asked, this.#offer] = [question, offer];
    if (isNew) {
      this.#listening.abort();
      this.#silent = false;
    }
    if (!question) return fill(overlay);
    this.#show(question);
    if (isNew) this.#put(question);
  }

  /** @param {Beat} beat */
  follow(beat) {
    const question = this.#asked;
    this.#asked = undefined;
    this.#listening.abort();
    if (beat.kind !== "answered" || question?.card !== beat.card) return fill(this.stage.overlay);
    this.#show(question, beat);
    if (!this.controls.link.plays(question.seat)) return;
    hush();
    const fact = truthOf(question, this.stage.game.faces[beat.card]);
    if (beat.right) say("voice-right");
    else say(...(beat.right === false ? ["voice-good-try"] : []), ...fact);
  }

  /** @param {Question} question */
  #put(question) {
    const { game, caption } = this.stage;
    const face = game.faces[question.card];
    const about = question.ask === "vowel" ? face.letter || worded(face.title) : face.word;
    caption.tell(t("lessons-question", { name: game.players[question.seat - 1].name }));
    caption.tell(t(`lessons-ask-${question.ask}`));
    if (about && question.ask !== "sound") caption.tell(about);
    // Only the child's own device asks, or a table of four would ask four times over.
    if (!this.controls.link.plays(question.seat)) return;
    let state = soundState();
    const listen = () => {
      if (soundState() !== state && this.stage.overlay.isConnected) this.#speak(question);
      state = soundState();
    };
    this.#listening = new AbortController();
    output.addEventListener("change", listen, { signal: this.#listening.signal });
    this.#speak(question);
  }

  /** @param {Question} question */
  async #speak(question) {
    const [face, offer] = [this.stage.game.faces[question.card], this.#offer];
    const silent = question.ask === "sound" && !(await canSay(soundOf(face)));
    if (offer !== this.#offer || !this.#asked) return;
    this.#silent = silent;
    this.draw();
    hush();
    const ask = silent ? "letter" : question.ask;
    if (ask === "read") say("voice-ask-read");
    else if (ask === "sound") say("voice-ask-sound", soundOf(face));
    else if (ask === "vowel") say(nameOf(face), "voice-ask-vowel");
    else if (face.word) say(wordOf(face), `voice-ask-${ask}`);
  }

  /**
   * @param {Question} question
   * @param {AnsweredBeat} [answered]
   */
  #show(question, answered) {
    const { game, overlay } = this.stage;
    const { capitals } = game;
    const [face, { name, animal }] = [game.faces[question.card], game.players[question.seat - 1]];
    const mine = this.controls.link.plays(question.seat);
    // Where the sound cannot be played, its picture stands in for it.
    const ask = question.ask === "sound" && mine && this.#silent ? "letter" : question.ask;
    const stuck = ask === "letter" && !face.word;
    const heading = answered
      ? verdict(answered)
      : t(stuck ? "lessons-no-sound" : `lessons-ask-${ask}`);
    const choices = question.choices.map((choice, index) =>
      this.#button(question, choice, String(index + 1), {
        look: ["answer", answered && (choice === answered.answer ? "right" : "other")],
        shown: this.#choice(question, choice),
      }),
    );
    const again = { type: "button", "data-keep": "hear", onclick: () => this.#speak(question) };
    fill(
      overlay,
      h(
        "div",
        { class: "quiz", role: "group", "aria-label": t("lessons-question", { name }) },
        h("p", { class: "quiz-whose" }, picture(animal), h("bdi", {}, worded(name))),
        h("h2", {}, heading),
        h(
          "div",
          { class: "quiz-cue" },
          answered ? cardFace(face, { capitals }) : cue(ask, face, capitals),
        ),
        h("div", { class: "answers" }, choices),
        h(
          "div",
          { class: "quiz-more" },
          !answered && !mine && h("small", {}, t("lessons-waiting", { name })),
          !answered &&
            mine &&
            !stuck &&
            h(
              "button",
              { ...again, class: "button", "data-key": "R" },
              picture("ear"),
              t("lessons-again"),
            ),
          !answered &&
            stuck &&
            this.#button(question, SKIP, "0", { look: ["button"], shown: t("lessons-skip") }),
        ),
      ),
    );
  }

  /**
   * @param {Question} question
   * @param {string} choice
   * @param {string} key
   * @param {{look: unknown[], shown: Child}} appearance
   */
  #button(question, choice, key, { look, shown }) {
    const { seat, number } = question;
    const answer = () => {
      const game = this.stage.game.number;
      this.controls.link.play({ type: "answer", seat, number, game, choice });
      this.draw();
    };
    const props = {
      type: "button",
      class: look,
      "aria-disabled": !(this.#asked && this.controls.canAnswer(question)),
      "data-keep": `answer ${key}`,
      "data-offer": this.#offer,
      "data-key": key,
      onclick: answer,
    };
    return h("button", props, shown);
  }

  /**
   * @param {Question} question
   * @param {string} choice
   * @returns {Child}
   */
  #choice({ ask, card }, choice) {
    const { faces } = this.stage.game;
    if (ask === "read") {
      const { picture: name = "", word } = faces[choice];
      return [picture(name), h("span", { class: "unseen" }, word)];
    }
    if (ask !== "vowel") return h("span", { lang: faces[card].language }, choice);
    const yes = choice === "yes";
    return [
      picture(yes ? "thumbs-up" : "thumbs-down"),
      h("small", {}, t(yes ? "lessons-yes" : "lessons-no")),
    ];
  }
}

/**
 * What is asked about, with nothing that gives the answer away.
 * @param {Question["ask"]} ask
 * @param {Face} face
 * @param {boolean} capitals
 */
function cue(ask, face, capitals) {
  if (ask === "sound" || (ask === "letter" && !face.word)) return picture("ear");
  if (ask === "read") return h("b", { lang: face.language, dir: "auto" }, face.word);
  return cardFace(ask === "vowel" ? { ...face, word: undefined } : face, { capitals, quiz: true });
}

/**
 * Only the child's own device is told whether they were right.
 * @param {AnsweredBeat} beat
 */
function verdict({ line, right }) {
  const fact = line ?? "";
  if (typeof right !== "boolean") return worded(fact);
  return t(right ? "lessons-right" : "lessons-miss", { fact });
}

/**
 * The right answer, to be spoken. With no clip of its sound, a letter is given by name.
 * @param {Question} question
 * @param {Face} face
 * @returns {Phrase[]}
 */
function truthOf({ ask }, face) {
  if (ask === "vowel") return [nameOf(face), face.pay ? "voice-is-vowel" : "voice-is-consonant"];
  if (ask === "read") return ["voice-it-is", wordOf(face)];
  return ["voice-it-is", { card: face, parts: ["sound", "letter"] }, wordOf(face)];
}
