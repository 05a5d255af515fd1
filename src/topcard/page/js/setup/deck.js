/** Set-up: which deck, which of its letters, and a look at every card. */

import { cardFace } from "../cards/face.js";
import { deckAddress, readDeck } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { counted, GAME_TITLES } from "../lib/words.js";
import { messageOf } from "../ui/frame.js";
import { button, fileButton, segments } from "../ui/widgets.js";
import { addressOf } from "./draft.js";

/** @import { DeckChoice, GameName, Preview } from "../protocol.js" */
/** @import { Draft } from "./draft.js" */

/** @type {Record<GameName, [string, string][]>} */
const BUILT_IN = {
  vowels: [
    ["alphabet", "Alphabet"],
    ["classic", "Classic 52"],
  ],
  suits: [
    ["eight-suits", "Eight suits"],
    ["classic", "Classic 52"],
  ],
};
const OWN = "own";

export class DeckPicker {
  #choices = h("div", { class: "stacked" });
  #problem = h("p", { class: "problem", role: "alert" });
  #letters = h("div", { class: "letter-ticks" });
  #letterChoice = h(
    "details",
    {},
    h("summary", {}, "Tick the letters taught so far"),
    this.#letters,
  );
  #count = h("p", { class: "hint" });
  #cards = h("div", {
    class: "deck-preview",
    tabindex: 0,
    role: "group",
    "aria-label": "The cards",
  });
  element = h(
    "div",
    { class: "stacked" },
    this.#choices,
    this.#problem,
    this.#letterChoice,
    this.#count,
    this.#cards,
  );
  #drawnCards = "";

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    this.#letterChoice.open = Boolean(draft.deck.letters);
  }

  /** @param {Preview} [preview] */
  draw(preview) {
    const { deck, choice, setup } = this.draft;
    const builtIn = BUILT_IN[choice.game];
    /** @type {[string, string][]} */
    const decks = deck.csv ? [...builtIn, [OWN, "Your own"]] : builtIn;
    const chosen = deck.csv ? OWN : deck.name || builtIn[0][0];
    fill(
      this.#choices,
      segments("Deck", decks, chosen, (name) => this.#use({ name })),
      h(
        "div",
        { class: "row" },
        h(
          "a",
          { class: "button", href: deckAddress(choice.game), download: "" },
          "Download to edit",
        ),
        fileButton("Upload a deck", ".csv,.tsv,.txt,.xlsx", (file) => this.#upload(file)),
        h("a", { class: "button", href: addressOf("/print", setup) }, "Print"),
      ),
    );
    this.#letterChoice.hidden = !preview?.letters.length;
    if (!preview) return;
    this.#drawLetters(preview.letters);
    this.#drawCards(preview);
  }

  /** @param {string[]} all */
  #drawLetters(all) {
    const { deck } = this.draft;
    const ticked = deck.letters ?? all;
    const set = (/** @type {string[]} */ letters) =>
      this.draft.setChoice({
        deck: { ...deck, letters: letters.length < all.length ? letters : undefined },
      });
    const ticks = all.map((letter) =>
      h(
        "label",
        {},
        h("input", {
          type: "checkbox",
          checked: ticked.includes(letter),
          "data-keep": `letter ${letter}`,
          onchange: () => set(all.filter((each) => ticked.includes(each) !== (each === letter))),
        }),
        h("span", {}, letter),
      ),
    );
    fill(
      this.#letters,
      ticks,
      button("All", () => set(all)),
      button("Clear", () => set([])),
    );
  }

  /** @param {Preview} preview */
  #drawCards({ deck, cards, copies }) {
    const { capitals } = this.draft.choice;
    this.#count.textContent = `${deck}: ${counted(cards.length)}${copies > 1 ? ", used twice" : ""}.`;
    const state = JSON.stringify([cards, capitals]);
    if (state === this.#drawnCards) return;
    this.#drawnCards = state;
    const faces = new Map(cards.map((face) => [face.id, face]));
    fill(
      this.#cards,
      [...faces.values()].map((face) => cardFace(face, { capitals })),
    );
  }

  /** @param {File} file */
  async #upload(file) {
    try {
      const { game, name, csv } = await readDeck(file);
      if (game !== this.draft.choice.game) {
        throw new Error(`${file.name} is a deck for ${GAME_TITLES[game]}. Choose that game first.`);
      }
      this.#use({ name, csv });
    } catch (problem) {
      this.#problem.textContent = messageOf(problem);
    }
  }

  /** @param {DeckChoice} deck */
  #use(deck) {
    this.#problem.textContent = "";
    // A named Suit of Power may not be in the new deck.
    const { options } = this.draft;
    this.draft.setChoice({
      deck,
      options: { ...options, power: options.power ? "random" : undefined },
    });
  }
}
