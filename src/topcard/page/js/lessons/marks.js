/** What the parts of a report share. A grasp has a shape of its own, so colour is only an extra. */

import { t } from "../lib/catalogue.js";
import { h, svg } from "../lib/dom.js";

/** @import { Child } from "../lib/dom.js" */

const SHAPES = {
  known: "M3 10.5l5 5L17 4.5",
  shaky: "M10 2l9 16H1z",
  unsure: "M10 5a5 5 0 1 0 .01 0z",
  "not-met": "M7 10h6",
};

/** @param {keyof typeof SHAPES} grasp */
export function mark(grasp) {
  const props = { class: ["mark", grasp], viewBox: "0 0 20 20", "aria-hidden": true };
  return svg("svg", props, svg("path", { d: SHAPES[grasp] }));
}

export function legend() {
  const grasps = /** @type {(keyof typeof SHAPES)[]} */ (Object.keys(SHAPES));
  return h(
    "ul",
    { class: "legend" },
    grasps.map((grasp) => h("li", {}, mark(grasp), t(`report-${grasp}`))),
  );
}

/**
 * Figures for the eye, and a sentence for a screen reader.
 * @param {string} sentence
 * @param {...Child} shown
 */
export function figures(sentence, ...shown) {
  return [h("div", { "aria-hidden": true }, ...shown), h("span", { class: "unseen" }, sentence)];
}

/**
 * A table with a row for each child, which scrolls sideways on a narrow screen.
 * @param {string} label
 * @param {Child[]} columns
 * @param {[Child, HTMLElement[]][]} rows
 */
export function byChild(label, columns, rows) {
  const heads = [t("report-child"), ...columns].map((each) => h("th", { scope: "col" }, each));
  const lines = rows.map(([head, cells]) => h("tr", {}, h("th", { scope: "row" }, head), cells));
  return h(
    "div",
    { class: "by-child", tabindex: 0, role: "group", "aria-label": label },
    h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, lines)),
  );
}
