/** How the page says that something failed, or is not done yet. */

import { picture } from "../cards/marks.js";
import { worded } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";

/** @import { Text } from "../lib/catalogue.js" */

const NOTICE_MS = 6000;

/** @param {unknown} problem An error, or a text. */
export function messageOf(problem) {
  return problem instanceof Error ? problem.message : worded(/** @type {Text} */ (problem));
}

/**
 * A short message that goes away by itself.
 * @param {unknown} message
 */
export function notify(message) {
  document.querySelector(".notice")?.remove();
  const notice = h("p", { class: "notice", role: "alert" }, messageOf(message));
  const open = [...document.querySelectorAll("dialog[open]")].at(-1);
  (open ?? document.querySelector("main"))?.append(notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}

/**
 * A place beside a form for `attempt` to say what went wrong. It is unseen while empty.
 * @param {unknown} [problem] One that is known already.
 */
export function problemLine(problem) {
  return h("p", { class: "problem", role: "alert" }, problem !== undefined && messageOf(problem));
}

/**
 * Do something that may fail, and show why if it does: on a problem line, or else as a notice.
 * @param {() => unknown} work
 * @param {HTMLElement} [line]
 * @returns {Promise<boolean>} Whether it succeeded.
 */
export async function attempt(work, line) {
  line?.replaceChildren();
  try {
    await work();
    return true;
  } catch (problem) {
    if (line?.isConnected) {
      line.textContent = messageOf(problem);
      line.scrollIntoView({ block: "center" });
    } else {
      notify(problem);
    }
    return false;
  }
}

/**
 * A wait, with something for a child to look at.
 * @param {Text} what
 * @param {number} [done] How much of it is over, from 0 to 1, where that is known.
 */
export function waiting(what, done) {
  return h(
    "div",
    { class: "waiting", role: "status" },
    picture("snail"),
    h("span", {}, worded(what)),
    done !== undefined && h("progress", { value: done, "aria-label": worded(what) }),
  );
}
