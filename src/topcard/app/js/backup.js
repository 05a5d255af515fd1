/** All that this device holds, as one file. None of it needs Python, which may be what is broken. */

import { Refusal } from "../../page/js/host/host.js";
import { msg } from "../../page/js/lib/catalogue.js";
import { adoptDeck, eraseDecks, readDecks } from "../../page/js/lib/shelf.js";
import { copyRemembered, remembered, rememberOnly } from "./remembered.js";
import { CLAIMS, Store, storageFault } from "./store.js";

/**
 * @typedef {object} Backup
 * @property {number} topcard_backup The number of its format.
 * @property {string} saved When, in ISO 8601.
 * @property {Record<string, string>} store The table's entries.
 * @property {Record<string, string>} page What the page keeps in localStorage.
 * @property {Awaited<ReturnType<typeof readDecks>>} decks
 */

const FORMAT = 1;
const LARGEST_MB = 200;

const store = new Store();

export async function makeBackup() {
  /** @type {Backup} */
  const backup = await explained(async () => ({
    topcard_backup: FORMAT,
    saved: new Date().toISOString(),
    store: Object.fromEntries(await store.under("")),
    page: remembered(),
    decks: await readDecks(),
  }));
  return { name: `topcard-${backup.saved.slice(0, 10)}.json`, text: JSON.stringify(backup) };
}

/**
 * @param {File} file
 * @returns {Promise<Backup>}
 */
export async function readBackup(file) {
  if (file.size > LARGEST_MB * 1e6) throw new Refusal(msg("app-backup-large", { mb: LARGEST_MB }));
  const backup = await new Response(file).json().catch(() => undefined);
  if (backup?.topcard_backup > FORMAT) throw new Refusal(msg("app-backup-newer"));
  const whole =
    backup?.topcard_backup === FORMAT &&
    !Number.isNaN(Date.parse(backup.saved)) &&
    [backup.store, backup.page].every(holdsText) &&
    Array.isArray(backup.decks) &&
    backup.decks.every(
      (/** @type {any} */ deck) =>
        holdsText({ name: deck?.name, csv: deck?.csv }) && holdsText(deck.recordings),
    );
  if (!whole) throw new Refusal(msg("app-backup-unreadable"));
  return backup;
}

/**
 * Put a backup in place of the device's games and players. Decks are only added.
 * @param {Backup} backup
 */
export function restore(backup) {
  return explained(async () => {
    for (const deck of backup.decks) await adoptDeck(deck);
    await replace(backup.store, backup.page);
  });
}

export function erase() {
  return explained(async () => {
    await replace({}, {});
    await eraseDecks();
  });
}

/**
 * If either kind of storage refuses, both are left as they were.
 * @param {Record<string, string>} entries
 * @param {Record<string, string>} page
 */
async function replace(entries, page) {
  const before = remembered();
  await store.claim();
  try {
    rememberOnly(page);
    await store.write([["", null], ...Object.entries(entries)]);
  } catch (error) {
    rememberOnly(before);
    throw error;
  } finally {
    // Every table that is running, here or in another tab, now remembers the wrong games.
    new BroadcastChannel(CLAIMS).postMessage("");
  }
  await copyRemembered();
}

/** @param {unknown} entries */
function holdsText(entries) {
  return (
    entries instanceof Object &&
    !Array.isArray(entries) &&
    Object.values(entries).every((text) => typeof text === "string")
  );
}

/** @type {<T>(work: () => Promise<T>) => Promise<T>} */
const explained = (work) =>
  work().catch((error) => {
    throw new Refusal(msg(storageFault(error)));
  });
