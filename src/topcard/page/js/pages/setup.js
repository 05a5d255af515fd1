/** /new/GAME: set up a table; with `?class` a class; with `?table=CODE` or `?board=ID`, a next game. */

import { worded } from "../lib/catalogue.js";
import { builtInDecks, declaredOptions } from "../lib/declared.js";
import { h } from "../lib/dom.js";
import { keptDecks } from "../lib/shelf.js";
import { setupInAddress } from "../setup/draft.js";
import { SetupForm } from "../setup/form.js";
import { forClass, forNextGame, forNextLesson, forTable } from "../setup/purposes.js";
import { mountPage } from "../ui/frame.js";
import { querySetting } from "../ui/router.js";

/** @param {import("../protocol.js").GameName} game */
function purposeHere(game) {
  const [code, tables, id] = ["table", "class", "board"].map(querySetting);
  if (id) return forNextLesson(game, id);
  if (code) return forNextGame(game, code);
  return tables === null ? forTable(game) : forClass(game, Number(tables));
}

/** @type {import("../ui/router.js").Page} */
export async function showSetup(name, signal) {
  const linked = setupInAddress();
  const [purpose, options, builtIn, kept] = await Promise.all([
    purposeHere(name === "suits" ? "suits" : "vowels"),
    declaredOptions(),
    builtInDecks(),
    keptDecks(),
  ]);
  if (signal.aborted) return;
  const { draft } = purpose;
  const { deck } = draft.choice;
  // A link keeps the deck that it had. A draft's may have been edited since.
  const csv = deck?.csv && kept.find(({ name }) => name === deck.name)?.csv;
  if (linked) draft.set({ speed: undefined, ...linked });
  else if (csv) draft.setChoice({ deck: { ...deck, csv } });
  const form = new SetupForm(purpose, { options, builtIn }, signal);
  mountPage(purpose.title, "setup", h("h1", {}, worded(purpose.title)), form.element);
}
