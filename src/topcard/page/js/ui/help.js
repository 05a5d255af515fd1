/** The rules, as a page or over a game. */

import { fetchRulesHtml } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { RULES_HEADINGS } from "../lib/words.js";
import { notify, openDialog } from "./frame.js";

export async function rulesText() {
  const text = h("article", { class: "rules" });
  // Our own file, made from docs/rules.md.
  text.innerHTML = await fetchRulesHtml();
  return text;
}

/** @param {import("../protocol.js").GameName} game */
export async function openRules(game) {
  try {
    const text = await rulesText();
    text.querySelector("h1")?.remove();
    openDialog("Rules", text).classList.add("wide");
    text.querySelector(`#${RULES_HEADINGS[game]}`)?.scrollIntoView();
  } catch (problem) {
    notify(problem);
  }
}
