/** Practice mode: a question about the card just turned, and its gentle answer. */

import { cardFace } from "../cards/face.js";
import { picture } from "../cards/marks.js";
import { fill, h } from "../lib/dom.js";
import { cardCall, wordOf } from "../sound/phrases.js";
import { say } from "../sound/voice.js";

/** @import { Beat, Question } from "../protocol.js" */
/** @import { Controls } from "./controls.js" */

const ASKING = { vowel: "Is it a vowel?", letter: "Which letter goes with it?" };

export class Quiz {
  /** @type {Question | undefined} */
  #asked;

  /** @param {Controls} controls */
  constructor(controls) {
    this.controls = controls;
    this.stage = controls.stage;
  }

  draw() {
    if (this.controls.director.busy) return;
    const { scene, game, overlay, caption } = this.stage;
    const { question } = scene;
    const isNew = question?.number !== this.#asked?.number || question?.seat !== this.#asked?.seat;
    this.#asked = question;
    if (!question) return fill(overlay);
    this.#show(question, ASKING[question.ask]);
    if (!isNew) return;
    const face = game.faces[question.card];
    caption.tell(`${question.ask === "letter" ? face.word : face.title}. ${ASKING[question.ask]}`);
    say(question.ask === "letter" ? wordOf(face) : cardCall(face), `voice-ask-${question.ask}`);
  }

  /** @param {Beat} beat */
  follow(beat) {
    if (beat.kind === "answered" && this.#asked) this.#show(this.#asked, beat.line, beat.answer);
    else fill(this.stage.overlay);
  }

  /**
   * @param {Question} question
   * @param {string} heading
   * @param {string} [answer] The right choice, once it may be shown.
   */
  #show(question, heading, answer) {
    const { game, overlay } = this.stage;
    const { capitals } = game;
    const open = !answer && this.controls.canAnswer(question);
    const choices = question.choices.map((choice, index) =>
      h(
        "button",
        {
          type: "button",
          class: ["answer", answer && (choice === answer ? "right" : "other")],
          "aria-disabled": !open,
          "data-keep": `answer ${index}`,
          "data-key": index + 1,
          onclick: open ? () => this.#answer(question, choice) : undefined,
        },
        question.ask === "letter" ? choice : yesOrNo(choice === "yes"),
      ),
    );
    const card = cardFace(game.faces[question.card], { capitals, quiz: !answer });
    const panel = { class: "quiz", role: "group", "aria-label": "Practice question" };
    fill(
      overlay,
      h("div", panel, h("h2", {}, heading), card, h("div", { class: "answers" }, choices)),
    );
  }

  /**
   * @param {Question} question
   * @param {string} choice
   */
  #answer({ seat, number }, choice) {
    this.controls.link.play({ type: "answer", seat, number, game: this.stage.game.number, choice });
    this.draw();
  }
}

/** @param {boolean} yes */
function yesOrNo(yes) {
  return [
    picture(yes ? "thumbs-up" : "thumbs-down"),
    h("small", {}, yes ? "Vowel" : "Not a vowel"),
  ];
}
