/** The line on the table that says what happened or whose move it is, and its spoken twin. */

import { picture } from "../cards/marks.js";
import { t, worded } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";

/** @import { Text } from "../lib/catalogue.js" */
/** @import { Child } from "../lib/dom.js" */

const LONG_LINE = 64;
const LINES_KEPT = 12;

export class Caption {
  #face = h("span", { class: "caption-face" });
  #text = h("p");
  #actions = h("span", { class: "caption-actions" });
  #heard = h("div", { class: "unseen", role: "log", "aria-label": t("stage-play-by-play") });
  element = h(
    "div",
    { class: "caption" },
    h("div", { class: "caption-box" }, this.#face, this.#text, this.#actions),
    this.#heard,
  );

  /**
   * @param {Text} line
   * @param {{emblem?: string, actions?: Child, urgent?: boolean}} [extras]
   */
  show(line, { emblem, actions, urgent = false } = {}) {
    const text = worded(line);
    this.#text.textContent = text;
    this.element.classList.toggle("long", text.length > LONG_LINE);
    this.element.classList.toggle("urgent", urgent);
    fill(this.#face, emblem && picture(emblem));
    fill(this.#actions, actions);
  }

  /**
   * For screen readers, which hear every play and not only the captions.
   * @param {Text} line
   */
  tell(line) {
    const text = worded(line);
    if (!text || text === this.#heard.lastChild?.textContent) return;
    this.#heard.append(h("p", {}, text));
    if (this.#heard.childElementCount > LINES_KEPT) this.#heard.firstChild?.remove();
  }
}
