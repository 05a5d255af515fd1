/** A class's children: pasted once, each given a picture, and shown with where they sit today. */

import { openChild } from "../lessons/child.js";
import { tag } from "../lessons/portraits.js";
import { albumAddress, changeRoster } from "../lessons/rosters.js";
import { msg, t } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { LEVELS, whole } from "../lib/players.js";
import { problemLine } from "../ui/feedback.js";
import { openDialog } from "../ui/frame.js";
import { button, chips, fold } from "../ui/widgets.js";
import { namesIn, newcomers } from "./names.js";

/** @import { AtRoster, Board, Player, RosterChange } from "../protocol.js" */

export class ClassList {
  element = h("section", { class: "part class-list" });
  #names = h("textarea", {
    rows: 6,
    "aria-label": t("class-names"),
    "data-keep": "names",
    oninput: () => this.#preview(),
  });
  #found = h("div", { class: "names-found" });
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
      this.#found,
      this.#problem,
      button(msg("class-add"), () => this.#add(), { look: "primary", problem: this.#problem }),
    ];
    const count = t("class-seated", { here: seated, count: children.length });
    fill(
      this.element,
      h(
        "div",
        { class: "row" },
        h("h2", {}, t("class-children")),
        children.length > 0 && tables.length > 0 && h("p", { class: "hint" }, count),
        children.length > 0 && this.#levelButton(children),
      ),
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
      openChild(child, listed, albumAddress(this.at, child), (change) => this.#change(change));
    const where = number && h("small", {}, t("class-at", { number }));
    const props = { type: "button", class: [number && "here"], "data-keep": child.id, onclick };
    const level = !sharedLevel(listed) && h("i", {}, t(`lessons-level-${whole(child).level}`));
    return h("li", {}, h("button", props, tag(child), level, where));
  }

  /** @param {Player[]} listed */
  #levelButton(listed) {
    const shared = sharedLevel(listed);
    const open = () => {
      const choices = LEVELS.map((level) =>
        button(msg(`lessons-level-${level}`), async () => {
          const { children } = await this.refresh();
          await this.#change({ players: children.map((child) => ({ ...child, level })) });
          dialog.close();
        }),
      );
      const dialog = openDialog(
        msg("class-level-title"),
        choices,
        h("p", {}, t("class-level-hint")),
      );
    };
    const level = shared ? msg(`lessons-level-${shared}`) : msg("class-level-mixed");
    return button(msg("class-level", { level }), open, { key: "class-level" });
  }

  /** A wrong guess at what was pasted is seen before it becomes a class of children. */
  #preview() {
    const names = namesIn(this.#names.value);
    const count = h("p", { class: "hint" }, t("class-found", { count: names.length }));
    fill(this.#found, names.length > 0 && [count, chips(names)]);
  }

  /** @param {Pick<RosterChange, "players" | "erase">} change */
  async #change(change) {
    await changeRoster(this.at, change);
    await this.refresh();
  }

  async #add() {
    // Another computer, or a try whose answer got lost, may have added some already.
    const { children } = await this.refresh();
    await changeRoster(this.at, { players: newcomers(this.#names.value, children) });
    this.#names.value = "";
    this.#preview();
    await this.refresh();
  }
}

/** @param {Player[]} children */
function sharedLevel(children) {
  return LEVELS.find((level) => children.every((child) => whole(child).level === level));
}

/**
 * Only seen on paper: a card for each child's desk, by which they learn their picture.
 * @param {Player[]} children
 */
export const nameCards = (children) =>
  children.map((child) => h("div", { class: "name-card" }, tag(child)));
