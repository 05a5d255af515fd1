/** The teacher's board: today's deck, the tables, the children, and orders for them all. */

import { address, ask, host } from "../host/host.js";
import { sendButton } from "../lessons/send.js";
import { msg, t } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { keepClass } from "../lib/memory.js";
import { pathTo } from "../setup/draft.js";
import { seatsFor } from "../setup/people.js";
import { attempt, messageOf, problemLine } from "../ui/feedback.js";
import { confirmFirst } from "../ui/frame.js";
import { go, goAfter } from "../ui/router.js";
import { shareLink, unreachableNote } from "../ui/share.js";
import { button, chips, fold } from "../ui/widgets.js";
import { ClassList, nameCards } from "./list.js";
import { qrSheet, tableCard } from "./tables.js";

/** @import { AtClass, Board, ClassOrder } from "../protocol.js" */

const POLL_MS = 1000;

export class ClassBoard {
  #rules = h("div");
  #orders = h("div", { class: "row" });
  #problem = problemLine();
  #tables = h("ul", { class: "class-tables" });
  #sheet = h("div", { class: "class-sheet" });
  #drawn = "";
  #drawnOrders = "";

  /**
   * @param {AtClass} at
   * @param {Board} board
   * @param {AbortSignal} left
   */
  constructor(at, board, left) {
    this.at = at;
    this.board = board;
    this.list = new ClassList({ roster: at.id, key: at.key }, () => this.#refresh());
    const link = (/** @type {string} */ path, /** @type {string} */ text) =>
      h("a", { class: "button", href: address(path) }, text);
    this.parts = [
      h(
        "div",
        { class: "row class-head" },
        h("h1", {}, t("class-title")),
        link(`/new/vowels?board=${at.id}`, t("class-change")),
        link(`/report/${at.id}`, t("class-report")),
        this.#rules,
      ),
      unreachableNote(),
      !host.takesGuests && h("p", { class: "note" }, t("class-backup-note")),
      this.#orders,
      this.#problem,
      h("div", { class: "class-body" }, this.#tables, this.list.element),
      fold(msg("class-more"), this.#keepsakes()),
      this.#sheet,
    ];
    this.#draw(board);
    fill(this.#sheet, board.tables.length ? qrSheet(board.tables) : nameCards(board.children));
    if (board.tables.length) this.#keepUp(left);
  }

  offerLink() {
    const link = host.sharedLink(`/class/${this.at.id}#key=${this.at.key}`);
    shareLink(msg("class-link-title"), link, h("p", { class: "note" }, t("class-link-note")));
  }

  /** @param {AbortSignal} left */
  async #keepUp(left) {
    while (!left.aborted) {
      await new Promise((due) => setTimeout(due, POLL_MS));
      const fault = await this.#refresh().then(
        () => "",
        (problem) => t("class-stale", { why: messageOf(problem) }),
      );
      // A screen reader would say it again each time that it was written.
      if (fault !== this.#problem.textContent) this.#problem.textContent = fault;
    }
  }

  async #refresh() {
    const board = await ask("class_board", this.at);
    this.#draw(board);
    return board;
  }

  /** @param {Board} board */
  #draw(board) {
    const { rules, tables, children } = board;
    const state = JSON.stringify(board);
    if (state === this.#drawn) return;
    this.#drawn = state;
    this.board = board;
    fill(this.#rules, chips(rules));
    // Redrawn only when they change, so that one which is at work goes on showing it.
    const orders = ordersFor(board);
    const offered = JSON.stringify([children.length, orders]);
    if (offered !== this.#drawnOrders)
      fill(this.#orders, this.#buttons(orders, children.length > 0));
    this.#drawnOrders = offered;
    fill(
      this.#tables,
      tables.map((table) => tableCard(table, this.at.key)),
    );
    this.list.element.classList.toggle("first", !children.length);
    this.list.draw(board);
  }

  /**
   * @param {ReturnType<typeof ordersFor>} orders
   * @param {boolean} hasChildren
   */
  #buttons({ start, pause, resume, end }, hasChildren) {
    const give = (/** @type {ClassOrder["order"]} */ order) => async () => {
      await ask("order_class", { ...this.at, order });
      await attempt(() => this.#refresh());
    };
    const askToEnd = () =>
      confirmFirst(
        msg("class-end-question"),
        msg("class-end-consequence"),
        msg("class-end-yes"),
        give("end"),
      );
    const printing = (/** @type {(board: Board) => HTMLElement[]} */ cardsOf) => () => {
      fill(this.#sheet, cardsOf(this.board));
      print();
    };
    const choice = () => ask("class_choice", this.at);
    const names = printing(({ children }) => nameCards(children));
    const codes = printing(({ tables }) => qrSheet(tables));
    return [
      start && button(msg("class-start"), give("start"), { look: "primary", icon: "play" }),
      pause && button(msg("class-pause"), give("pause"), { icon: "pause" }),
      resume && button(msg("class-resume"), give("resume"), { look: "primary", icon: "play" }),
      end && button(msg("class-end"), askToEnd),
      !host.takesGuests && hasChildren && sendButton(this.list.at, choice),
      host.takesGuests && !end && button(msg("class-print-codes"), codes),
      hasChildren && !end && button(msg("class-print-pictures"), names),
      host.takesGuests && !start && !end && h("p", { class: "hint" }, t("class-nobody-here")),
    ];
  }

  #keepsakes() {
    const printDeck = async () => {
      const { deck: { recordings: _, ...deck } = {}, ...choice } = await ask(
        "class_choice",
        this.at,
      );
      return pathTo("/print", { choice: { ...choice, deck }, seats: seatsFor([], 4, "open") });
    };
    const erase = async () => {
      await ask("delete_class", this.at);
      keepClass(this.at.id, null);
      go("/");
    };
    const askFirst = () =>
      confirmFirst(
        msg("class-delete-question"),
        msg("class-delete-consequence"),
        msg("class-delete-yes"),
        erase,
      );
    return h(
      "div",
      { class: "row" },
      button(msg("class-print-deck"), () => goAfter(printDeck)),
      host.takesGuests && button(msg("class-link"), () => this.offerLink()),
      button(msg("class-delete"), askFirst, { look: "danger" }),
    );
  }
}

/**
 * Which orders would do anything now.
 * @param {Board} board
 */
function ordersFor({ tables, can_start: start }) {
  const playing = tables.filter(({ summary }) => summary?.phase === "playing");
  return {
    start,
    pause: playing.some(({ summary }) => !summary?.paused),
    resume: tables.some(({ summary }) => summary?.paused),
    end: playing.length > 0,
  };
}
