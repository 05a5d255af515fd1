/** How a finished game went: its standings, its chart, and the ways to its replay and record. */

import { picture } from "../cards/marks.js";
import { ask } from "../host/host.js";
import { msg, t, worded } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { chart } from "../stage/chart.js";
import { animalsOf, emblemOf, teamList } from "../stage/emblems.js";
import { replayLink } from "../stage/replay-link.js";
import { attempt, problemLine, waiting } from "../ui/feedback.js";
import { openDialog } from "../ui/frame.js";
import { button, chips, fold } from "../ui/widgets.js";

/** @import { GameUpdate, Outcome, Standing } from "../protocol.js" */
/** @import { TableLink } from "./link.js" */

/**
 * @param {GameUpdate} game
 * @param {Outcome} outcome
 * @param {TableLink} link
 */
export function openStandings(game, outcome, link) {
  const { code } = link;
  const { number } = game;
  const figure = h("div", { class: "ending-chart" }, waiting(msg("ui-opening")));
  const problem = problemLine();
  const titles = [t("ending-place"), t("ending-player"), t("ending-cards"), t("ending-wins")];
  const heads = titles.map((title) => h("th", { scope: "col" }, title));
  const rows = outcome.standings.map((standing) => row(game, standing, link));
  const save = async () => download(await ask("game_record", { code, number }));
  const tally = (link.table.tally ?? []).map((each) => msg("ending-tally-letter", { ...each }));
  openDialog(
    msg("ending-details"),
    h(
      "table",
      { class: "standings", "aria-label": t("ending-standings") },
      h("thead", {}, h("tr", {}, heads)),
      h("tbody", {}, rows),
    ),
    h("p", { class: "hint" }, worded(outcome.reason)),
    figure,
    tally.length > 0 && [h("h3", {}, t("ending-tally")), chips(tally)],
    problem,
    h(
      "div",
      { class: "row" },
      replayLink(code, number, t("ending-replay")),
      button(msg("ending-save"), save, { problem }),
    ),
    earlierGames(link, number),
  );
  attempt(async () => {
    const story = await ask("game_story", { code, number }).finally(() => fill(figure));
    fill(figure, chart(game, story.chart));
  }, problem);
}

/**
 * The way to the replay of each game before this one, the latest first.
 * @param {TableLink} link
 * @param {number} current
 */
export function earlierGames({ code, table }, current) {
  const links = Array.from({ length: current - table.first_kept }, (_, back) =>
    replayLink(code, current - 1 - back),
  );
  return links.length > 0 && fold(msg("ending-earlier"), h("div", { class: "row" }, links));
}

/**
 * @param {GameUpdate} game
 * @param {Standing} standing
 * @param {TableLink} link
 */
function row(game, { side, place, cards }, { table }) {
  const { name } = game.sides[side - 1];
  const animals = animalsOf(game, side);
  const wins = table.seats
    .filter(({ animal }) => animals.includes(animal))
    .map((seat) => seat.wins);
  const who = h(
    "span",
    { class: "standings-name" },
    picture(emblemOf(game, side)),
    h("span", {}, worded(name)),
  );
  return h(
    "tr",
    { class: `side-${side}` },
    h("td", {}, place),
    h("th", { scope: "row" }, who, teamList(game, side)),
    h("td", {}, cards),
    h("td", {}, Math.max(0, ...wins)),
  );
}
