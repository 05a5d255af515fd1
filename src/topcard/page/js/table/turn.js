/** Says whose move it is, in writing and aloud. */

import { msg, t } from "../lib/catalogue.js";
import { soundState } from "../sound/output.js";
import { say, sayTurn } from "../sound/voice.js";
import { animalOf } from "../stage/emblems.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { PromptScene } from "../protocol.js" */
/** @import { Controls } from "./controls.js" */

export class TurnCaller {
  #lastCalled = "";

  /**
   * @param {Controls} controls
   * @param {boolean} firstGame
   */
  constructor(controls, firstGame) {
    this.controls = controls;
    this.stage = controls.stage;
    this.link = controls.link;
    this.needsTelling = firstGame;
  }

  /** @param {Child} actions Buttons that belong beside the line. */
  call(actions) {
    const { scene, game, caption } = this.stage;
    if (scene.outcome || this.link.table.paused) return caption.show("");
    if (scene.question) {
      return caption.show(t("turn-question", { name: this.#name(scene.question.seat) }));
    }
    const here = this.#askedHere();
    // On a slow link, someone who has played would be told that the table is waiting for them.
    const hasPlayed = (/** @type {number} */ seat) =>
      game.game === "suits" &&
      scene.prompts.some((each) => each.seat === seat && this.controls.hasAnswered(each));
    const movers = scene.sides
      .filter(({ state, seat }) => state === "to-move" && !hasPlayed(seat))
      .map(({ seat }) => seat);
    const seats = here.length ? here.map(({ seat }) => seat) : movers;
    const { hand } = this.controls;
    const hint = hand.picked ? undefined : hand.hint?.reason;
    const line = hint ?? (here.length ? this.#ask(here) : this.#wait(movers));
    const emblem = seats.length === 1 ? animalOf(game, seats[0]) : undefined;
    caption.show(line, { emblem, actions, urgent: here.length > 0 });
    if (hint || here.length) caption.tell(line);
    if (here.length) this.#speak(here[0]);
  }

  /** Everyone may flip at once, but hands are shown to one side at a time. */
  #askedHere() {
    const { controls, stage } = this;
    const asked = stage.scene.prompts.filter((each) => controls.canAnswer(each));
    const playing = asked.filter(
      ({ ask, side }) => ask === "play" && side === controls.hand.prompt?.side,
    );
    return playing.length ? playing : asked.filter(({ ask }) => ask !== "play");
  }

  /** @param {PromptScene[]} prompts */
  #ask(prompts) {
    const { payment, at_war: atWar } = this.stage.scene;
    const { ask, picks } = prompts[0];
    const values = { who: this.#who(prompts), count: prompts.length };
    if (ask === "swap" || ask === "dump") return t(`turn-ask-${ask}`, values);
    if (ask === "play") {
      if (this.controls.hand.picked) return t("turn-pick-one-more", values);
      return atWar?.length ? t("turn-war-pick", values) : t("turn-pick", { ...values, picks });
    }
    if (!payment) return atWar?.length ? t("turn-war-tap", values) : t("turn-tap", values);
    const pay = payment.pay - (payment.paid ?? 0);
    return t(payment.paid ? "turn-pay-more" : "turn-pay", { ...values, pay });
  }

  /** @param {PromptScene[]} asked */
  #who(asked) {
    if (asked.length <= 2) return asked.map(({ seat }) => this.#name(seat));
    return asked.length === this.stage.sides.length ? msg("turn-everyone") : msg("turn-those-lit");
  }

  /** @param {number[]} seats */
  #wait(seats) {
    const { scene, game } = this.stage;
    const who = seats.map((seat) => this.#name(seat));
    if (!who.length) return "";
    if (scene.payment) return t("turn-paying", { who, pay: scene.payment.pay });
    if (game.game === "vowels") return t("turn-theirs", { who });
    return who.length > 2 ? t("turn-wait-many", { count: who.length }) : t("turn-wait", { who });
  }

  /** @param {PromptScene} prompt */
  #speak(prompt) {
    const { scene, game } = this.stage;
    const turn = `${prompt.seat} ${prompt.number}`;
    if (turn === this.#lastCalled) return;
    this.#lastCalled = turn;
    const { auto } = this.link.table.seats[prompt.seat - 1];
    if (auto || this.link.table.speed === "fast" || scene.payment?.paid) return;
    const oneByOne = game.game === "vowels" || prompt.ask === "swap" || prompt.ask === "dump";
    if (oneByOne && !scene.payment) sayTurn(animalOf(game, prompt.seat));
    if (this.needsTelling) {
      say(prompt.ask === "play" ? "voice-pick-a-card" : "voice-tap-your-cards");
    }
    this.needsTelling &&= soundState() === "blocked";
  }

  /** @param {number} seat */
  #name(seat) {
    return this.stage.game.players[seat - 1].name;
  }
}
