/** The line on the table that says what happened or whose move it is, and its spoken twin. */

import { picture } from "../cards/marks.js";
import { fill, h } from "../lib/dom.js";

/** @import { Child } from "../lib/dom.js" */

const LONG_LINE = 64;
const LINES_KEPT = 12;

export class Caption {
  #face = h("span", { class: "caption-face" });
  #text = h("p");
  #actions = h("span", { class: "caption-actions" });
  #heard = h("div", { class: "unseen", role: "log", "aria-label": "Play by play" });
  element = h("div", { class: "caption" }, this.#face, this.#text, this.#actions, this.#heard);

  /**
   * @param {string} text
   * @param {{emblem?: string, actions?: Child, urgent?: boolean}} [extras]
   */
  show(text, { emblem, actions, urgent = false } = {}) {
    this.#text.textContent = text;
    this.element.classList.toggle("long", text.length > LONG_LINE);
    this.element.classList.toggle("urgent", urgent);
    fill(this.#face, emblem && picture(emblem));
    fill(this.#actions, actions);
  }

  /**
   * For screen readers, which hear every play and not only the captions.
   * @param {string} line
   */
  tell(line) {
    if (!line || line === this.#heard.lastChild?.textContent) return;
    this.#heard.append(h("p", {}, line));
    if (this.#heard.childElementCount > LINES_KEPT) this.#heard.firstChild?.remove();
  }
}
