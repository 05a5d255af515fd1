/** The classes that a teacher has sent to this device, the latest first. */

import { ask } from "../host/host.js";
import { randomId } from "../lib/players.js";

/** @import { AtRoster, GameChoice, Player } from "../protocol.js" */
/** @import { Invitation } from "./invitation.js" */

/**
 * @typedef {object} SentClass
 * @property {string} from The id of the teacher's roster.
 * @property {AtRoster} at This device's own copy, whose key opens only what was answered here.
 * @property {Player[]} players
 * @property {GameChoice} choice
 */

const NAME = "topcard-tablet";
const FORMAT = 1;

/** @returns {SentClass[]} */
export function sentClasses() {
  try {
    return JSON.parse(localStorage.getItem(NAME) ?? "{}").classes ?? [];
  } catch {
    return [];
  }
}

/**
 * @param {string} from
 * @param {SentClass[]} instead
 */
function replace(from, ...instead) {
  const classes = [...instead, ...sentClasses().filter((each) => each.from !== from)];
  if (classes.length) localStorage.setItem(NAME, JSON.stringify({ format: FORMAT, classes }));
  else localStorage.removeItem(NAME);
}

/** @param {Invitation} invitation */
export async function accept({ roster: from, players, erased, choice }) {
  const known = sentClasses().find((each) => each.from === from);
  const at = known?.at ?? { roster: randomId(), key: randomId(16) };
  const kept = await ask("keep_players", { ...at, players, erase: erased });
  replace(from, { from, at, players: kept.players, choice });
}

/** @param {SentClass} sent */
export async function removeClass({ from, at }) {
  await ask("erase_roster", at);
  replace(from);
}
