/** What the reader of a deck had to drop or guess. */

import { t, worded } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";

/** @import { Text } from "../lib/catalogue.js" */

/** @param {Text[]} warnings */
export function warningList(warnings) {
  const items = warnings.map((warning) => h("li", {}, worded(warning)));
  const title = h("b", {}, t("picker-warnings", { count: items.length }));
  return items.length > 0 && h("div", { class: "note" }, title, h("ul", {}, items));
}
