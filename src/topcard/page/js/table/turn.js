/** Says whose move it is, in writing and aloud. */

import { listed } from "../lib/words.js";
import { soundState } from "../sound/output.js";
import { say, sayAbout } from "../sound/voice.js";
import { animalOf } from "../stage/seat.js";

/** @import { PromptScene } from "../protocol.js" */
/** @import { Stage } from "../stage/stage.js" */
/** @import { TableLink } from "./link.js" */

export class TurnCaller {
  #lastCalled = "";

  /**
   * @param {Stage} stage
   * @param {TableLink} link
   * @param {boolean} firstGame
   */
  constructor(stage, link, firstGame) {
    this.stage = stage;
    this.link = link;
    this.needsTelling = firstGame;
  }

  /** @param {HTMLElement[]} actions Buttons that belong beside the line. */
  call(actions) {
    const { scene, game, caption } = this.stage;
    if (scene.outcome || this.link.table.paused) return caption.show("");
    if (scene.question) return caption.show(`${this.#name(scene.question.seat)} has a question.`);
    const movers = scene.sides.filter(({ state }) => state === "to-move").map(({ seat }) => seat);
    const here = scene.prompts.filter(({ seat }) => this.link.plays(seat));
    const seats = here.length ? here.map(({ seat }) => seat) : movers;
    const line = here.length ? this.#ask(here) : this.#wait(movers);
    const emblem = seats.length === 1 ? animalOf(game, seats[0]) : undefined;
    caption.show(line, { emblem, actions, urgent: here.length > 0 });
    if (here.length) caption.tell(line);
    this.#speak(here);
  }

  /** @param {PromptScene[]} prompts */
  #ask(prompts) {
    const { payment, at_war: atWar } = this.stage.scene;
    const { ask, picks } = prompts[0];
    // Hands are shown to one side at a time.
    const asked = ask === "flip" ? prompts.filter((each) => each.ask === ask) : [prompts[0]];
    const who = this.#who(asked);
    const war = atWar?.length ? "War! " : "";
    if (ask === "swap") return `${who}, tap who to swap top cards with.`;
    if (ask === "dump") return `${who}, trade your top cards for new ones?`;
    if (ask === "play") return `${war}${who}, pick ${picks > 1 ? "two cards" : "a card"}.`;
    if (!payment) return `${war}${who}, tap your cards!`;
    if (!payment.paid) return `${who}, pay ${payment.pay}! Tap your cards.`;
    return `${who}, ${payment.pay - payment.paid} more to pay.`;
  }

  /** @param {PromptScene[]} asked */
  #who(asked) {
    if (asked.length <= 2) return listed(asked.map(({ seat }) => this.#name(seat)));
    return asked.length === this.stage.seats.length ? "Everyone" : "If your seat is lit";
  }

  /** @param {number[]} seats */
  #wait(seats) {
    const { payment } = this.stage.scene;
    const names = listed(seats.map((seat) => this.#name(seat)));
    const who = seats.length > 2 ? `${seats.length} players` : names;
    if (payment) return `${who} is paying ${payment.pay}.`;
    return this.stage.game.game === "vowels" ? `${who}’s turn.` : `Waiting for ${who}…`;
  }

  /** @param {PromptScene[]} prompts */
  #speak(prompts) {
    const { scene, game } = this.stage;
    const [prompt] = prompts;
    const turn = prompt && `${prompt.seat} ${prompt.number}`;
    if (!prompt || turn === this.#lastCalled) return;
    this.#lastCalled = turn;
    const { auto } = this.link.table.seats[prompt.seat - 1];
    if (auto || this.link.table.speed === "fast" || scene.payment?.paid) return;
    const oneByOne = game.game === "vowels" || prompt.ask === "swap" || prompt.ask === "dump";
    if (oneByOne && !scene.payment) sayAbout("voice-turn", animalOf(game, prompt.seat));
    if (this.needsTelling)
      say(prompt.ask === "play" ? "voice-pick-a-card" : "voice-tap-your-cards");
    this.needsTelling &&= soundState() === "blocked";
  }

  /** @param {number} seat */
  #name(seat) {
    return this.stage.game.players[seat - 1].name;
  }
}
