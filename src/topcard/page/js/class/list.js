/** A class's children: pasted once, each given a picture, and shown with where they sit today. */

import { openChild } from "../lessons/child.js";
import { tag } from "../lessons/marks.js";
import { albumAddress, changeRoster } from "../lessons/rosters.js";
import { msg, t } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { LONGEST_NAME } from "../lib/limits.js";
import { playerName, randomId } from "../lib/players.js";
import { ANIMALS } from "../lib/words.js";
import { problemLine } from "../ui/feedback.js";
import { button, fold } from "../ui/widgets.js";

/** @import { AtRoster, Board, Player } from "../protocol.js" */

/**
 * The names in what was pasted: a line each or, on a single line, between commas.
 * @param {string} text
 */
function namesIn(text) {
  const lines = text.trim().split(/[\r\n]+/);
  return (lines.length > 1 ? lines : lines[0].split(/[,;\t]/))
    .map((line) => line.replace(/^\s*(\d+[.)\s]|[-*•])/, "").replace(/[\s,;"]+/g, " "))
    .map((name) => name.trim().normalize())
    .filter(Boolean);
}

/**
 * Pasting the whole list again adds only those who are new.
 * @param {string} text
 * @param {Player[]} listed
 * @returns {Player[]}
 */
function newcomers(text, listed) {
  const names = namesIn(text);
  const same = new Intl.Collator(undefined, { sensitivity: "accent" }).compare;
  if (!names.length) throw new Error(t("class-no-names"));
  for (const [place, name] of names.entries()) {
    if (name.length > LONGEST_NAME) {
      throw new Error(t("class-long-name", { name, most: LONGEST_NAME }));
    }
    if (names.slice(0, place).some((other) => !same(name, other))) {
      throw new Error(t("class-same-name", { name }));
    }
  }
  const added = names.filter((name) => listed.every((child) => same(name, playerName(child))));
  const free = ANIMALS.filter((animal) => listed.every((child) => child.animal !== animal));
  if (added.length > free.length) throw new Error(t("class-too-many", { most: ANIMALS.length }));
  return added.map((name, place) => ({ id: randomId(), name, animal: free[place] }));
}

export class ClassList {
  element = h("section", { class: "part class-list" });
  #names = h("textarea", { rows: 6, "aria-label": t("class-names"), "data-keep": "names" });
  #problem = problemLine();
  #drawn = "";

  /**
   * @param {AtRoster} at
   * @param {() => Promise<Board>} refresh
   */
  constructor(at, refresh) {
    this.at = at;
    this.refresh = refresh;
  }

  /** @param {Board} board */
  draw({ children, tables }) {
    const here = new Map(
      tables.flatMap(({ number, seats = [] }) =>
        seats.filter(({ presence }) => presence === "here").map(({ child }) => [child, number]),
      ),
    );
    const state = JSON.stringify([children, [...here]]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    const seated = children.filter(({ id }) => here.has(id)).length;
    const adding = [
      h("p", {}, t("class-paste")),
      this.#names,
      this.#problem,
      button(msg("class-add"), () => this.#add(), { look: "primary", problem: this.#problem }),
    ];
    const count = t("class-seated", { here: seated, count: children.length });
    fill(
      this.element,
      h("h2", {}, t("class-children")),
      children.length > 0 && tables.length > 0 && h("p", { class: "hint" }, count),
      h(
        "ul",
        {},
        children.map((child) => this.#child(child, children, here.get(child.id))),
      ),
      children.length
        ? fold(msg("class-add-more"), adding)
        : h("div", { class: "stacked" }, adding),
    );
  }

  /**
   * @param {Player} child
   * @param {Player[]} listed
   * @param {number} [number] Of the table where they are.
   */
  #child(child, listed, number) {
    const onclick = () =>
      openChild(child, listed, albumAddress(this.at, child), async (change) => {
        await changeRoster(this.at, change);
        await this.refresh();
      });
    const where = number && h("small", {}, t("class-at", { number }));
    const props = { type: "button", class: [number && "here"], "data-keep": child.id, onclick };
    return h("li", {}, h("button", props, tag(child), where));
  }

  async #add() {
    // Another computer, or a try whose answer got lost, may have added some already.
    const { children } = await this.refresh();
    await changeRoster(this.at, { players: newcomers(this.#names.value, children) });
    this.#names.value = "";
    await this.refresh();
  }
}
