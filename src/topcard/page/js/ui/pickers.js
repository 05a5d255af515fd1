/** Choices that both the set-up page and a table offer: a team, an animal and the speed. */

import { picture } from "../cards/marks.js";
import { h } from "../lib/dom.js";
import { ANIMALS, capitalised, TEAM_PICTURES } from "../lib/words.js";
import { field, segments } from "./widgets.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Animal, Speed, Team } from "../protocol.js" */

/**
 * Team Sun or Team Moon.
 * @param {string} name
 * @param {Team} team
 * @param {((team: Team) => void) | false} choose
 */
export function teamChoice(name, team, choose) {
  const emblem = (/** @type {Team} */ each) =>
    h(
      "span",
      {
        class: "team-mark",
        role: "img",
        "aria-label": `Team ${capitalised(TEAM_PICTURES[each - 1])}`,
      },
      picture(TEAM_PICTURES[each - 1]),
    );
  if (!choose) return emblem(team);
  /** @type {[Team, Child][]} */
  const teams = [
    [1, emblem(1)],
    [2, emblem(2)],
  ];
  return segments(`Team of ${name}`, teams, team, choose);
}

/**
 * A big button for each animal that is free.
 * @param {Animal[]} taken
 * @param {(animal: Animal) => void} pick
 */
export function animalGrid(taken, pick) {
  const buttons = ANIMALS.map((animal) =>
    h(
      "button",
      {
        type: "button",
        disabled: taken.includes(animal),
        "data-keep": animal,
        onclick: () => pick(animal),
      },
      picture(animal),
      capitalised(animal),
    ),
  );
  return h("div", { class: "animals" }, buttons);
}

/**
 * @param {Speed} speed
 * @param {(speed: Speed) => void} choose
 */
export function speedChoice(speed, choose) {
  /** @type {[Speed, string][]} */
  const speeds = [
    ["slow", "Slow"],
    ["normal", "Normal"],
    ["fast", "Fast"],
  ];
  return field("Speed", "", segments("Speed", speeds, speed, choose));
}
