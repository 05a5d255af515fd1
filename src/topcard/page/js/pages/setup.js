/** /new/GAME: set up a table; with `?class` a class; with `?table=CODE` that table's next game. */

import { findTable } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { setupInAddress, usualSetup } from "../setup/draft.js";
import { SetupForm } from "../setup/form.js";
import { SEAT_RANGE, seatsFor } from "../setup/seats.js";
import { mountPage } from "../ui/frame.js";
import { querySetting } from "../ui/router.js";

const USUAL_CLASS = { tables: 6, seats: 4 };

/** @type {import("../ui/router.js").Page} */
export async function showSetup(name, signal) {
  const code = querySetting("table") ?? undefined;
  const inClass = querySetting("class");
  const tables = inClass === null ? undefined : Number(inClass) || USUAL_CLASS.tables;
  const usual = usualSetup(name === "suits" ? "suits" : "vowels");
  if (tables) usual.seats = seatsFor([], USUAL_CLASS.seats, "open");
  if (code) {
    const { players } = await findTable(code);
    usual.seats = seatsFor([], Math.max(players.length, SEAT_RANGE[0]), "open");
  }
  if (signal.aborted) return;
  const title = tables ? "Set up a class" : code ? "Choose the next game" : "Set up a game";
  const form = new SetupForm(setupInAddress() ?? usual, { tables, code });
  mountPage(title, "setup", h("h1", {}, title), form.element);
}
