/** /class/ID: a teacher's board. `#key=KEY` brings her key, and `#new` says it was just made. */

import { ClassBoard } from "../class/board.js";
import { ask, host, Refusal } from "../host/host.js";
import { msg, t } from "../lib/catalogue.js";
import { LONGEST_KEY } from "../lib/limits.js";
import { keepClass, recall } from "../lib/memory.js";
import { notify } from "../ui/feedback.js";
import { mountPage } from "../ui/frame.js";
import { fragmentSetting, wipeFragment } from "../ui/router.js";

/** @type {import("../ui/router.js").Page} */
export async function showClass(id, signal) {
  const [brought, known] = [fragmentSetting("key"), recall().classes[id]];
  const open = async (/** @type {string} */ key) => ({
    key,
    board: await ask("class_board", { id, key: key.slice(0, LONGEST_KEY) }),
  });
  if (brought === null && !known) throw new Error(t("class-no-key"));
  const { key, board } = await open(brought ?? known.key).catch((problem) => {
    if (known && problem instanceof Refusal && problem.id === "class-not-found") {
      return open(known.key);
    }
    throw problem;
  });
  if (signal.aborted) return;
  keepClass(id, { key, at: known?.at ?? Date.now() });
  const isNew = fragmentSetting("new") !== null;
  wipeFragment();

  const shown = new ClassBoard({ id, key }, board, signal);
  mountPage(msg("class-title"), "board", ...shown.parts);
  if (brought !== null && brought !== key) notify(msg("class-dead-link"));
  if (isNew && host.takesGuests) shown.offerLink();
}
