/** The classes that a teacher has sent to this device, the latest first. */

import { ask } from "../host/host.js";
import { t } from "../lib/catalogue.js";
import { randomId } from "../lib/ids.js";
import { Stored } from "../lib/stored.js";

/** @import { AtRoster, GameChoice, Player } from "../protocol.js" */
/** @import { Invitation } from "./invitation.js" */

/**
 * @typedef {object} SentClass
 * @property {string} from The id of the teacher's roster.
 * @property {AtRoster} at This device's own copy, whose key opens only what was answered here.
 * @property {Player[]} players
 * @property {GameChoice} choice
 */

const FORMAT = 1;

/** @type {Stored<{format: number, classes: SentClass[]}>} */
const stored = new Stored("topcard-tablet", FORMAT);

export const sentClasses = () => stored.read()?.classes ?? [];

/**
 * @param {string} from
 * @param {SentClass[]} instead
 */
function replace(from, ...instead) {
  const classes = [...instead, ...sentClasses().filter((each) => each.from !== from)];
  const isKept = stored.write(classes.length ? { format: FORMAT, classes } : undefined);
  if (!isKept) throw new Error(t("tablet-not-kept"));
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
