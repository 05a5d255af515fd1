/** The rules, as a page or over a game. Rulings are folded away under the part that they settle. */

import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { openDialog } from "./frame.js";

/** @import { GameName } from "../protocol.js" */

const RULING = "> ";
const OPTIONS = {
  vowels: ["copies", "rescue"],
  suits: ["hands", "power", "quick", "double", "actions", "teams", "down", "pickup"],
};
/** Links to these are out in the world, so they stay the same in every language. */
export const ANCHORS = { vowels: "vowel-war", suits: "war-of-the-suits" };

/** @param {GameName[]} games */
export function rulesText(games) {
  const chapter = (/** @type {GameName} */ game) =>
    h(
      "section",
      { id: ANCHORS[game] },
      parts(t(`help-text-${game}`)),
      OPTIONS[game].flatMap((option) => parts(t(`help-option-${option}`))),
    );
  return h(
    "article",
    { class: "rules" },
    games.map(chapter),
    h("section", { id: "how-a-game-ends" }, parts(t("help-text-ending"))),
  );
}

/** @param {string} text A paragraph on each line, with the marks that help.ftl describes. */
export function parts(text) {
  return text.split(/\n(?=#)/).flatMap((part) => {
    const lines = part.split("\n");
    const rulings = lines.filter((line) => line.startsWith(RULING));
    const shown = lines.filter((line) => !rulings.includes(line)).map(paragraph);
    if (!rulings.length) return shown;
    const items = rulings.map((line) => h("li", {}, line.slice(RULING.length)));
    const summary = h("summary", {}, t("help-rulings", { count: items.length }));
    return [...shown, h("details", {}, summary, h("ul", {}, items))];
  });
}

/**
 * @param {string} line
 * @returns {HTMLElement}
 */
function paragraph(line) {
  const tag = line.startsWith("###") ? "h3" : line.startsWith("##") ? "h2" : "p";
  return h(tag, {}, line.replace(/^#+ /, ""));
}

/** @param {GameName} game */
export function openRules(game) {
  openDialog(t("help-title"), rulesText([game])).classList.add("wide");
}
