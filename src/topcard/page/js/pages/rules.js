/** /rules: the rules of both games. */

import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { mountPage } from "../ui/frame.js";
import { ANCHORS, parts, rulesText } from "../ui/help.js";

/** @type {import("../ui/router.js").Page} */
export async function showRules(_name, signal) {
  const text = await rulesText(["vowels", "suits"]);
  if (signal.aborted) return;
  const jumps = Object.entries(ANCHORS).map(([game, anchor]) =>
    h("a", { class: "button", href: `#${anchor}` }, t(`common-game-${game}`)),
  );
  mountPage(
    t("help-title"),
    "narrow",
    h("h1", {}, t("help-title")),
    parts(t("help-text-start")),
    h("nav", { class: "row", "aria-label": t("help-contents") }, jumps),
    text,
  );
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}
