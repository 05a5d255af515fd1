/** Pages change without a reload, so that sound stays unlocked from the very first tap. */

import { address, host } from "../host/host.js";
import { REWORD } from "../lib/languages.js";
import { showProblem } from "./frame.js";
import { openGate } from "./gate.js";

/**
 * Draws a page. `name` is the second part of the path; `signal` aborts when the page is left.
 * @typedef {(name: string, signal: AbortSignal) => void | Promise<void>} Page
 */

/** @type {Record<string, Page>} */
let pages = {};
let leaving = new AbortController();
let shownAt = "";

/** @param {Record<string, Page>} byFirstPart */
export function startRouter(byFirstPart) {
  pages = byFirstPart;
  openGate();
  addEventListener("popstate", () => {
    // A jump to a heading stays on the page; a fragment with settings in it starts afresh.
    if (here() !== shownAt || location.hash.includes("=")) show();
  });
  addEventListener("click", followLink);
  addEventListener(REWORD, async () => {
    await show(REWORD);
    /** @type {HTMLElement | null} */ (document.querySelector("[data-keep=language]"))?.focus();
  });
  show();
}

/** @param {string} path Or an address that was made from one. */
export function go(path) {
  history.pushState(null, "", address(path));
  scrollTo(0, 0);
  show();
}

/**
 * A setting from the address's fragment, which browsers never send to the server.
 * @param {string} name
 */
export function fragmentSetting(name) {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

/** @param {string} name */
export function querySetting(name) {
  return new URLSearchParams(location.search).get(name);
}

/** A key that came in the address, which is then wiped so that nobody shares it by accident. */
export function takeKeyFromAddress() {
  const key = fragmentSetting("key");
  if (key !== null) history.replaceState(null, "", here());
  return key;
}

function here() {
  return location.pathname + location.search;
}

/** @param {string} [reason] Why the last page is left, if not for another. */
async function show(reason) {
  leaving.abort(reason);
  leaving = new AbortController();
  const { signal } = leaving;
  shownAt = here();
  const [, first = "", name = ""] = host.pathHere().split("/");
  try {
    await (pages[first] ?? pages[""])(decodeURIComponent(name), signal);
  } catch (error) {
    if (!signal.aborted) showProblem(error);
  }
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || link.origin !== location.origin || link.target || link.hasAttribute("download")) {
    return;
  }
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (elsewhere || link.getAttribute("href")?.startsWith("#")) return;
  event.preventDefault();
  go(link.href);
}
