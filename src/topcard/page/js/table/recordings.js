/** The recordings that came with a table's deck, for this device's voice. */

import { ask } from "../host/host.js";
import { useRecordings } from "../sound/clips.js";

/** @import { TableUpdate } from "../protocol.js" */

/**
 * @param {AbortSignal} left
 * @returns {(table: TableUpdate) => Promise<void>} Call it with every update.
 */
export function followRecordings(left) {
  let wanted = "";
  left.addEventListener("abort", () => useRecordings({}));
  return async ({ code, recorded }) => {
    if (recorded === wanted) return;
    wanted = recorded;
    useRecordings({});
    if (!recorded) return;
    const reply = await ask("recordings", { code }, left).catch(() => undefined);
    if (recorded !== wanted || left.aborted) return;
    // Without them the usual voice speaks, and the next update asks again.
    if (reply) useRecordings(reply.recordings);
    else wanted = "";
  };
}
