/** The report's small group to teach next. */

import { address } from "../host/host.js";
import { msg, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { playerName, withOpponent } from "../lib/players.js";
import { button } from "../ui/widgets.js";
import { playHere } from "./seating.js";

/** @import { AtRoster, GameChoice, Report, Setup } from "../protocol.js" */

const MINUTES = 10;

/**
 * @param {Report} report
 * @param {AtRoster} at
 * @param {(setup: Setup) => string} setupOf The path of the set-up page for a game.
 */
export function groupSection({ group, rows }, at, setupOf) {
  const heading = h("h2", {}, t("report-group"));
  if (!group) return h("section", {}, heading, h("p", {}, t("report-no-group")));
  const { sounds, deck, letters } = group;
  const listed = rows.map((row) => row.player);
  const members = listed.filter(({ id }) => group.players.includes(id));
  const quoted = sounds.map((letter) => msg("report-letter", { letter }));
  /** @type {GameChoice} */
  const choice = {
    game: "vowels",
    deck: { name: deck ?? "", letters, full: true },
    options: { minutes: MINUTES, rescue: true },
    practice: true,
  };
  const seats = withOpponent(
    members.map(({ animal }) => ({ kind: "person", animal })),
    listed,
  );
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
        h(
          "a",
          { href: address(setupOf({ choice, seats })), class: "button primary" },
          t("report-group-deck"),
        ),
        button(msg("report-group-play"), () => playHere(at, members, listed, choice)),
      ),
    ],
  );
}
