/** /class/ID: a teacher's board. `#key=KEY` brings her key, and `#new` says it was just made. */

import { ClassBoard } from "../class/board.js";
import { ask, host, Refusal } from "../host/host.js";
import { msg, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { LONGEST_KEY } from "../lib/limits.js";
import { keepClass, recall } from "../lib/memory.js";
import { confirmFirst, mountPage, openDialog, showProblem } from "../ui/frame.js";
import { fragmentSetting, go, wipeFragment } from "../ui/router.js";

/** @type {import("../ui/router.js").Page} */
export async function showClass(id, signal) {
  const [brought, known] = [fragmentSetting("key"), recall().classes[id]];
  const open = async (/** @type {string} */ key) => ({
    key,
    board: await ask("class_board", { id, key: key.slice(0, LONGEST_KEY) }),
  });
  if (brought === null && !known) throw new Error(t("class-no-key"));
  let opened;
  for (const key of new Set([brought ?? known.key, known?.key ?? brought])) {
    opened ??= await open(key).catch(unlessNotFound);
  }
  if (signal.aborted) return;
  if (!opened) return showGone(id, Boolean(known));
  const { key, board } = opened;
  keepClass(id, { key, at: known?.at ?? Date.now() });
  const isNew = fragmentSetting("new") !== null;
  wipeFragment();

  const shown = new ClassBoard({ id, key }, board, signal);
  mountPage(msg("class-title"), "board", ...shown.parts);
  if (brought !== null && brought !== key) {
    openDialog(msg("invite-dead-title"), h("p", {}, t("class-dead-link")));
  }
  if (isNew && host.takesGuests) shown.offerLink();
}

/** @param {unknown} problem */
function unlessNotFound(problem) {
  if (problem instanceof Refusal && problem.id === "class-not-found") return undefined;
  throw problem;
}

/**
 * Its key is only forgotten when she says so: a server may yet be restored from a backup.
 * @param {string} id
 * @param {boolean} isKnown
 */
function showGone(id, isKnown) {
  showProblem(msg("class-not-found"));
  if (!isKnown) return;
  confirmFirst(msg("class-gone"), msg("class-gone-means"), msg("class-gone-forget"), () => {
    keepClass(id, null);
    go("/");
  });
}
