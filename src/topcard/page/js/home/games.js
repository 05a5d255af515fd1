/** This browser's own tables: those to carry on at, and every game that can be watched again. */

import { picture } from "../cards/marks.js";
import { address, ask } from "../host/host.js";
import { msg, t, worded } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { recall } from "../lib/memory.js";
import { dayOf, gameTitle } from "../lib/words.js";
import { replayLink } from "../stage/replay-link.js";
import { problemLine, waiting } from "../ui/feedback.js";
import { tryAgain } from "../ui/widgets.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { TableSummary } from "../protocol.js" */

const MOST_WITH_REPLAYS = 10;

export class MyGames {
  /** It has its height from the start, so that Play does not move under a finger. */
  carryOn = h("section", { class: "carry-on" });
  replays = h("section", { class: "replays" });

  constructor() {
    this.#load();
  }

  async #load() {
    const tables = Object.entries(recall().tables).flatMap(([code, { keys }]) =>
      (keys.host ? [keys.host] : Object.values(keys).slice(-1)).map((key) => ({ code, key })),
    );
    if (!tables.length) return;
    this.#shelve(t("home-carry-on"), waiting(msg("home-looking")));
    try {
      const known = await ask("known_tables", { tables });
      this.#show(known.tables, known.damaged);
    } catch (problem) {
      this.#shelve(
        t("home-carry-on"),
        tryAgain(problem, () => this.#load()),
      );
    }
  }

  /**
   * @param {string} title
   * @param {Child} content
   */
  #shelve(title, content) {
    fill(this.carryOn, h("h2", {}, title), content);
  }

  /**
   * @param {TableSummary[]} tables
   * @param {string[]} damaged
   */
  #show(tables, damaged) {
    const open = tables.filter(({ phase }) => phase !== "over");
    const rows = [
      ...[...open, ...tables.filter((table) => !open.includes(table))].map(tableRow),
      ...damaged.map((code) => h("li", {}, problemLine(msg("home-damaged", { code })))),
    ];
    if (!rows.length) return fill(this.carryOn);
    this.#shelve(open.length ? t("home-carry-on") : t("home-recent"), h("ul", {}, rows));
    const played = tables.filter((table) => finished(table).length).slice(0, MOST_WITH_REPLAYS);
    fill(
      this.replays,
      played.length > 0 && [h("h2", {}, t("home-replays")), h("ul", {}, played.map(replayRow))],
    );
  }
}

/** @param {TableSummary} table */
function tableRow(table) {
  const { code, game, phase, players, counts, round, headline } = table;
  const faces = players.map(({ animal }, at) =>
    h("span", { class: "held-by" }, picture(animal), h("b", {}, counts[at])),
  );
  const names = players.map(({ name }) => name);
  const state = headline ? worded(headline) : t("home-state", { phase, names, round });
  const when = h("small", {}, dayOf(table.played_at * 1000, true));
  return h(
    "li",
    {},
    h(
      "a",
      { href: address(`/t/${code}`), class: game },
      h("span", { class: "faces", "aria-hidden": true }, faces),
      h("span", {}, h("b", {}, gameTitle(game)), h("small", {}, state), when),
    ),
  );
}

/**
 * The numbers of a table's games that are over and still have a record.
 * @param {TableSummary} table
 */
function finished({ first_kept: first, number, phase }) {
  const last = phase === "playing" ? number - 1 : number;
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, at) => first + at);
}

/** @param {TableSummary} table */
function replayRow(table) {
  const names = table.players.map(({ name }) => name);
  return h(
    "li",
    { class: "row" },
    h("span", {}, t("home-table", { names, day: dayOf(table.played_at * 1000, true) })),
    finished(table).map((number) => replayLink(table.code, number)),
  );
}
