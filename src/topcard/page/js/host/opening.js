/** Opening a table at which some people sit at this device. */

import { keepKeys } from "../lib/memory.js";
import { ask } from "./host.js";

/**
 * @param {import("../protocol.js").Setup} setup
 * @returns {Promise<string>} Its path, once its keys are kept.
 */
export async function openTable(setup) {
  const { code, keys } = await ask("open_table", setup);
  const here = setup.seats.filter(({ kind }) => kind === "person").map(({ animal }) => animal);
  keepKeys(code, Object.fromEntries(["host", ...here].map((owner, at) => [owner, keys[at]])));
  return `/t/${code}`;
}
