/** /t/CODE: a table. `?watch` only watches, and `#key=OWNER:KEY` recovers a seat or the host. */

import { keepKeys } from "../lib/memory.js";
import { Room } from "../table/room.js";
import { querySetting, takeKeyFromAddress } from "../ui/router.js";

/** @type {import("../ui/router.js").Page} */
export function showTable(name, signal) {
  const code = name.toUpperCase();
  const [owner, key] = takeKeyFromAddress()?.split(":") ?? [];
  if (key) keepKeys(code, { [owner]: key });
  new Room(code, querySetting("watch") !== null, signal);
}
