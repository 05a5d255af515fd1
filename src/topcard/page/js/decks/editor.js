/** The deck editor. What is typed is kept at once, and checked by the reader of deck files. */

import { cardFace } from "../cards/face.js";
import { ask } from "../host/host.js";
import { msg, nameOfLanguage, pageLanguage, t } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { DECK_FORMAT, freeName, keepDeck, keptDecks, LONGEST_DECK_NAME } from "../lib/shelf.js";
import { attempt, messageOf, problemLine } from "../ui/feedback.js";
import { openDialog } from "../ui/frame.js";
import { button, dropDown } from "../ui/widgets.js";
import { labelled, rowFields, textField } from "./fields.js";
import { Recordings } from "./recordings.js";
import { warningList } from "./warnings.js";

/** @import { BuiltIn } from "../lib/declared.js" */
/** @import { KeptDeck } from "../lib/shelf.js" */
/** @import { DeckRow, Face, GameChoice, Sheet } from "../protocol.js" */

const SETTLE_MS = 250;
const LANGUAGES = "en es ar cy de el fr ga he hi it nl pl pt ru sv tr uk vi".split(" ");

/**
 * @param {KeptDeck | GameChoice | undefined} from A kept deck is changed, and any other is copied.
 * @param {BuiltIn} builtIn
 * @param {(deck: KeptDeck | undefined) => unknown} closed Given the deck, if anything was changed.
 */
export async function openEditor(from, builtIn, closed) {
  const own = from && "format" in from ? from : undefined;
  const others = (await keptDecks()).filter(({ name }) => name !== own?.name);
  const choice = own ? { game: own.game, deck: { name: own.name, csv: own.csv } } : from;
  const blank = { language: pageLanguage(), rows: [{}] };
  const sheet = own?.unfinished ?? (choice ? (await ask("describe_deck", choice)).sheet : blank);
  const name = freeName(t("editor-my-deck"), others);
  const deck = own ?? { format: DECK_FORMAT, name, game: "vowels", csv: "", recordings: {} };
  new Editor(structuredClone(deck), structuredClone(sheet), others, builtIn, closed);
}

/** @param {DeckRow} row */
function isBlank(row) {
  return !Object.values(row).some(Boolean);
}

class Editor {
  #strip = h("div", { class: "editor-strip", role: "group", "aria-label": t("editor-rows") });
  #cards = h("div", { class: "editor-cards" });
  #fields = h("div", { class: "editor-fields" });
  #count = h("p", { class: "hint", role: "status" });
  #warnings = h("div", { class: "warnings" });
  #problem = problemLine();
  #at = 0;
  /** @type {Face[]} As last read, for what a row leaves to the reader: its pay and its sound. */
  #read = [];
  /** @type {{at: number, row: DeckRow}[]} Removed since the editor was opened, the latest last. */
  #removed = [];
  #version = 0;
  #changed = false;
  #saving = Promise.resolve(true);

