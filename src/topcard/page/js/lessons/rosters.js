/** The rosters that this device holds a key to: its family's, and those of classes. */

import { address, ask } from "../host/host.js";
import { recall } from "../lib/memory.js";
import { familyKey, forgetPlayer, keepPlayer, players } from "../lib/players.js";
import { sentClasses } from "./tablet-memory.js";

/** @import { AtRoster, RosterChange, Player } from "../protocol.js" */

/** @param {AtRoster} at */
const isFamily = (at) => at.roster === familyKey().roster;

/** The device's list is the family's true one, and the host may not have heard of it yet. */
export async function openFamily() {
  await ask("keep_players", { ...familyKey(), players: players() });
  return familyKey();
}

/**
 * @param {string} roster
 * @returns {AtRoster | undefined}
 */
export function taughtClass(roster) {
  const key = recall().classes[roster]?.key;
  return key ? { roster, key } : undefined;
}

/** @param {string} roster */
export const sentClass = (roster) => sentClasses().find(({ at }) => at.roster === roster)?.at;

/**
 * @param {AtRoster} at
 * @param {Pick<RosterChange, "players" | "erase">} change
 */
export async function changeRoster(at, change) {
  const kept = await ask("keep_players", { ...at, ...change });
  if (!isFamily(at)) return;
  const changed = kept.players.filter(({ id }) => change.players?.some((each) => each.id === id));
  for (const player of changed) keepPlayer(player);
  for (const id of kept.erased) forgetPlayer(id);
}

/**
 * @param {AtRoster} at
 * @param {Player} player
 */
export function albumAddress(at, { id }) {
  return address(isFamily(at) ? `/album/${id}` : `/album/${id}?class=${at.roster}`);
}
