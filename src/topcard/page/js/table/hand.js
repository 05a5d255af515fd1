/** The secret hand at the foot of the table, behind a cover when sides share the screen. */

import { cardBack, cardFace } from "../cards/face.js";
import { picture } from "../cards/marks.js";
import { fill, h } from "../lib/dom.js";
import { say } from "../sound/voice.js";
import { animalOf, emblemOf } from "../stage/seat.js";

/** @import { PromptScene } from "../protocol.js" */
/** @import { Controls } from "./controls.js" */

const DOUBLE_TAP_MS = 400;

export class Hand {
  /** The side whose cover has been lifted, or 0. */
  #uncovered = 0;
  #covered = 0;
  #drawn = "";
  #deafUntil = 0;

  /** @param {Controls} controls */
  constructor(controls) {
    this.controls = controls;
    this.stage = controls.stage;
    // Cover and cards take turns under one finger, where a double tap would play or show a card.
    const dropSecondTap = (/** @type {MouseEvent} */ event) => {
      if (!event.detail || controls.sidesHere.length === 1) return;
      if (event.timeStamp < this.#deafUntil) event.stopPropagation();
      else this.#deafUntil = event.timeStamp + DOUBLE_TAP_MS * controls.link.table.tempo;
    };
    this.stage.dock.addEventListener("click", dropSecondTap, { capture: true });
  }

  draw() {
    const { scene, dock, element } = this.stage;
    const here = this.controls.sidesHere;
    if (here.some((side) => scene.sides[side - 1].held)) element.classList.add("with-dock");
    if (!element.classList.contains("with-dock")) return;

    const prompt = this.controls.isOpen
      ? scene.prompts.find(
          ({ side, ask }) => here.includes(side) && (ask === "play" || here.length === 1),
        )
      : undefined;
    if (prompt?.side !== this.#uncovered) this.#uncovered = 0;
    const open = here.length === 1 ? here[0] : this.#uncovered;
    const canAnswer = prompt && this.controls.canAnswer(prompt);

    // Redrawing under a finger would lose its tap, so the dock is left alone unless it changed.
    const { hand, picked, points } = scene.sides[open - 1] ?? {};
    const state = JSON.stringify([open, hand, picked, points, prompt, canAnswer]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    if (open) fill(dock, this.#cards(open, prompt), prompt && this.#handOver(prompt));
    else fill(dock, prompt && this.#cover(prompt));
    if (!open && prompt && this.#covered !== prompt.side) say("voice-pass-the-screen");
    this.#covered = prompt?.side ?? 0;
  }

  /** @param {PromptScene} prompt */
  #cover({ side }) {
    const { game } = this.stage;
    const onclick = () => {
      this.#uncovered = side;
      this.draw();
      this.stage.dock.querySelector("button")?.focus({ preventScroll: true });
    };
    return h(
      "button",
      { type: "button", class: "cover", "data-keep": "cover", onclick },
      picture(emblemOf(game, side)),
      h(
        "span",
        {},
        h("b", {}, `Pass the screen to ${game.sides[side - 1].name}`),
        h("small", {}, "Others look away. Tap to see the hand."),
      ),
      h("span", { "aria-hidden": true }, cardBack(game.game)),
    );
  }

  /**
   * @param {number} side
   * @param {PromptScene} [prompt]
   */
  #cards(side, prompt) {
    const { game, scene } = this.stage;
    const { hand = [], picked = [], points = [] } = scene.sides[side - 1];
    const cards = hand.map((id, place) => {
      const offered = prompt?.moves.some((move) => move.action === "play" && move.target === place);
      const choice = prompt && offered ? this.#choice(prompt, place) : undefined;
      const pointers = points.filter(([, at]) => at === place).map(([seat]) => seat);
      const names = pointers.map((seat) => `, ${game.players[seat - 1].name} points here`);
      return h(
        "button",
        {
          type: "button",
          class: ["held", choice && "offered", picked.includes(place) && "picked"],
          "aria-label": `${choice?.verb ?? "In hand:"} ${game.faces[id].title}${names.join("")}`,
          "aria-disabled": !choice,
          "data-keep": `held ${place}`,
          "data-key": place + 1,
          onclick: choice?.act,
        },
        cardFace(game.faces[id]),
        h(
          "span",
          { class: "pointers" },
          pointers.map((seat) => picture(animalOf(game, seat))),
        ),
        choice && h("kbd", { "aria-hidden": true }, place + 1),
      );
    });
    const group = { class: "hand", role: "group", "aria-label": "Your hand", "data-side": side };
    return h("div", group, cards);
  }

  /**
   * The team's player plays a card; a teammate points at it.
   * @param {PromptScene} prompt
   * @param {number} place
   */
  #choice(prompt, place) {
    const { controls, stage } = this;
    const { link } = controls;
    if (controls.canAnswer(prompt)) {
      return { verb: "Play", act: () => controls.move(prompt, "play", place) };
    }
    const seat = stage.game.sides[prompt.side - 1].seats.find((each) => link.plays(each));
    if (!seat || link.plays(prompt.seat)) return undefined;
    const points = stage.scene.sides[prompt.side - 1].points ?? [];
    const again = points.some(([who, at]) => who === seat && at === place);
    const act = () => link.send({ type: "point", seat, place: again ? null : place });
    return { verb: "Point at", act };
  }

  /** @param {PromptScene} prompt */
  #handOver(prompt) {
    const { game } = this.stage;
    const mates = game.sides[prompt.side - 1].seats.filter((seat) => seat !== prompt.seat);
    if (!mates.length) return undefined;
    if (!this.controls.link.plays(prompt.seat)) {
      return prompt.ask === "play" && h("p", { class: "dock-note" }, "Tap a card to point at it.");
    }
    const buttons = mates.map((seat) =>
      h(
        "button",
        {
          type: "button",
          class: "tool",
          "aria-label": `Hand the move to ${game.players[seat - 1].name}`,
          "data-keep": `hand over ${seat}`,
          onclick: () => this.controls.move(prompt, "hand-over", seat),
        },
        picture(animalOf(game, seat)),
      ),
    );
    return h("div", { class: "dock-note" }, h("span", {}, "Hand over"), h("div", {}, buttons));
  }
}
