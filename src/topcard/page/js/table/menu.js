/** Everything about a table that is not a move. What a child should not stumble on is folded. */

import { address, host } from "../host/host.js";
import { msg, t } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { confirmFirst, openDialog } from "../ui/frame.js";
import { openRules } from "../ui/help.js";
import { icon } from "../ui/icons.js";
import { speedChoice } from "../ui/pickers.js";
import { goAfter } from "../ui/router.js";
import { shareLink } from "../ui/share.js";
import { button, chips, fold, toggle } from "../ui/widgets.js";
import { joinPanel, sharePart } from "./invite.js";
import { peopleList } from "./people.js";
import { earlierGames } from "./standings.js";

/** @import { TableLink } from "./link.js" */

export class Menu {
  #body = h("div");
  /** @type {HTMLDialogElement | undefined} */
  #dialog;

  /**
   * @param {TableLink} link
   * @param {() => void} sitDown
   * @param {() => number} gameNumber
   */
  constructor(link, sitDown, gameNumber) {
    this.gameNumber = gameNumber;
    this.link = link;
    this.sitDown = sitDown;
  }

  open() {
    this.#body = h("div", { class: "menu" });
    this.#dialog = openDialog(msg("menu-title"), this.#body);
    this.draw();
  }

  draw() {
    if (!this.#dialog?.open) return;
    const { link } = this;
    const { table } = link;
    const sitDown = () => {
      this.#dialog?.close();
      this.sitDown();
    };
    fill(
      this.#body,
      chips(table.rules),
      h(
        "div",
        { class: "row" },
        h(
          "a",
          { class: "button", href: address("/"), "data-keep": "home" },
          icon("home"),
          t("menu-home"),
        ),
        button(msg("ui-rules"), () => openRules(table.game)),
        table.host && table.phase === "playing" && button(msg("menu-end"), () => this.#end()),
      ),
      table.host && speedChoice(table.speed, (speed) => link.send({ type: "speed", speed })),
      link.mySeats.length > 0 && this.#autoFlip(),
      link.canSit && button(msg("room-add-player"), sitDown, { icon: "plus" }),
      fold(
        msg("menu-grown-ups"),
        h("h3", {}, t("people-title")),
        peopleList(link),
        earlierGames(link, this.gameNumber()),
        h("h3", {}, t("menu-other-devices")),
        host.takesGuests ? this.#guests() : h("p", { class: "hint" }, t("invite-needs-server")),
        table.host && button(msg("menu-delete"), () => this.#delete(), { look: "danger" }),
      ),
    );
  }

  #autoFlip() {
    const seats = this.link.mySeats;
    return toggle(
      msg("menu-auto"),
      msg("menu-auto-hint"),
      seats.every(({ auto }) => auto),
      (on) => Promise.all(seats.map(({ animal }) => this.link.send({ type: "auto", animal, on }))),
    );
  }

  #guests() {
    const { link } = this;
    if (!link.table.host) return joinPanel(link);
    const lock = (/** @type {boolean} */ on) => link.order(on ? "lock" : "unlock");
    const watch = () => shareLink(msg("menu-big-screen-title"), `${link.shared()}?watch`);
    return [
      joinPanel(link),
      toggle(msg("menu-lock"), msg("menu-lock-hint"), link.table.locked, lock),
      h(
        "div",
        { class: "row" },
        button(msg("menu-big-screen"), watch),
        button(msg("menu-host-link"), () => sharePart(link, "host", msg("menu-host-link-title"))),
      ),
    ];
  }

  #delete() {
    confirmFirst(
      msg("menu-delete-question"),
      msg("menu-delete-consequence"),
      msg("menu-delete-yes"),
      () => goAfter(() => this.link.order("delete").then(() => "/")),
    );
  }

  #end() {
    const end = async () => {
      await this.link.order("end");
      this.#dialog?.close();
    };
    confirmFirst(msg("menu-end-question"), msg("menu-end-consequence"), msg("menu-end-yes"), end);
  }
}
