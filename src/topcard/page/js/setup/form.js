/** The set-up form, for one table, a whole class, or another game at an old table. */

import { forecast, preview } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { GAME_TITLES } from "../lib/words.js";
import { messageOf } from "../ui/frame.js";
import { speedChoice } from "../ui/pickers.js";
import { shareLink } from "../ui/share.js";
import { button, field, segments, stepper } from "../ui/widgets.js";
import { DeckPicker } from "./deck.js";
import { addressOf, Draft, usualSetup } from "./draft.js";
import { forecastNote } from "./forecast.js";
import { SEAT_RANGE, seatList, seatsFor } from "./seats.js";
import { startClass, startOtherGame, startTable } from "./start.js";
import { limitChoice, variantChoices } from "./variants.js";

/** @import { GameName, Preview, Setup } from "../protocol.js" */

/** @typedef {{tables?: number, code?: string}} Purpose A class has `tables`; an old table a `code`. */

const MOST_TABLES = 12;
const SETTLE_MS = 200;

export class SetupForm {
  #game = h("div", { class: "game-choice" });
  #players = h("div", { class: "stacked" });
  #limit = h("div", { class: "stacked" });
  #variants = h("div", { class: "stacked" });
  #forecast = h("div", { class: "forecast", role: "status" });
  #problem = h("p", { class: "problem", role: "alert" });
  /** @type {Preview | undefined} */
  #preview;
  #checking = 0;

  /**
   * @param {Setup} setup
   * @param {Purpose} purpose
   */
  constructor(setup, purpose) {
    this.purpose = purpose;
    this.draft = new Draft(setup, () => this.#changed());
    this.deck = new DeckPicker(this.draft);
    const part = (/** @type {string} */ title, /** @type {HTMLElement[]} */ ...content) =>
      h("section", { class: "part" }, h("h2", {}, title), content);
    const keep = () => shareLink("Link to this set-up", location.origin + this.#address());
    const onward = purpose.tables ? "Open the tables" : purpose.code ? "Next" : "Start";
    this.element = h(
      "div",
      { class: "setup-form" },
      this.#game,
      h("div", {}, part("Players", this.#players), part("How long", this.#limit, this.#forecast)),
      part("Variants", this.#variants),
      part("Cards", this.deck.element),
      h(
        "div",
        { class: "start-bar" },
        this.#problem,
        !purpose.code && button("Keep as link", keep),
        button(onward, () => this.#start(), {
          look: "primary large",
          icon: "play",
        }),
      ),
    );
    this.#changed();
  }

  #address() {
    const { tables, code } = this.purpose;
    const query = tables ? `?class=${tables}` : code ? `?table=${code}` : "";
    return addressOf(`/new/${this.draft.choice.game}${query}`, this.draft.setup);
  }

  #changed() {
    history.replaceState(null, "", this.#address());
    this.#draw();
    this.#forecast.classList.add("stale");
    clearTimeout(this.#checking);
    this.#checking = setTimeout(() => this.#check(), this.#preview ? SETTLE_MS : 0);
  }

  #draw() {
    const { draft } = this;
    const games = /** @type {[GameName, string][]} */ (Object.entries(GAME_TITLES));
    const switchGame = (/** @type {GameName} */ game) => {
      this.#preview = undefined;
      draft.set({ choice: usualSetup(game).choice });
    };
    fill(this.#game, segments("Game", games, draft.choice.game, switchGame));
    fill(this.#players, this.#playerChoices());
    fill(this.#limit, limitChoice(draft));
    this.#drawWhatDependsOnDeck();
  }

  #drawWhatDependsOnDeck() {
    const { draft } = this;
    fill(
      this.#variants,
      ...variantChoices(draft, this.#preview?.suits ?? []),
      !this.purpose.code &&
        speedChoice(draft.setup.speed ?? "normal", (speed) => draft.set({ speed })),
    );
    this.deck.draw(this.#preview);
  }

  #playerChoices() {
    const { draft, purpose } = this;
    if (purpose.code)
      return [h("p", { class: "hint" }, "Everyone keeps their seat and their score.")];
    if (!purpose.tables) return seatList(draft);
    const setTables = (/** @type {number} */ tables) => {
      purpose.tables = tables;
      this.#changed();
    };
    const setSeats = (/** @type {number} */ count) =>
      draft.set({ seats: seatsFor([], count, "open") });
    return [
      field(
        "Tables",
        "Each has its own QR code.",
        stepper("Tables", purpose.tables, [1, MOST_TABLES], setTables),
      ),
      field(
        "Seats at each",
        "Children can share a device. One who is alone plays the computer.",
        stepper("Seats", draft.setup.seats.length, SEAT_RANGE, setSeats),
      ),
    ];
  }

  /** Ask the server whether this set-up can be played, and how long it would take. */
  async #check() {
    const { setup } = this.draft;
    const isCurrent = () => setup === this.draft.setup;
    try {
      const seen = await preview(setup);
      if (!isCurrent()) return;
      const sameSuits = String(seen.suits) === String(this.#preview?.suits);
      this.#preview = seen;
      this.#problem.textContent = "";
      if (sameSuits) this.deck.draw(seen);
      else this.#drawWhatDependsOnDeck();
    } catch (problem) {
      if (isCurrent()) this.#problem.textContent = messageOf(problem);
      return;
    }
    const outlook = await forecast(setup).catch(messageOf);
    if (!isCurrent()) return;
    fill(this.#forecast, forecastNote(outlook));
    this.#forecast.classList.remove("stale");
  }

  async #start() {
    const { setup } = this.draft;
    const { tables, code } = this.purpose;
    try {
      if (tables) await startClass(setup, tables);
      else await (code ? startOtherGame(setup, code) : startTable(setup));
    } catch (problem) {
      this.#problem.textContent = messageOf(problem);
    }
  }
}
