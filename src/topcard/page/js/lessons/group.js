/** The report's small group to teach next. */

import { msg, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { playerName } from "../lib/players.js";
import { button } from "../ui/widgets.js";
import { playHere } from "./seating.js";

/** @import { AtRoster, GameChoice, Report } from "../protocol.js" */

const MINUTES = 10;

/**
 * @param {Report} report
 * @param {AtRoster} at
 * @param {(choice: GameChoice) => string} setupOf The address of the set-up page for a game.
 */
export function groupSection({ group, rows }, at, setupOf) {
  const heading = h("h2", {}, t("report-group"));
  if (!group) return h("section", {}, heading, h("p", {}, t("report-no-group")));
  const { sounds, deck, letters } = group;
  const members = rows.map((row) => row.player).filter(({ id }) => group.players.includes(id));
  const quoted = sounds.map((letter) => msg("report-letter", { letter }));
  /** @type {GameChoice} */
  const choice = {
    game: "vowels",
    deck: { name: deck ?? "", letters, full: true },
    options: { minutes: MINUTES, rescue: true },
    practice: true,
  };
  return h(
    "section",
    { class: "teach-next" },
    heading,
    h(
      "p",
      {},
      h("b", {}, t("report-group-line", { sounds: quoted, names: members.map(playerName) })),
    ),
    deck && [
      h("p", { class: "hint" }, t("report-group-letters", { letters: letters.join(", ") })),
      h(
        "div",
        { class: "row on-screen" },
        h("a", { href: setupOf(choice), class: "button primary" }, t("report-group-deck")),
        button(msg("report-group-play"), () => playHere(at, members, choice)),
      ),
    ],
  );
}
