/** A class's tables: on the board as they get on, and on paper as cards to scan. */

import { picture } from "../cards/marks.js";
import { address, host } from "../host/host.js";
import { msg, t, worded } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { keepKeys } from "../lib/memory.js";
import { clockText } from "../lib/words.js";
import { qrCode } from "../ui/share.js";

/** @import { BoardSeat, BoardTable, TableSummary } from "../protocol.js" */

/** @type {Map<string, SVGElement>} A board is redrawn every second, and these never change. */
const codes = new Map();

/** @param {string} code */
function tableCode(code) {
  const made = codes.get(code) ?? qrCode(host.sharedLink(`/t/${code}`), msg("invite-qr", { code }));
  codes.set(code, made);
  return made.cloneNode(true);
}

/**
 * @param {BoardTable} table
 * @param {string} key The teacher's, which makes her the host at any table that she opens.
 */
export function tableCard({ number, code, summary, seats = [], stuck }, key) {
  const title = h(
    "a",
    {
      href: address(`/t/${code}`),
      "data-keep": code,
      onpointerdown: () => keepKeys(code, { teacher: key }),
      onclick: () => keepKeys(code, { teacher: key }),
    },
    t("class-table", { number }),
  );
  const counts = summary?.counts ?? [];
  const most = Math.max(1, ...counts);
  return h(
    "li",
    { "data-phase": stuck ? "stuck" : summary?.paused ? "paused" : summary?.phase },
    h(
      "div",
      {},
      h("h2", {}, title),
      h("p", { class: "code" }, code),
      summary && h("p", { class: "table-state" }, progressOf(summary, seats)),
    ),
    tableCode(code),
    stuck && h("p", { class: "stuck" }, picture("hourglass"), worded(stuck)),
    h(
      "ul",
      { class: "table-players" },
      seats.map((seat, place) => seatRow(seat, counts[place], most)),
    ),
  );
}

/**
 * @param {BoardSeat} seat
 * @param {number | undefined} cards
 * @param {number} most
 */
function seatRow({ name, animal, presence }, cards, most) {
  return h(
    "li",
    { class: presence },
    picture(presence === "computer" ? "robot" : animal),
    h("span", {}, worded(name)),
    presence === "here"
      ? h("i", { style: { "--share": (cards ?? 0) / most } })
      : h("em", {}, t(presence === "away" ? "class-away" : "class-computer")),
    h("b", {}, cards),
  );
}

/**
 * @param {TableSummary} table
 * @param {BoardSeat[]} seats
 */
function progressOf({ phase, paused, round, clock, headline }, seats) {
  if (headline) return worded(headline);
  if (phase === "lobby") {
    const count = seats.filter(({ presence }) => presence === "here").length;
    return count ? t("class-ready", { count }) : t("class-empty");
  }
  if (paused) return t("class-paused");
  if (!clock) return t("class-round", { round });
  return t("class-round-and-time", { round, time: clockText(clock.left_ms) });
}

/**
 * Only seen on paper: a card to cut out for each table.
 * @param {BoardTable[]} tables
 */
export function qrSheet(tables) {
  return tables.map(({ number, code }) =>
    h(
      "div",
      {},
      h("b", {}, t("class-card", { number })),
      tableCode(code),
      h("span", { class: "code" }, code),
      h("small", {}, host.sharedLink(`/t/${code}`)),
    ),
  );
}
