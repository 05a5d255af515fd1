/** One page's tie to one table: what it has been told, and how it speaks back. */

import { keepKeys, keysTo } from "../lib/memory.js";
import { notify } from "../ui/frame.js";
import { Connection } from "./connection.js";

/** @import { Animal, Closed, GameUpdate, Message, StepUpdate, TableUpdate, Update } from "../protocol.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} onChange The table or the connection has changed.
 * @property {(update: GameUpdate) => void} onGame
 * @property {(update: StepUpdate) => void} onStep
 * @property {(update: Closed) => void} onClosed
 */

export class TableLink {
  connected = false;
  /** @type {TableUpdate | undefined} */
  #table;
  #joiningAs = "";

  /**
   * @param {string} code
   * @param {boolean} watching Leave this browser's keys out, as a big screen should.
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(code, watching, listener, signal) {
    this.code = code;
    this.listener = listener;
    const keys = () => (watching ? [] : Object.values(keysTo(code)));
    const onLost = () => {
      this.connected = false;
      listener.onChange();
    };
    const onUpdate = (/** @type {Update} */ update) => this.#receive(update);
    this.connection = new Connection({ code, keys, onUpdate, onLost }, signal);
  }

  get isKnown() {
    return Boolean(this.#table);
  }

  get table() {
    if (!this.#table) throw new Error("The table has not answered yet.");
    return this.#table;
  }

  get mySeats() {
    return this.table.seats.filter(({ mine }) => mine);
  }

  /**
   * Whether a person at this device makes the moves of a seat.
   * @param {number} seat
   */
  plays(seat) {
    return this.mySeats.some((each) => each.seat === seat && !each.standing_in);
  }

  /** @param {import("../protocol.js").MakeMove | import("../protocol.js").Answer} move */
  play(move) {
    this.connection.send(move);
  }

  /**
   * @param {number} game
   * @param {{seat: number, number: number}} prompt
   */
  hasSent(game, prompt) {
    return this.connection.hasSent(game, prompt);
  }

  /** @param {Message} message */
  send(message) {
    const willRetry = message.type === "move" || message.type === "answer";
    if (!this.connection.send(message) && !willRetry) notify("Not connected yet. Try again.");
  }

  /**
   * @param {Animal} animal
   * @param {string} name
   */
  join(animal, name) {
    this.#joiningAs = animal;
    this.send({ type: "join", animal, name });
  }

  /**
   * A link that gives any browser the part of "host", or the seat of an animal.
   * @param {string} owner
   */
  linkFor(owner) {
    return `${this.table.link}#key=${owner}:${keysTo(this.code)[owner]}`;
  }

  /** @param {Update} update */
  #receive(update) {
    switch (update.type) {
      case "table":
        this.#table = update;
        this.connected = true;
        return this.listener.onChange();
      case "game":
        return this.listener.onGame(update);
      case "step":
        return this.listener.onStep(update);
      case "seated":
        return keepKeys(this.code, { [this.#joiningAs]: update.key });
      case "refused":
        notify(update.message);
        return this.listener.onChange();
      case "closed":
        return this.listener.onClosed(update);
    }
  }
}
