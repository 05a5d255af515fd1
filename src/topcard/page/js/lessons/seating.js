/** A game on this device for some of a roster's children. */

import { openTable } from "../host/opening.js";
import { USUAL_BOT } from "../lib/players.js";
import { ANIMALS } from "../lib/words.js";
import { goAfter } from "../ui/router.js";

/** @import { AtRoster, GameChoice, Player, SeatChoice } from "../protocol.js" */

/**
 * A child who is alone plays the computer.
 * @param {AtRoster} at
 * @param {Player[]} players
 * @param {GameChoice} choice
 */
export function playHere(at, players, choice) {
  /** @type {SeatChoice[]} */
  const seats = players.map((player) => {
    const { animal, name } = player;
    return { kind: "person", animal, name, ticket: { ...at, player } };
  });
  const spare = ANIMALS.find((animal) => animal !== players[0].animal) ?? "owl";
  if (seats.length === 1) seats.push({ kind: "computer", animal: spare, bot: USUAL_BOT });
  return goAfter(() => openTable({ choice, seats }));
}
