/** A table's whole screen. It picks what to show: the welcome, the lobby, the game or its end. */

import { ask } from "../host/host.js";
import { WakeLock } from "../lib/awake.js";
import { msg, t } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { remember } from "../lib/memory.js";
import { gameTitle } from "../lib/words.js";
import { hush, say } from "../sound/voice.js";
import { openLog } from "../stage/log.js";
import { Status } from "../stage/status.js";
import { languageButton, mount, showProblem } from "../ui/frame.js";
import { soundButton } from "../ui/sound-button.js";
import { tool } from "../ui/widgets.js";
import { curtain } from "./curtain.js";
import { Celebration } from "./ending.js";
import { TableLink } from "./link.js";
import { lobby } from "./lobby.js";
import { Menu } from "./menu.js";
import { Play } from "./play.js";
import { followRecordings } from "./recordings.js";
import { Welcome } from "./welcome.js";

/** @import { GameUpdate, TableUpdate } from "../protocol.js" */

export class Room {
  #title = h("h1", { class: "room-title" }, t("ui-brand"));
  #tools = h("div", { class: "tools" });
  #view = h("div", { class: "view" });
  #lobby = h("div", { class: "lobby-holder" });
  #curtain = h("div", { class: "curtain" });
  /** @type {Play | undefined} */
  #play;
  /** @type {Celebration | undefined} */
  #ending;
  /** @type {Welcome | undefined} */
  #welcome;
  /** @type {TableUpdate | undefined} */
  #shown;

  /**
   * @param {string} code
   * @param {boolean} watching
   * @param {AbortSignal} leaving
   */
  constructor(code, watching, leaving) {
    const closing = new AbortController();
    const { signal } = closing;
    leaving.addEventListener("abort", () => closing.abort());
    this.status = new Status(signal);
    this.followRecordings = followRecordings(signal);
    this.link = new TableLink(
      code,
      watching,
      {
        onChange: () => this.#refresh(),
        onGame: (game) => this.#showGame(game),
        onStep: (step) => this.#play?.director.play(step),
        onClosed: ({ message }) => {
          closing.abort();
          showProblem(message);
        },
      },
      signal,
    );
    this.menu = new Menu(
      this.link,
      () => this.#sitDown(),
      () => this.#play?.game.number ?? 0,
    );
    const openMenu = tool("menu", msg("room-menu"), () => this.link.isKnown && this.menu.open());
    const bar = h(
      "header",
      { class: "bar", "data-space-flips": true },
      openMenu,
      this.#title,
      this.status.element,
      this.#tools,
      soundButton(),
      languageButton(),
    );
    mount(
      msg("room-title", { code }),
      "room",
      bar,
      h("main", { "data-space-flips": true }, this.#curtain, this.#view),
    );
    this.wakeLock = new WakeLock(signal);
    const dialogs = new MutationObserver(() =>
      this.link.lookAway(Boolean(document.querySelector("dialog"))),
    );
    dialogs.observe(document.body, { childList: true });
    this.#refresh();
    signal.addEventListener("abort", () => {
      dialogs.disconnect();
      this.#play?.close();
      hush();
    });
  }

  /** @param {GameUpdate} game */
  #showGame(game) {
    if (this.#play?.continuesAs(game)) return this.#play.director.cutTo(game.scene);
    this.#play?.close();
    // An album or the standings must not hide the next deal.
    if (this.#ending) for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.#ending = undefined;
    hush();
    this.#play = new Play(game, this.link, {
      onDraw: (scene) => this.status.draw(game, scene),
      onRest: () => this.#play?.outcome && this.#drawView(),
    });
    this.#drawView();
    this.#play.begin();
  }

  #refresh() {
    const { link } = this;
    fill(this.#curtain, curtain(link));
    if (!link.isKnown) return;
    const { table } = link;
    if (table !== this.#shown) this.#noteChanges(table, this.#shown);
    if (!link.connected) this.status.freeze();
    this.#title.textContent = table.class_table
      ? t("room-class-table", { number: table.class_table })
      : gameTitle(table.game);
    fill(this.#tools, this.#toolsFor(table));
    this.#play?.refresh();
    this.menu.draw();
    this.#drawView();
  }

  /**
   * @param {TableUpdate} table
   * @param {TableUpdate} [before]
   */
  #noteChanges(table, before) {
    this.#shown = table;
    this.status.setClock(table.clock);
    this.followRecordings(table);
    this.wakeLock.want(table.phase === "playing" && !table.paused);
    if (table.paused && before && !before.paused) say("voice-paused");
    if (table.phase === "lobby") {
      this.#play?.close();
      this.#play = this.#ending = undefined;
    }
    const isGuest = !table.host && !this.link.mySeats.length;
    const wasSeated = before?.seats.some(({ mine }) => mine);
    if (!this.link.canSit) this.#welcome = undefined;
    else if (isGuest && (!before?.can_join || (table.class_table && wasSeated))) this.#sitDown();
  }

  #sitDown() {
    this.#welcome = new Welcome(this.link, () => {
      this.#welcome = undefined;
      this.#drawView();
    });
    this.#drawView();
  }

  #drawView() {
    const view = this.#chooseView();
    document.body.classList.toggle("in-play", view === this.#play?.stage.element);
    if (!view || view.parentElement === this.#view) return;
    fill(this.#view, view);
    const next = view.querySelector(".primary");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  #chooseView() {
    if (this.#welcome) {
      this.#welcome.draw();
      return this.#welcome.element;
    }
    if (this.link.table.phase === "lobby") {
      fill(
        this.#lobby,
        lobby(this.link, () => this.#sitDown()),
      );
      return this.#lobby;
    }
    const outcome = this.#play?.outcome;
    if (!this.#play || !outcome) return this.#play?.stage.element;
    if (!this.#ending) {
      this.#ending = new Celebration(this.#play.game, outcome, this.link);
      if (this.link.mySeats.length) remember({ hasPlayed: true });
    }
    this.#ending.draw();
    return this.#ending.element;
  }

  /** @param {TableUpdate} table */
  #toolsFor({ host, phase, paused, game }) {
    const { link } = this;
    const showLog = () => {
      const story = ask("game_story", { code: link.code, number: this.#play?.game.number ?? 1 });
      openLog(
        game,
        story.then(({ log }) => log),
      );
    };
    const pause = paused
      ? tool("play", msg("room-resume"), () => link.order("resume"))
      : tool("pause", msg("room-pause"), () => link.order("pause"));
    const log = tool("log", msg("room-log"), showLog);
    return [phase !== "lobby" && log, host && phase === "playing" && pause];
  }
}
