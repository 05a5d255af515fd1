/** /print: a deck to print, from the set-up in the address. */

import { preview } from "../lib/api.js";
import { printPage } from "../print/page.js";
import { setupInAddress, usualSetup } from "../setup/draft.js";
import { mountPage } from "../ui/frame.js";

/** @type {import("../ui/router.js").Page} */
export async function showPrint(_name, signal) {
  const setup = setupInAddress() ?? usualSetup("vowels");
  const deck = await preview(setup);
  const { game, capitals = false } = setup.choice;
  if (!signal.aborted) mountPage("Print a deck", "printing", printPage(deck, { game, capitals }));
}
