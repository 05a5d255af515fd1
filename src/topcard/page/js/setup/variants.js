/** Set-up: the limit, and each game's variants with a line that explains it. */

import { h } from "../lib/dom.js";
import { capitalised } from "../lib/words.js";
import { field, segments, stepper, toggle } from "../ui/widgets.js";
import { USUAL_MINUTES, USUAL_ROUNDS } from "./draft.js";
import { seatsFor } from "./seats.js";

/** @import { Options, Pickup } from "../protocol.js" */
/** @import { Draft } from "./draft.js" */

const TEAM_SEATS = 4;

/** @param {Draft} draft */
export function limitChoice(draft) {
  const { rounds, minutes, quick } = draft.options;
  /** @type {Record<string, Options>} */
  const limits = {
    Time: { minutes: USUAL_MINUTES },
    Rounds: { rounds: USUAL_ROUNDS },
    ...(draft.choice.game === "suits" && { "Quick War": { quick: true } }),
    None: {},
  };
  const chosen = quick ? "Quick War" : minutes ? "Time" : rounds ? "Rounds" : "None";
  const choose = (/** @type {string} */ name) =>
    draft.setOptions({ rounds: undefined, minutes: undefined, quick: undefined, ...limits[name] });
  const mostCards = "Then whoever holds the most cards wins.";
  return [
    segments(
      "Limit",
      Object.keys(limits).map((name) => [name, name]),
      chosen,
      choose,
    ),
    minutes &&
      field(
        "Minutes",
        mostCards,
        stepper("Minutes", minutes, [1, 180], (minutes) => draft.setOptions({ minutes })),
      ),
    rounds &&
      field(
        "Rounds",
        mostCards,
        stepper("Rounds", rounds, [1, 9999], (rounds) => draft.setOptions({ rounds })),
      ),
    quick && h("p", { class: "hint" }, `Just 15 rounds. ${mostCards}`),
    chosen === "None" && h("p", { class: "hint" }, "Play on until one player has all the cards."),
  ];
}

/**
 * @param {Draft} draft
 * @param {string[]} suits Those of the chosen deck.
 */
export function variantChoices(draft, suits) {
  return draft.choice.game === "vowels" ? vowelVariants(draft) : suitVariants(draft, suits);
}

/**
 * @param {Draft} draft
 * @param {"rescue" | "double" | "actions" | "hands"} option
 * @param {string} title
 * @param {string} explanation
 */
function optionToggle(draft, option, title, explanation) {
  const set = (/** @type {boolean} */ on) => draft.setOptions({ [option]: on || undefined });
  return toggle(title, explanation, Boolean(draft.options[option]), set);
}

/** @param {Draft} draft */
function vowelVariants(draft) {
  const { practice = false, capitals = false } = draft.choice;
  /** @type {[number, string][]} */
  const decks = [
    [0, "Auto"],
    [1, "One"],
    [2, "Two"],
  ];
  const setCopies = (/** @type {number} */ copies) =>
    draft.setOptions({ copies: copies || undefined });
  return [
    optionToggle(
      draft,
      "rescue",
      "Rescue",
      "Nobody sits out: whoever runs out gets a few of the leader’s cards.",
    ),
    toggle(
      "Practice",
      "Answer a question about each card you turn. A miss costs nothing.",
      practice,
      (practice) => draft.setChoice({ practice }),
    ),
    toggle("Capitals too", "Cards show “Aa” instead of “a”.", capitals, (capitals) =>
      draft.setChoice({ capitals }),
    ),
    field(
      "Decks",
      "Auto is two decks from four players up.",
      segments("Decks", decks, draft.options.copies ?? 0, setCopies),
    ),
  ];
}

/**
 * @param {Draft} draft
 * @param {string[]} suits
 */
function suitVariants(draft, suits) {
  const { power, teams = false } = draft.options;
  const setPower = (/** @type {boolean} */ on) =>
    draft.setOptions({ power: on ? "random" : undefined });
  const setTeams = (/** @type {boolean} */ on) => {
    const { seats } = draft.setup;
    const enough = Math.max(seats.length, on ? TEAM_SEATS : 0);
    draft.set({ seats: seatsFor(seats, enough, seats[seats.length - 1].kind) });
    draft.setOptions({ teams: on || undefined });
  };
  const suit = h(
    "select",
    {
      "aria-label": "Which suit",
      "data-keep": "power",
      onchange: () => draft.setOptions({ power: suit.value }),
    },
    ["random", ...suits].map((value) =>
      h("option", { value, selected: value === power }, capitalised(value)),
    ),
  );
  return [
    toggle(
      "Suit of Power",
      "One suit beats all the others, whatever the numbers.",
      Boolean(power),
      setPower,
    ),
    power && field("Which suit", "", suit),
    optionToggle(
      draft,
      "double",
      "Double Battle",
      "Everyone shows two cards, and the best total wins.",
    ),
    optionToggle(
      draft,
      "actions",
      "Action War",
      "Cards with an icon Swap a card, Skip a player or Dump three.",
    ),
    optionToggle(draft, "hands", "Hands", "Hold three secret cards, and choose which to play."),
    toggle(
      "Team War",
      "Two teams, each sharing one deck and one hand. For 4 to 6.",
      teams,
      setTeams,
    ),
    houseRules(draft),
  ];
}

/** @param {Draft} draft */
function houseRules(draft) {
  const { down = 2, pickup = "shuffled" } = draft.options;
  /** @type {[Pickup, string][]} */
  const pickups = [
    ["shuffled", "Mixed"],
    ["table", "As laid"],
    ["winner-first", "Winner first"],
  ];
  return [
    field(
      "Face-down cards",
      "How many each side stakes in a War.",
      segments(
        "Face-down cards",
        [0, 1, 2, 3].map((count) => [count, count]),
        down,
        (down) => draft.setOptions({ down }),
      ),
    ),
    field(
      "Picking up",
      "The order in which a pot goes under the winner’s deck.",
      segments("Picking up", pickups, pickup, (pickup) => draft.setOptions({ pickup })),
    ),
  ];
}
