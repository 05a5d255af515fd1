/** /t/CODE: a table. `?watch` only watches, and `#key=OWNER:KEY` brings a seat or the host's part. */

import { msg, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { keepKeys } from "../lib/memory.js";
import { tryKey } from "../table/keys.js";
import { Room } from "../table/room.js";
import { openDialog } from "../ui/frame.js";
import { fragmentSetting, querySetting, wipeFragment } from "../ui/router.js";

/** @type {import("../ui/router.js").Page} */
export async function showTable(name, signal) {
  const code = name.toUpperCase();
  const brought = fragmentSetting("key");
  let isDead = false;
  if (brought !== null) {
    // The key stays in the address until the table has answered, so a reload can try it again.
    isDead = !(await tryKey(code, brought.split(":")[1] ?? ""));
    if (signal.aborted) return;
    wipeFragment();
  }
  keepKeys(code);
  new Room(code, querySetting("watch") !== null, signal);
  if (isDead) openDialog(msg("invite-dead-title"), h("p", {}, t("invite-dead")));
}
