/** /rules: the rules of both games. */

import { mountPage } from "../ui/frame.js";
import { rulesText } from "../ui/help.js";

/** @type {import("../ui/router.js").Page} */
export async function showRules(_name, signal) {
  const text = await rulesText();
  if (signal.aborted) return;
  mountPage("Rules", "narrow", text);
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}
