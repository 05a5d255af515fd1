/** Turning a set-up into a table or a class. Each start gives the path to go to. */

import { ask } from "../host/host.js";
import { openTable } from "../host/opening.js";
import { allKeys, keepClass } from "../lib/memory.js";
import { keepSeated, ticketFor } from "../lib/players.js";
import { keepCards } from "./last-cards.js";
import { isVisitor, pickWhoPlays, playerAt } from "./people.js";

/** @import { Setup } from "../protocol.js" */

/**
 * The set-up with all that this device knows of its people written out, as a link needs it.
 * @param {Setup} setup
 * @returns {Setup}
 */
export function named(setup) {
  const seats = setup.seats.map((seat) => {
    const { name, level } = playerAt(seat);
    return seat.kind === "person" ? { ...seat, name, level } : seat;
  });
  return { ...setup, seats };
}

/**
 * What a preview or a forecast depends on, so that typing a name asks for neither.
 * @param {Setup} setup
 * @returns {Setup}
 */
export function nameless(setup) {
  return { ...setup, seats: setup.seats.map(({ kind, animal, team }) => ({ kind, animal, team })) };
}

/** @param {Setup} setup */
export async function startTable(setup) {
  const seated = setup.seats
    .filter((seat) => seat.kind === "person" && !isVisitor(seat))
    .map(playerAt);
  const seats = setup.seats.map(({ kind, animal, name, bot, team }) => {
    const player = seated.find((each) => each.animal === animal);
    return {
      kind,
      animal,
      bot,
      team,
      name: player?.name ?? name,
      ticket: player && ticketFor(player),
    };
  });
  const path = await openTable({ ...setup, seats });
  if (seated.length) keepSeated(seated);
  keepCards(setup.choice);
  pickWhoPlays(undefined);
  return path;
}

/**
 * @param {Setup} setup
 * @param {number} tables
 */
export async function startClass(setup, tables) {
  const { id, key } = await ask("open_class", { setup: nameless(setup), tables });
  keepClass(id, { key, at: Date.now() });
  return `/class/${id}#new`;
}

/**
 * @param {Setup} setup
 * @param {string} code
 */
export async function startOtherGame({ choice }, code) {
  await ask("choose_game", { code, keys: allKeys(code), choice });
  keepCards(choice);
  return `/t/${code}`;
}
