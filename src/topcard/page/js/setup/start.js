/** Turning a set-up into a table or a class, and going there. */

import { changeGame, openClass, openTable } from "../lib/api.js";
import { keepClass, keepKeys, keysTo } from "../lib/memory.js";
import { go } from "../ui/router.js";

/** @import { Setup } from "../protocol.js" */

let starting = false;

/**
 * A double tap on the start button must not open two tables.
 * @param {() => Promise<string>} open Gives the address to go to.
 */
async function once(open) {
  if (starting) return;
  starting = true;
  try {
    go(await open());
  } finally {
    starting = false;
  }
}

/** @param {Setup} setup */
export function startTable(setup) {
  return once(async () => {
    const { code, keys } = await openTable(setup);
    const here = setup.seats.filter(({ kind }) => kind === "person").map(({ animal }) => animal);
    keepKeys(code, Object.fromEntries(["host", ...here].map((owner, at) => [owner, keys[at]])));
    return `/t/${code}`;
  });
}

/**
 * @param {Setup} setup
 * @param {number} tables
 */
export function startClass(setup, tables) {
  return once(async () => {
    const { id, key } = await openClass({ setup, tables });
    keepClass(id, { key, setupLink: location.href, at: Date.now() });
    return `/class/${id}`;
  });
}

/**
 * @param {Setup} setup
 * @param {string} code
 */
export function startOtherGame(setup, code) {
  return once(async () => {
    await changeGame(code, keysTo(code).host, setup.choice);
    return `/t/${code}`;
  });
}
