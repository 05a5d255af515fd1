/** This browser's keys to one table. None is kept under an owner's name until the table agrees. */

import { ask } from "../host/host.js";
import { randomId } from "../lib/ids.js";
import { LONGEST_KEY } from "../lib/limits.js";
import { keepKeys, keysTo } from "../lib/memory.js";

/** @import { Owner } from "../protocol.js" */

/**
 * A key that opens nothing yet. It is stored before it is sent, so a seat whose confirmation gets
 * lost is still this browser's, and asking again asks for the same seat.
 * @param {string} code
 */
export function spareKey(code) {
  const spare = keysTo(code).spare ?? randomId(18);
  keepKeys(code, { spare });
  return spare;
}

/**
 * @param {string} code
 * @param {Owner} owner
 * @param {string} key
 */
export function keepKey(code, owner, key) {
  const { spare } = keysTo(code);
  keepKeys(code, { [owner]: key, spare: spare === key ? undefined : spare });
}

/**
 * @param {string} code
 * @param {Owner | "spare"} owner
 */
export function forgetKey(code, owner) {
  keepKeys(code, { [owner]: undefined });
}

/**
 * Keep a key if it opens anything, and say whether it does.
 * @param {string} code
 * @param {string} key
 */
export async function tryKey(code, key) {
  const { owners } = await ask("check_keys", { code, keys: [key.slice(0, LONGEST_KEY)] });
  if (owners[0]) keepKey(code, owners[0], key);
  return Boolean(owners[0]);
}
