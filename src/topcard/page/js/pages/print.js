/** /print: a deck to print, from the set-up in the address. */

import { ask } from "../host/host.js";
import { msg } from "../lib/catalogue.js";
import { printPage } from "../print/page.js";
import { setupInAddress, usualChoice } from "../setup/draft.js";
import { usualSeats } from "../setup/people.js";
import { nameless } from "../setup/start.js";
import { mountPage } from "../ui/frame.js";

/** @type {import("../ui/router.js").Page} */
export async function showPrint(_name, signal) {
  const setup = setupInAddress() ?? { choice: usualChoice("vowels"), seats: usualSeats() };
  const deck = await ask("preview", nameless(setup));
  const { game, capitals = false } = setup.choice;
  if (!signal.aborted)
    mountPage(msg("home-print"), "printing", printPage(deck, { game, capitals }));
}
