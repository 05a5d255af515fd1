/** What this browser remembers: its keys to tables and classes, and whether it has played yet. */

import { MOST_KEYS, MOST_KNOWN_TABLES } from "./limits.js";
import { Stored } from "./stored.js";

/** @import { GameChoice } from "../protocol.js" */

/** @typedef {Record<string, string>} Keys By owner: "host", "teacher", the animal of a seat, or "spare". */
/** @typedef {{key: string, at: number}} KnownClass */

/**
 * @typedef {object} Memory
 * @property {Record<string, {keys: Keys, at: number}>} tables
 * @property {Record<string, KnownClass>} classes
 * @property {boolean} hasPlayed
 * @property {string} [language] The page's, if one was chosen over the browser's.
 * @property {string[]} [explained] The topics of the tips that have been shown.
 * @property {Record<string, any>} [drafts] Set-ups, as setup/draft.js keeps them.
 * @property {Omit<GameChoice, "game"> & {isOwn: boolean}} [lastCards] As setup/last-cards.js does.
 */

/** @type {Stored<Memory>} */
const memory = new Stored("topcard");

/** @returns {Memory} */
export const recall = () => ({ tables: {}, classes: {}, hasPlayed: false, ...memory.read() });

/** @param {Partial<Memory>} change */
export function remember(change) {
  memory.write({ ...recall(), ...change });
}

/**
 * @param {string} code
 * @returns {Keys}
 */
export function keysTo(code) {
  return recall().tables[code]?.keys ?? {};
}

/**
 * As many of them as a table will look at.
 * @param {string} code
 */
export const allKeys = (code) => Object.values(keysTo(code)).slice(-MOST_KEYS);

/**
 * The table becomes the last to be dropped for want of room.
 * @param {string} code
 * @param {Partial<Keys>} [changed] A key that is undefined is forgotten.
 */
export function keepKeys(code, changed) {
  const merged = Object.entries({ ...keysTo(code), ...changed });
  const keys = /** @type {Keys} */ (Object.fromEntries(merged.filter(([, key]) => key)));
  const all = Object.entries({ ...recall().tables, [code]: { keys, at: Date.now() } });
  const tables = all.filter(([, table]) => Object.keys(table.keys).length);
  tables.sort(([, one], [, other]) => other.at - one.at);
  remember({ tables: Object.fromEntries(tables.slice(0, MOST_KNOWN_TABLES)) });
}

/** @param {string} code */
export function forgetTable(code) {
  const { [code]: _gone, ...tables } = recall().tables;
  remember({ tables });
}

/**
 * @param {string} id
 * @param {KnownClass | null} known Null forgets the class.
 */
export function keepClass(id, known) {
  const { [id]: _old, ...others } = recall().classes;
  remember({ classes: known ? { ...others, [id]: known } : others });
}
