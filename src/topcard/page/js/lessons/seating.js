/** A game on this device for some of a roster's children. */

import { openTable } from "../host/opening.js";
import { withOpponent } from "../lib/players.js";
import { goAfter } from "../ui/router.js";

/** @import { AtRoster, GameChoice, Player, SeatChoice } from "../protocol.js" */

/**
 * @param {AtRoster} at
 * @param {Player[]} players
 * @param {Player[]} listed Everyone on the roster.
 * @param {GameChoice} choice
 */
export function playHere(at, players, listed, choice) {
  /** @type {SeatChoice[]} */
  const seats = players.map((player) => {
    const { animal, name } = player;
    return { kind: "person", animal, name, ticket: { ...at, player } };
  });
  return goAfter(() => openTable({ choice, seats: withOpponent(seats, listed) }));
}
