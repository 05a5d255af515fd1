/** The end of a game: the winner, the standings, how it went, and what next. */

import { picture } from "../cards/marks.js";
import { fetchStory, recordAddress } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { say } from "../sound/voice.js";
import { chart } from "../stage/chart.js";
import { emblemOf } from "../stage/seat.js";
import { button } from "../ui/widgets.js";

/** @import { GameUpdate, LetterTally, Outcome, Standing } from "../protocol.js" */
/** @import { TableLink } from "./link.js" */

const STILL_TAPPING_MS = 1200;

export class Ending {
  #asked = false;
  #standings = h("tbody");
  #actions = h("div", { class: "ending-actions" });

  /**
   * @param {GameUpdate} game
   * @param {Outcome} outcome
   * @param {TableLink} link
   */
  constructor(game, outcome, link) {
    this.game = game;
    this.outcome = outcome;
    this.link = link;
    const figure = h("div", { class: "ending-chart" });
    const titles = ["Place", "Player", "Cards", "Games won"];
    this.element = h(
      "section",
      { class: "panel ending", "aria-label": `Result: ${outcome.headline}` },
      h(
        "div",
        { class: "ending-head", role: "status" },
        h(
          "div",
          { class: "winners" },
          picture("trophy"),
          outcome.winners.map((side) => picture(emblemOf(game, side))),
        ),
        h("h2", {}, outcome.headline),
        h("p", {}, outcome.reason),
      ),
      h(
        "div",
        { class: "ending-body", tabindex: 0, role: "group", "aria-label": "Standings" },
        h(
          "table",
          {},
          h(
            "thead",
            {},
            h(
              "tr",
              {},
              titles.map((title) => h("th", { scope: "col" }, title)),
            ),
          ),
          this.#standings,
        ),
        outcome.letters?.length ? lettersMet(outcome.letters) : undefined,
        figure,
      ),
      this.#actions,
    );
    // Whoever is still tapping away at their cards must not start the next game unseen.
    this.#actions.inert = true;
    setTimeout(() => {
      this.#actions.inert = false;
      this.#offerFocus();
    }, STILL_TAPPING_MS * link.table.tempo);
    fetchStory(link.code, game.number).then(
      (story) => fill(figure, chart(game, story.chart)),
      () => fill(figure, h("p", { class: "hint" }, "The chart could not be fetched.")),
    );
  }

  draw() {
    const { table, code } = this.link;
    fill(
      this.#standings,
      this.outcome.standings.map((standing) => this.#row(standing)),
    );
    const again = () => this.link.send({ type: "rematch" });
    const record = recordAddress(code, this.game.number);
    fill(
      this.#actions,
      table.can_rematch
        ? button("Play again", again, { look: "primary large", icon: "again" })
        : h("p", { class: "hint" }, "The next game will start here."),
      h(
        "div",
        { class: "row" },
        h(
          "a",
          { class: "button", href: `/replay?table=${code}&game=${this.game.number}` },
          "Replay",
        ),
        h("a", { class: "button", href: record, download: "" }, "Save record"),
        table.host &&
          h("a", { class: "button", href: `/new/${table.game}?table=${code}` }, "Other game"),
      ),
    );
    this.#offerFocus();
    if (table.can_rematch && !this.#asked) say("voice-play-again");
    this.#asked ||= table.can_rematch;
  }

  #offerFocus() {
    if (document.activeElement !== document.body) return;
    this.#actions.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {Standing} standing */
  #row({ side, place, cards }) {
    const { name, seats } = this.game.sides[side - 1];
    const wins = Math.max(...seats.map((seat) => this.link.table.seats[seat - 1]?.wins ?? 0));
    return h(
      "tr",
      { class: [`side-${side}`, this.outcome.winners.includes(side) && "winner"] },
      h("td", {}, place),
      h("th", { scope: "row" }, h("span", {}, picture(emblemOf(this.game, side)), name)),
      h("td", {}, cards),
      h("td", {}, wins),
    );
  }
}

/** @param {LetterTally[]} letters */
function lettersMet(letters) {
  const list = (/** @type {string} */ title, /** @type {LetterTally[]} */ some) =>
    some.length > 0 && [
      h("h3", {}, title),
      h(
        "ul",
        {},
        some.map(({ letter, met, missed }) =>
          h(
            "li",
            { class: [missed && "missed"], title: `Met ${counted(met, "time")}, missed ${missed}` },
            letter,
          ),
        ),
      ),
    ];
  return h(
    "div",
    { class: "letters-met" },
    list(
      "Letters to practise",
      letters.filter(({ missed }) => missed),
    ),
    list(
      "Letters met and known",
      letters.filter(({ missed }) => !missed),
    ),
  );
}
