/** The report's children by sounds, and the letters that they mix up. */

import { msg, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { playerName } from "../lib/players.js";
import { byChild, figures, legend, mark } from "./marks.js";
import { tag } from "./portraits.js";

/** @import { Cell, MixUp, Player, Report, Row } from "../protocol.js" */

/** As many as fit across an upright page. */
const MOST_COLUMNS = 14;

/**
 * @param {Report} report
 * @param {(player: Player) => void} open
 */
export function soundsSection({ sounds, not_met, rows }, open) {
  const tables = Math.ceil(sounds.length / MOST_COLUMNS) || 1;
  const across = Math.ceil(sounds.length / tables);
  const parts = Array.from({ length: tables }, (_, at) =>
    sounds.slice(at * across, (at + 1) * across),
  );
  const hint = (/** @type {string} */ words) => h("p", { class: "hint" }, words);
  return h(
    "section",
    {},
    h("h2", {}, t("report-sounds")),
    legend(),
    hint(t("report-counts")),
    h("p", { class: "hint on-screen" }, t("report-change-hint")),
    parts.map((part, at) =>
      byChild(
        [t("report-sounds"), ...part].join(" "),
        part.map((sound) => h("b", { class: "sound" }, sound)),
        rows.map((row) => [child(row, at, open), part.map((sound) => cell(row.cells[sound]))]),
      ),
    ),
    sounds.length > 0 &&
      not_met.length > 0 &&
      h("p", {}, t("report-nobody-met", { sounds: not_met.join(", ") })),
    hint(t("report-rule")),
    rows.some((row) => row.vowels_only) && hint(t("report-vowels-only-note")),
  );
}

/**
 * @param {Row} row
 * @param {number} table
 * @param {(player: Player) => void} open
 */
function child({ player, vowels_only }, table, open) {
  const props = { type: "button", "aria-haspopup": "dialog", "data-keep": `${player.id} ${table}` };
  return h(
    "button",
    { ...props, onclick: () => open(player) },
    tag(player),
    vowels_only && h("small", {}, t("report-vowels-only")),
  );
}

/** @param {Cell | undefined} found */
function cell(found) {
  if (!found?.grasp) return h("td", {}, figures(t("report-not-met"), mark("not-met")));
  const { grasp, right, asked } = found;
  const sentence = t("report-cell", { grasp: t(`report-${grasp}`), right, asked });
  const count = h("small", {}, t("report-fraction", { right, asked }));
  return h("td", { class: grasp }, figures(sentence, mark(grasp), count));
}

/** @param {Report} report */
export function mixUpsSection({ rows }) {
  /** @type {Map<string, {one: string, other: string, lines: string[]}>} */
  const pairs = new Map();
  for (const { player, mix_ups } of rows) {
    for (const mixUp of mix_ups) {
      const [one, other] = [mixUp.sound, mixUp.chosen].sort();
      const pair = pairs.get(`${one} ${other}`) ?? { one, other, lines: [] };
      pair.lines.push(
        t("report-mix-up-of", { name: playerName(player), mistakes: mistakes(mixUp) }),
      );
      pairs.set(`${one} ${other}`, pair);
    }
  }
  const items = [...pairs.values()]
    .sort((first, second) => second.lines.length - first.lines.length)
    .map(({ one, other, lines }) =>
      h(
        "li",
        {},
        h("h3", {}, t("report-pair", { one, other })),
        lines.map((line) => h("p", {}, line)),
      ),
    );
  return h(
    "section",
    {},
    h("h2", {}, t("report-mix-ups")),
    items.length ? h("ul", { class: "mix-ups" }, items) : h("p", {}, t("report-no-mix-ups")),
  );
}

/** @param {MixUp} mixUp */
function mistakes({ sound, chosen, times, times_back }) {
  const back = { sound: chosen, chosen: sound, times: times_back };
  return [{ sound, chosen, times }, back]
    .filter((each) => each.times)
    .map((each) => msg("report-mix-up", each));
}
