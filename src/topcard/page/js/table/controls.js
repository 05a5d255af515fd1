/** Offers the server's prompts to the people at this device, by touch and by key. */

import { iconMark } from "../cards/marks.js";
import { recall } from "../lib/memory.js";
import { button } from "../ui/widgets.js";
import { Hand } from "./hand.js";
import { Quiz } from "./quiz.js";
import { TurnCaller } from "./turn.js";

/** @import { Action, PromptScene } from "../protocol.js" */
/** @import { Director } from "../stage/director.js" */
/** @import { Offer } from "../stage/seat.js" */
/** @import { Stage } from "../stage/stage.js" */
/** @import { TableLink } from "./link.js" */

// Far apart, so that six people fit round one keyboard.
const SEAT_KEYS = ["A", "L", "C", "M", "Q", "P"];

export class Controls {
  /** @type {Map<string, () => void>} */
  #keys = new Map();
  #firstGame = !recall().hasPlayed;

  /**
   * @param {Stage} stage
   * @param {Director} director
   * @param {TableLink} link
   */
  constructor(stage, director, link) {
    this.stage = stage;
    this.director = director;
    this.link = link;
    this.hand = new Hand(this);
    this.quiz = new Quiz(this);
    this.turn = new TurnCaller(stage, link, this.#firstGame);
  }

  /** Whether the table is still and waiting for people. */
  get isOpen() {
    return !this.director.busy && !this.link.table.paused;
  }

  /** The sides with a person at this device. */
  get sidesHere() {
    return this.stage.game.sides.flatMap(({ seats }, index) =>
      seats.some((seat) => this.link.plays(seat)) ? [index + 1] : [],
    );
  }

  /** @param {{seat: number, number: number}} prompt */
  canAnswer(prompt) {
    const sent = this.link.connection.hasSent(this.stage.game.number, prompt);
    return this.isOpen && this.link.plays(prompt.seat) && !sent;
  }

  /**
   * @param {PromptScene} prompt
   * @param {Action} action
   * @param {number | null} [target]
   */
  move({ seat, number }, action, target = null) {
    this.link.send({ type: "move", seat, number, game: this.stage.game.number, action, target });
    this.draw();
  }

  draw() {
    const { scene, seats } = this.stage;
    const prompts = scene.question ? [] : scene.prompts.filter((each) => this.canAnswer(each));
    const offers = new Map(prompts.flatMap((prompt) => this.#offersFor(prompt)));
    for (const [index, seat] of seats.entries()) seat.offer(offers.get(index + 1));

    this.#keys.clear();
    for (const { key, act } of offers.values()) if (key) this.#keys.set(key, act);
    const flips = prompts.filter(({ ask }) => ask === "flip");
    if (flips.length === 1) this.#keys.set("Space", () => this.move(flips[0], "flip"));

    this.hand.draw();
    this.quiz.draw();
    const buttons = prompts.flatMap((prompt) => this.#buttonsFor(prompt));
    if (!this.director.busy) this.turn.call(buttons);
    this.#keepFocusInPlay();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    // Space belongs to whichever button has the focus.
    if (event.key === " " && document.activeElement?.matches("button:not(.seat), a")) return;
    const name = event.key === " " ? "Space" : event.key.toUpperCase();
    const numbered = this.stage.element.querySelector(`[data-key="${CSS.escape(name)}"]`);
    const act = this.#keys.get(name);
    if (!act && !numbered) return;
    event.preventDefault();
    if (numbered instanceof HTMLElement) numbered.click();
    else act?.();
  }

  /**
   * @param {PromptScene} prompt
   * @returns {[number, Offer][]} By side.
   */
  #offersFor(prompt) {
    return prompt.moves.flatMap(
      /** @returns {[number, Offer][]} */ ({ action, target }) => {
        const act = () => this.move(prompt, action, target);
        if (action === "swap" && target) {
          return [[target, { verb: "Swap", act, key: String(target), swap: true }]];
        }
        if (action !== "flip") return [];
        const here = this.sidesHere;
        const key = here.length > 1 ? SEAT_KEYS[here.indexOf(prompt.side)] : "Space";
        return [[prompt.side, { verb: "Turn a card", act, key, point: this.#firstGame }]];
      },
    );
  }

  /** @param {PromptScene} prompt */
  #buttonsFor(prompt) {
    /** @type {Partial<Record<Action, string>>} */
    const texts = { pass: "Pass", dump: "Dump", keep: "Keep" };
    return prompt.moves.flatMap(({ action }) => {
      const text = texts[action];
      if (!text) return [];
      const made = button(text, () => this.move(prompt, action));
      if (action === "dump") made.prepend(iconMark("dump"));
      return [made];
    });
  }

  /** A choice that has just gone takes the keyboard's focus with it, so hand that on. */
  #keepFocusInPlay() {
    if (document.activeElement !== document.body) return;
    const next = this.stage.element.querySelector(".caption button, .dock .cover, .quiz button");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
}
