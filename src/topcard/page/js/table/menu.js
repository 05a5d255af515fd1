/** Everything about a table that is not a move: speed, players, invitations and ending. */

import { fill, h } from "../lib/dom.js";
import { confirmFirst, openDialog } from "../ui/frame.js";
import { openRules } from "../ui/help.js";
import { speedChoice } from "../ui/pickers.js";
import { shareLink } from "../ui/share.js";
import { button, chips, toggle } from "../ui/widgets.js";
import { invitation } from "./invite.js";
import { peopleList } from "./people.js";

/** @import { TableLink } from "./link.js" */

export class Menu {
  #body = h("div", { class: "menu" });
  /** @type {HTMLDialogElement | undefined} */
  #dialog;

  /**
   * @param {TableLink} link
   * @param {() => void} sitDown
   */
  constructor(link, sitDown) {
    this.link = link;
    this.sitDown = sitDown;
  }

  open() {
    this.#dialog = openDialog("Table", this.#body);
    this.draw();
  }

  draw() {
    if (!this.#dialog?.open) return;
    const { link } = this;
    const { table } = link;
    const lock = (/** @type {boolean} */ on) => link.send({ type: on ? "lock" : "unlock" });
    fill(
      this.#body,
      chips(table.rules),
      h(
        "div",
        { class: "row" },
        h("a", { class: "button", href: "/" }, "Home"),
        button("Rules", () => openRules(table.game)),
        table.host && table.phase === "playing" && button("End game", () => this.#end()),
      ),
      table.host && speedChoice(table.speed, (speed) => link.send({ type: "speed", speed })),
      link.mySeats.length > 0 && this.#autoFlip(),
      h("h3", {}, "Players"),
      peopleList(link),
      table.can_join && button("Add a player here", this.#closing(this.sitDown), { icon: "plus" }),
      h("h3", {}, "Invite"),
      invitation(table),
      table.host && toggle("Lock the table", "Nobody new can sit down.", table.locked, lock),
      table.host && this.#hostLinks(),
    );
  }

  #autoFlip() {
    const seats = this.link.mySeats;
    return toggle(
      "Flip automatically",
      "For long games. Any choices are still yours.",
      seats.every(({ auto }) => auto),
      (on) => {
        for (const { seat } of seats) this.link.send({ type: "auto", seat, on });
      },
    );
  }

  #hostLinks() {
    const { link } = this;
    const remove = () =>
      confirmFirst(
        "Delete this table?",
        "Its games and names are erased, and its link stops working.",
        "Delete",
        () => link.send({ type: "delete" }),
      );
    return h(
      "div",
      { class: "row" },
      button("Big screen link", () =>
        shareLink("Link that only watches", `${link.table.link}?watch`),
      ),
      button("Host link", () => shareLink("Link for the host alone", link.linkFor("host"))),
      button("Delete table", remove, { look: "danger" }),
    );
  }

  #end() {
    const end = this.#closing(() => this.link.send({ type: "end" }));
    confirmFirst("End the game now?", "Whoever holds the most cards wins.", "End it", end);
  }

  /** @param {() => void} act */
  #closing(act) {
    return () => {
      this.#dialog?.close();
      act();
    };
  }
}
