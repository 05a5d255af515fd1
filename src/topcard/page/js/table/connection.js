/** The socket to one table. It notices silence, comes back by itself, and loses no move. */

/** @import { Answer, MakeMove, Message, Update } from "../protocol.js" */

const PING_MS = 5000;
const PONG_WAIT_MS = 5000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {(MakeMove | Answer)[]} Moves not yet seen to be made; the server ignores repeats. */
  #unanswered = [];
  #retryMs = FIRST_RETRY_MS;
  #retry = 0;
  #silence = 0;
  #closed = false;

  /**
   * @param {object} table
   * @param {string} table.code
   * @param {() => string[]} table.keys
   * @param {(update: Update) => void} table.onUpdate
   * @param {() => void} table.onLost
   * @param {AbortSignal} signal
   */
  constructor(table, signal) {
    this.table = table;
    const pinging = setInterval(() => this.#ping(), PING_MS);
    const wake = () => (this.#socket ? this.#ping() : this.#open());
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    signal.addEventListener("abort", () => {
      clearInterval(pinging);
      this.#close();
    });
    this.#open();
  }

  /**
   * @param {Message} message
   * @returns {boolean} Whether it went now.
   */
  send(message) {
    if (message.type === "move" || message.type === "answer") {
      if (!this.#unanswered.includes(message)) this.#unanswered.push(message);
    }
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /**
   * Whether this seat's move is already on its way.
   * @param {number} game
   * @param {{seat: number, number: number}} prompt
   */
  hasSent(game, { seat, number }) {
    return this.#unanswered.some(
      (sent) => sent.game === game && sent.seat === seat && sent.number === number,
    );
  }

  #open() {
    if (this.#closed) return;
    clearTimeout(this.#retry);
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const code = encodeURIComponent(this.table.code);
    this.#socket = new WebSocket(`${scheme}://${location.host}/ws/${code}`);
    this.#expectWord();
    this.#socket.onopen = () => {
      this.send({ type: "hello", keys: this.table.keys() });
      for (const move of this.#unanswered) this.send(move);
    };
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = () => this.#lose();
  }

  /** @param {Update} update */
  #receive(update) {
    clearTimeout(this.#silence);
    this.#silence = 0;
    this.#retryMs = FIRST_RETRY_MS;
    if (update.type === "closed") this.#close();
    if (update.type === "refused") this.#unanswered = [];
    if (update.type === "step") this.#forgetAnswered(update.scene);
    this.table.onUpdate(update);
  }

  /** @param {import("../protocol.js").Scene} scene */
  #forgetAnswered({ prompts, question }) {
    this.#unanswered = this.#unanswered.filter(({ seat, number }) =>
      [...prompts, question].some((ask) => ask?.seat === seat && ask.number <= number),
    );
  }

  #ping() {
    if (this.send({ type: "ping" })) this.#expectWord();
  }

  #expectWord() {
    this.#silence ||= setTimeout(() => this.#lose(), PONG_WAIT_MS);
  }

  #lose() {
    this.#drop();
    this.table.onLost();
    // A little chance keeps a whole class from coming back in the same instant.
    this.#retry = setTimeout(() => this.#open(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }

  #close() {
    this.#closed = true;
    this.#drop();
  }

  #drop() {
    clearTimeout(this.#retry);
    clearTimeout(this.#silence);
    this.#silence = 0;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
