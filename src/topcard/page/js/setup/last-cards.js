/** The deck, Practice and Capitals that Vowel War was last started with, which Play keeps to. */

import { recall, remember } from "../lib/memory.js";
import { keptDecks } from "../lib/shelf.js";
import { usualChoice } from "./draft.js";

/** @import { GameChoice } from "../protocol.js" */

/** @param {GameChoice} choice What a game has just been started with. */
export function keepCards({ game, deck = {}, practice, capitals }) {
  if (game !== "vowels") return;
  const { name = "alphabet", csv, letters, full } = deck;
  // The usual deck is not kept, so that it goes on following the page's language.
  const isUsual = !csv && !letters && name === (usualChoice(game).deck?.name ?? "alphabet");
  const kept = { practice, capitals, deck: isUsual ? undefined : { name, letters, full } };
  const differs = practice || capitals || !isUsual;
  remember({ lastCards: differs ? { ...kept, isOwn: Boolean(csv) } : undefined });
}

/**
 * The usual Vowel War with those cards. A deck of one's own is as it now is, if it is still here.
 * @returns {Promise<GameChoice>}
 */
export async function lastCards() {
  const { isOwn, deck, practice, capitals } = recall().lastCards ?? {};
  const choice = { ...usualChoice("vowels"), practice, capitals };
  if (!isOwn) return deck ? { ...choice, deck } : choice;
  const own = (await keptDecks()).find(({ name, csv }) => name === deck?.name && csv);
  if (!own) return choice;
  return { ...choice, deck: { ...deck, csv: own.csv, recordings: own.recordings } };
}