  /**
   * @param {KeptDeck} deck
   * @param {Sheet} sheet
   * @param {KeptDeck[]} others
   * @param {BuiltIn} builtIn
   * @param {(deck: KeptDeck | undefined) => unknown} closed
   */
  constructor(deck, sheet, others, builtIn, closed) {
    this.deck = deck;
    this.sheet = sheet;
    this.pictures = builtIn.pictures;
    this.keptAs = deck.name;
    this.recordings = new Recordings(deck.recordings, () => this.#edited());
    const rename = (/** @type {string} */ typed) => {
      deck.name = freeName(typed.trim() || t("editor-my-deck"), others);
      this.#edited();
    };
    const done = async () => (await this.#check()) && dialog.close();
    const dialog = openDialog(
      msg("editor-title"),
      h(
        "div",
        { class: "editor-head" },
        labelled(t("editor-name"), textField(deck.name, LONGEST_DECK_NAME, rename)),
        labelled(t("editor-language"), this.#languageMenu()),
      ),
      this.#strip,
      h("div", { class: "editor-row" }, this.#cards, this.#fields),
      this.recordings.element,
      this.#warnings,
      h(
        "div",
        { class: "editor-foot" },
        this.#problem,
        this.#count,
        button(msg("editor-add"), () => this.#add(), { icon: "plus" }),
        button(msg("editor-done"), done, { look: "primary" }),
      ),
    );
    dialog.classList.add("editor");
    dialog.addEventListener("close", async () => {
      this.recordings.stop();
      if (this.#changed && (await this.#check())) {
        this.recordings.keepOnly(this.#read);
        await this.#save();
      }
      await closed(this.#changed ? deck : undefined);
    });
    this.#drawStrip();
    this.#select(0);
    if (sheet.rows.some(({ letter }) => letter)) this.#check();
  }

  #languageMenu() {
    const language = this.sheet.language || "en";
    const codes = [...new Set([...LANGUAGES, language])];
    return dropDown(
      msg("editor-language"),
      codes.map((code) => [code, nameOfLanguage(code)]),
      language,
      (code) => {
        this.sheet.language = code;
        this.#edited();
      },
    );
  }

  /**
   * A row's letter card, and its picture card if it has a word.
   * @param {DeckRow} row
   * @returns {Face[]}
   */
  #facesOf(row) {
    const { language } = this.sheet;
    const letter = (row.letter ?? "").trim().toLocaleLowerCase(language || "en");
    const read = this.#read.find((face) => face.letter === letter);
    const pay = row.pay ? Number(row.pay) : read?.pay;
    const sound = read ? read.sound : letter;
    const plain = {
      id: "",
      title: msg("editor-card", { text: letter }),
      letter,
      pay,
      language,
      sound,
    };
    const [word, saying] = [row.word, row.saying].map((text) => text?.trim().replace(/\s+/g, " "));
    return word
      ? [
          plain,
          {
            ...plain,
            title: msg("editor-card", { text: word }),
            word,
            saying,
            picture: row.picture,
          },
        ]
      : [plain];
  }

  #drawStrip() {
    const thumbnail = (/** @type {DeckRow} */ row, /** @type {number} */ at) => {
      const props = {
        type: "button",
        "aria-label": t("editor-row", { number: at + 1, letter: row.letter ?? "" }),
        "aria-pressed": at === this.#at,
        "data-keep": `row ${at}`,
        onclick: () => this.#select(at),
      };
      const face = this.#facesOf(row).slice(-1)[0];
      return h("button", props, cardFace(face), at + 1);
    };
    fill(this.#strip, this.sheet.rows.map(thumbnail));
  }

  #drawCards() {
    const faces = this.#facesOf(this.sheet.rows[this.#at]);
    fill(
      this.#cards,
      faces.map((face) => cardFace(face)),
    );
    this.recordings.show(faces.slice(-1)[0]);
  }

  /** @param {number} at */
  #select(at) {
    const { rows } = this.sheet;
    const offer = this.#removed.length;
    this.#at = at;
    fill(
      this.#fields,
      rowFields(rows[at], this.pictures, () => this.#edited()),
      button(msg("editor-remove"), () => this.#remove(), { look: "danger", offer }),
      offer > 0 && button(msg("editor-put-back"), () => this.#putBack(), { offer }),
    );
    this.#drawStrip();
    this.#drawCards();
    this.#strip.children[at].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #add() {
    const { rows } = this.sheet;
    if (!isBlank(rows[rows.length - 1])) rows.push({});
    this.#select(rows.length - 1);
    this.#fields.querySelector("input")?.focus();
  }

  #remove() {
    const { rows } = this.sheet;
    this.#removed.push({ at: this.#at, row: rows.splice(this.#at, 1)[0] });
    if (!rows.length) rows.push({});
    this.#select(Math.min(this.#at, rows.length - 1));
    // On a phone, the way back would be under the editor's foot.
    this.#fields.lastElementChild?.scrollIntoView({ block: "nearest" });
    this.#edited();
  }

  #putBack() {
    const last = this.#removed.pop();
    if (!last) return;
    const { rows } = this.sheet;
    if (rows.every(isBlank)) rows.length = 0;
    rows.splice(last.at, 0, last.row);
    this.#select(rows.indexOf(last.row));
    this.#edited();
  }

  #edited() {
    const version = ++this.#version;
    this.#changed = true;
    this.deck.unfinished = this.sheet;
    this.#drawCards();
    this.#save();
    setTimeout(() => version === this.#version && this.#check(), SETTLE_MS);
  }

  #save() {
    const save = async () => {
      const { name } = this.deck;
      await keepDeck(this.deck, this.keptAs);
      this.keptAs = name;
    };
    this.#saving = this.#saving.then(() => attempt(save));
    return this.#saving;
  }

  /** Whether the deck can be played, and is kept. */
  async #check() {
    const version = ++this.#version;
    const read = await ask("read_sheet", this.sheet).catch(messageOf);
    if (version !== this.#version) return false;
    const refused = typeof read === "string";
    this.#problem.textContent = refused ? read : "";
    this.#count.textContent = refused ? "" : t("common-cards", { count: read.cards.length });
    fill(this.#warnings, warningList(refused ? [] : read.warnings));
    if (!refused) this.#read = read.cards;
    this.#drawStrip();
    this.#drawCards();
    if (refused || !this.#changed) return !refused;
    this.deck.csv = read.csv;
    this.deck.unfinished = undefined;
    return this.#save();
  }
}
