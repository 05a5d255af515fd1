/** Ticking the letters taught so far. */

import { msg } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { button, fold } from "../ui/widgets.js";

/** @import { DeckChoice } from "../protocol.js" */

/**
 * @param {DeckChoice} deck
 * @param {string[]} all The letters of the whole deck.
 * @param {(deck: DeckChoice) => void} choose
 */
export function letterTicks(deck, all, choose) {
  const { letters: ticked = all, full: _full, ...whole } = deck;
  const set = (/** @type {string[]} */ letters) =>
    choose(letters.length < all.length ? { ...whole, letters, full: true } : whole);
  const tick = (/** @type {string} */ letter) => {
    const on = (/** @type {string} */ each) => Boolean(ticked?.includes(each));
    const onchange = () => set(all.filter((each) => on(each) !== (each === letter)));
    const props = { type: "checkbox", checked: on(letter), onchange };
    const marks = { "data-keep": `letter ${letter}`, "data-offer": on(letter) ? "off" : "on" };
    return h("label", {}, h("input", { ...props, ...marks }), h("span", { dir: "auto" }, letter));
  };
  const folded = fold(
    msg("picker-tick"),
    h(
      "div",
      { class: "letter-ticks" },
      all.map(tick),
      button(msg("picker-all"), () => set(all)),
      button(msg("picker-clear"), () => set([])),
    ),
  );
  folded.open = ticked !== all;
  return folded;
}
