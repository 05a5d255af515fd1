/** Everything that happened, round by round, for settling arguments. */

import { fill, h } from "../lib/dom.js";
import { messageOf, openDialog } from "../ui/frame.js";
import { openRules } from "../ui/help.js";
import { button } from "../ui/widgets.js";

/** @import { GameName, RoundLog } from "../protocol.js" */

const ROUNDS_AT_A_TIME = 50;

/**
 * @param {GameName} game
 * @param {Promise<RoundLog[]> | RoundLog[]} log
 */
export async function openLog(game, log) {
  const list = h("div", { class: "log" });
  openDialog(
    "What happened",
    h(
      "div",
      { class: "row spread" },
      h("span", { class: "hint" }, "The latest round comes first."),
      button("Rules", () => openRules(game)),
    ),
    list,
  );
  try {
    const rounds = (await log).filter(({ lines }) => lines.length).reverse();
    if (rounds.length) showRounds(list, rounds);
    else fill(list, h("p", {}, "Nothing yet."));
  } catch (problem) {
    fill(list, h("p", { class: "problem" }, messageOf(problem)));
  }
}

/**
 * @param {HTMLElement} list
 * @param {RoundLog[]} rounds
 */
function showRounds(list, rounds) {
  for (const { round, lines } of rounds.slice(0, ROUNDS_AT_A_TIME)) {
    const told = lines.map((line) => h("li", {}, line));
    list.append(h("h3", {}, round ? `Round ${round}` : "The deal"), h("ol", {}, told));
  }
  if (rounds.length <= ROUNDS_AT_A_TIME) return;
  const more = button("Earlier rounds", () => {
    more.remove();
    showRounds(list, rounds.slice(ROUNDS_AT_A_TIME));
  });
  list.append(more);
}
