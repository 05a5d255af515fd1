/** Everything that happened, round by round, for settling arguments. */

import { msg, t, worded } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { attempt, problemLine, waiting } from "../ui/feedback.js";
import { openDialog } from "../ui/frame.js";
import { openRules } from "../ui/help.js";
import { button } from "../ui/widgets.js";

/** @import { GameName, RoundLog } from "../protocol.js" */

const ROUNDS_AT_A_TIME = 50;

/**
 * @param {GameName} game
 * @param {Promise<RoundLog[]>} log
 */
export async function openLog(game, log) {
  const list = h("div", { class: "log" }, waiting(msg("ui-opening")));
  const problem = problemLine();
  openDialog(
    msg("stage-log-title"),
    h(
      "div",
      { class: "row spread" },
      h("span", { class: "hint" }, t("stage-log-order")),
      button(msg("stage-log-rules"), () => openRules(game)),
    ),
    problem,
    list,
  );
  await attempt(async () => {
    const rounds = (await log.finally(() => fill(list)))
      .filter(({ lines }) => lines.length)
      .reverse();
    if (rounds.length) showRounds(list, rounds);
    else fill(list, h("p", {}, t("stage-log-empty")));
  }, problem);
}

/**
 * @param {HTMLElement} list
 * @param {RoundLog[]} rounds
 */
function showRounds(list, rounds) {
  for (const { round, lines } of rounds.slice(0, ROUNDS_AT_A_TIME)) {
    const told = lines.map((line) => h("li", {}, worded(line)));
    list.append(
      h("h3", {}, round ? t("stage-round", { round }) : t("stage-log-deal")),
      h("ol", {}, told),
    );
  }
  if (rounds.length <= ROUNDS_AT_A_TIME) return;
  const more = button(msg("stage-log-earlier"), () => {
    more.remove();
    showRounds(list, rounds.slice(ROUNDS_AT_A_TIME));
  });
  list.append(more);
}
