/** A deck laid out for the printer: what is on the screen is what comes out. */

import { fill, h } from "../lib/dom.js";
import { cardSheets, rulesSheet } from "./sheets.js";

/** @import { Preview } from "../protocol.js" */

const PAPERS = { a4: "A4", letter: "Letter" };
const LETTER_REGIONS = /-(US|CA|MX|PH)$/;

/**
 * @param {Preview} preview
 * @param {{game: "vowels" | "suits", capitals?: boolean}} options
 * @returns {HTMLElement}
 */
export function printPage(preview, { game, capitals = false }) {
  const settings = {
    paper: LETTER_REGIONS.test(navigator.language) ? "letter" : "a4",
    backs: false,
    everyCopy: true,
    rules: true,
  };
  const sheets = h("div", { class: "print-sheets" });
  const summary = h("p", { class: "print-advice", role: "status" });

  function draw() {
    const decks = settings.everyCopy ? preview.copies : 1;
    const faces = Array.from({ length: decks }, () => preview.cards).flat();
    // The rules come last, so that each sheet of backs lands behind its own fronts.
    const pages = [
      ...cardSheets(faces, { game, capitals, backs: settings.backs }),
      ...(settings.rules ? [rulesSheet(preview, game)] : []),
    ];
    sheets.dataset.paper = settings.paper;
    fill(sheets, pages);
    const sides = settings.backs ? "on both sides, flipped on the long edge, " : "";
    fill(
      summary,
      `${faces.length} cards, ${pages.length} pages. Print ${sides}at 100% (actual size), `,
      "and the cards come out 63 × 88 mm. Cut along the marks.",
    );
  }

  /** @param {Partial<typeof settings>} change */
  function update(change) {
    Object.assign(settings, change);
    draw();
  }

  /**
   * @param {"backs" | "everyCopy" | "rules"} setting
   * @param {string} label
   */
  function tick(setting, label) {
    const onchange = () => update({ [setting]: !settings[setting] });
    return choice(label, { type: "checkbox", checked: settings[setting], onchange });
  }

  const papers = Object.entries(PAPERS).map(([paper, label]) =>
    choice(label, {
      type: "radio",
      name: "paper",
      checked: paper === settings.paper,
      onchange: () => update({ paper }),
    }),
  );

  draw();
  return h(
    "div",
    { class: "print-page" },
    h(
      "div",
      { class: "print-controls" },
      h("h1", {}, "Print the cards"),
      h(
        "div",
        { class: "print-choices" },
        h("div", { role: "radiogroup", "aria-label": "Paper" }, papers),
        tick("backs", "Card backs"),
        preview.copies > 1 && tick("everyCopy", `${preview.copies} decks`),
        tick("rules", "Rules sheet"),
        h("button", { type: "button", class: "button primary", onclick: () => print() }, "Print"),
      ),
      summary,
    ),
    sheets,
  );
}

/**
 * @param {string} label
 * @param {import("../lib/dom.js").Props} input
 */
function choice(label, input) {
  return h("label", { class: "print-choice" }, h("input", input), label);
}
