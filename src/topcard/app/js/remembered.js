/**
 * What the page keeps in localStorage, such as its keys to tables.
 *
 * A browser writes that to the disk seconds later, or never if it is killed first. The game would
 * be saved with nobody able to open it, so a copy goes into IndexedDB, which does not wait.
 */

import { Store } from "./store.js";

const COUNT = "topcard-copies";

const store = new Store();

/** Other sites may share this origin, as a person's projects do on GitHub Pages. */
const isOurs = (/** @type {string} */ key) => key.startsWith("topcard") && key !== COUNT;

export function remembered() {
  return Object.fromEntries(Object.entries(localStorage).filter(([key]) => isOurs(key)));
}

/** @param {Record<string, string>} entries */
export function rememberOnly(entries) {
  for (const key of Object.keys(remembered())) localStorage.removeItem(key);
  for (const key of Object.keys(entries).filter(isOurs)) localStorage.setItem(key, entries[key]);
}

export async function copyRemembered() {
  const count = copiesMade() + 1;
  localStorage.setItem(COUNT, String(count));
  await store.keepCopy({ count, entries: remembered() });
}

/** Writes reach the disk in order. So if the count has fallen behind, the copy is the newer. */
export async function recoverRemembered() {
  const copy = await store.copy();
  if (!copy || copy.count <= copiesMade()) return;
  rememberOnly(copy.entries);
  localStorage.setItem(COUNT, String(copy.count));
}

function copiesMade() {
  return Number(localStorage.getItem(COUNT)) || 0;
}
