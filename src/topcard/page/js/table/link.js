/** One page's tie to one table: what it has been told, and how it speaks back. */

import { host } from "../host/host.js";
import { allKeys, forgetTable, keysTo } from "../lib/memory.js";
import { notify } from "../ui/feedback.js";
import { Connection } from "./connection.js";
import { forgetKey, keepKey, spareKey, tryKey } from "./keys.js";

/**
 * @import { Answer, ChangeKey, Closed, Command, GameUpdate, Join, MakeMove, Order, Owner,
 *   StepUpdate, TableUpdate, Update } from "../protocol.js"
 */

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
  /** @type {Record<string, string>} The keys that the table knows this page by. */
  #shown = {};
  #lookingAway = false;
  #connection;

  /**
   * @param {string} code
   * @param {boolean} watching Leave this browser's keys out, as a big screen should.
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(code, watching, listener, signal) {
    this.code = code;
    this.watching = watching;
    this.listener = listener;
    const onLost = () => {
      this.connected = false;
      listener.onChange();
    };
    const onUpdate = (/** @type {Update} */ update) => this.#receive(update);
    const greeting = () => this.#greeting();
    this.#connection = new Connection({ code, greeting, onUpdate, onLost }, signal);
  }

  get isKnown() {
    return Boolean(this.#table);
  }

  get table() {
    if (!this.#table) throw new Error("The table has not answered yet.");
    return this.#table;
  }

  get keys() {
    return this.watching ? [] : allKeys(this.code);
  }

  get mySeats() {
    return this.table.seats.filter(({ mine }) => mine);
  }

  /** Whether someone at this screen could take a seat now. */
  get canSit() {
    return this.table.can_join && !this.watching;
  }

  /** The parts that this browser has lost, and has not yet been told of. */
  get losses() {
    return this.table.lost.filter(({ owner }) => owner in this.#shown);
  }

  /**
   * Whether a person at this device makes the moves of a seat.
   * @param {number} seat
   */
  plays(seat) {
    return this.mySeats.some((each) => each.seat === seat && !each.standing_in);
  }

  /** @param {MakeMove | Answer} move */
  play(move) {
    this.#connection.play(move);
  }

  /**
   * @param {number} game
   * @param {{seat: number, number: number}} prompt
   */
  hasSent(game, prompt) {
    return this.#connection.hasSent(game, prompt);
  }

  /**
   * Ask the table for something. The promise is broken, with the reason, if it was not done.
   * @param {Command} command
   */
  async send(command) {
    try {
      await this.#connection.request(command);
    } catch (refusal) {
      // A switch that was flicked goes back.
      this.listener.onChange();
      throw refusal;
    }
  }

  /** @param {Order["order"]} order */
  order(order) {
    return this.send({ type: "order", order });
  }

  /**
   * Take a seat, or give a part a new key.
   * @param {Omit<Join, "key"> | Omit<ChangeKey, "key">} command
   */
  async claim(command) {
    try {
      await this.send({ ...command, key: spareKey(this.code) });
    } catch (refusal) {
      forgetKey(this.code, "spare");
      throw refusal;
    }
    this.acceptLosses();
  }

  acceptLosses() {
    for (const { owner } of this.losses) {
      // Another tab of this browser may hold the new key.
      if (keysTo(this.code)[owner] === this.#shown[owner]) forgetKey(this.code, owner);
      delete this.#shown[owner];
    }
    this.listener.onChange();
  }

  /** @param {boolean} on */
  lookAway(on) {
    if (on !== this.#lookingAway) this.#connection.mention({ type: "look-away", on });
    this.#lookingAway = on;
  }

  /**
   * The table's address for another device. With an `owner`, it gives that part to whoever has it.
   * @param {Owner} [owner]
   */
  shared(owner) {
    const fragment = owner ? `#key=${owner}:${keysTo(this.code)[owner]}` : "";
    return host.sharedLink(`/t/${this.table.code}${fragment}`);
  }

  /** @returns {Command[]} */
  #greeting() {
    this.#shown = { ...keysTo(this.code) };
    const { spare } = this.#shown;
    // It may have been accepted just as the line went. If this fails too, it stays a spare.
    if (spare && !this.watching) tryKey(this.code, spare).catch(() => {});
    const hello = /** @type {const} */ ({ type: "hello", keys: this.keys });
    return this.#lookingAway ? [hello, { type: "look-away", on: true }] : [hello];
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
      case "accepted":
        this.#shown[update.owner] = update.key;
        return keepKey(this.code, update.owner, update.key);
      case "refused":
        notify(update.message);
        return this.listener.onChange();
      case "closed":
        if (update.reason === "deleted") forgetTable(this.code);
        return this.listener.onClosed(update);
    }
  }
}
