/** One side at the table: who it is, and its stack. The whole of it is a button. */

import { cardBack } from "../cards/face.js";
import { picture } from "../cards/marks.js";
import { fill, h } from "../lib/dom.js";
import { counted, TEAM_PICTURES } from "../lib/words.js";

/** @import { GameUpdate, SeatState, SideScene } from "../protocol.js" */

/**
 * What a tap on a seat would do.
 * @typedef {{verb: string, act: () => void, key?: string, point?: boolean}} Offer
 */

const WIDEST_STACK = 150;
const NAME_HEIGHT = 26;

/**
 * The picture that stands for a side: its animal, or its team's emblem.
 * @param {GameUpdate} game
 * @param {number} side
 */
export function emblemOf(game, side) {
  const { seats } = game.sides[side - 1];
  return seats.length > 1 ? TEAM_PICTURES[side - 1] : animalOf(game, seats[0]);
}

/**
 * @param {GameUpdate} game
 * @param {number} seat
 */
export function animalOf(game, seat) {
  return game.players[seat - 1].animal || "robot";
}

export class Seat {
  /** @type {Offer | undefined} */
  #offer;
  #description = "";

  /**
   * @param {GameUpdate} game
   * @param {number} side
   */
  constructor(game, side) {
    this.game = game;
    this.info = game.sides[side - 1];
    this.top = h("span", { class: "stack-top" }, cardBack(game.game));
    this.count = h("span", { class: "count" });
    this.prompt = h("span", { class: "seat-prompt" });
    this.marks = h("span", { class: "seat-marks" });
    this.members = h("span", { class: "members" });
    this.name = h("span", { class: "seat-name" });
    const avatar = h("span", { class: "avatar" }, picture(emblemOf(game, side)), this.marks);
    this.body = h(
      "span",
      { class: "seat-body", "aria-hidden": true },
      h("span", { class: "seat-who" }, avatar, this.members),
      h("span", { class: "stack" }, this.top, this.count, this.prompt),
      this.name,
    );
    this.element = h(
      "button",
      {
        type: "button",
        class: ["seat", `side-${side}`],
        "data-side": side,
        "data-flip": true,
        onclick: () => this.#offer?.act(),
      },
      this.body,
    );
  }

  /** Make the stack as large as the seat allows, beside the animal or under it. */
  fit() {
    const width = this.element.clientWidth - 12;
    const height = this.element.clientHeight - NAME_HEIGHT - 10;
    const beside = Math.min(width / (this.info.seats.length > 1 ? 2.9 : 2.05), height / 1.66);
    const under = Math.min(width / 1.4, height / (this.info.seats.length > 1 ? 3.1 : 2.6));
    const size = Math.min(Math.max(beside, under, 16), WIDEST_STACK);
    this.element.dataset.shape = under > beside ? "tall" : "wide";
    this.element.style.setProperty("--card-w", `${Math.floor(size)}px`);
  }

  /**
   * @param {SideScene} scene
   * @param {{share: number, leads: boolean, people: SeatState[]}} standing
   */
  draw(scene, { share, leads, people }) {
    const cards = scene.stack + scene.held;
    const person = people[scene.seat - 1];
    const [status, statusPicture] = statusOf(scene, person);
    this.element.dataset.state = scene.state;
    this.element.classList.toggle("empty", scene.stack === 0);
    this.element.style.setProperty("--thickness", Math.sqrt(share).toFixed(3));
    this.count.textContent = String(cards);
    fill(this.name, this.info.name, status && h("small", {}, status));
    fill(
      this.marks,
      leads && h("span", { class: "lead-mark" }, picture("crown")),
      statusPicture && h("span", { class: "status-mark" }, picture(statusPicture)),
    );
    if (this.info.seats.length > 1) fill(this.members, this.#team(scene.seat));
    const facts = [this.info.name, counted(cards), leads && "in the lead", status];
    this.#description = facts.filter(Boolean).join(", ");
    this.#label();
  }

  /** @param {Offer} [offer] */
  offer(offer) {
    this.#offer = offer;
    this.element.classList.toggle("offered", Boolean(offer));
    fill(
      this.prompt,
      offer?.point && h("span", { class: "pointer" }, picture("pointing-up")),
      offer?.key && h("kbd", {}, offer.key),
    );
    this.#label();
  }

  #label() {
    const verb = this.#offer ? `${this.#offer.verb}: ` : "";
    this.element.setAttribute("aria-label", verb + this.#description);
    this.element.setAttribute("aria-disabled", String(!this.#offer));
  }

  /** @param {number} playing */
  #team(playing) {
    return this.info.seats.map((seat) =>
      h("span", { class: [seat === playing && "playing"] }, picture(animalOf(this.game, seat))),
    );
  }
}

/**
 * A word and a picture for whatever is unusual about a side.
 * @param {SideScene} scene
 * @param {SeatState} [person]
 * @returns {[string, string]}
 */
function statusOf(scene, person) {
  if (scene.state === "out") return ["out", ""];
  if (scene.state === "sitting-out") return ["skipped", "sleeping"];
  if (!person) return ["", ""];
  if (person.kind !== "person" || person.standing_in) return ["", "robot"];
  if (!person.present) return ["away", "sleeping"];
  return [person.auto ? "auto" : "", ""];
}
