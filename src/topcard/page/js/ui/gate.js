/**
 * The one gate for input: a press or a key acts on the offer that was showing when it began, once.
 *
 * Controls only listen for `click`. They describe themselves by attributes:
 * - `data-keep` names a control across redraws, and `data-offer` says what it is for this time.
 * - `data-key` lists the keys that press it from anywhere.
 * - `data-flip` marks one that people drum on. It acts as a finger lands, however often.
 * - `data-space-flips` marks a region in which Space is kept for the control that lists it.
 */

import { twinOf } from "../lib/dom.js";

const CONTROLS = "button, a, input, select, summary, dialog, [data-keep]";
const TYPED_IN = "textarea, select, input:not([type=checkbox], [type=radio], [type=file])";
const SAME_SPOT_PX = 24;
const DOUBLE_TAP_MS = 500;
const SLOWEST_DRUMMING_MS = 1200;

/**
 * @typedef {object} Press
 * @property {HTMLElement | null} control
 * @property {unknown} offer Null if nothing was on offer there.
 * @property {number} at When it was last felt.
 * @property {number} pause How long after that another press is only an echo of this one.
 * @property {boolean} live Whether it may yet act.
 */
/** @typedef {Press & {x: number, y: number}} Tap */

/** @type {Tap[]} The latest first. Several fingers may be at work. */
let taps = [];
/** @type {Tap | undefined} The one that the browser's next click belongs to. */
let clicking;
/** @type {Map<string, Press>} */
const keys = new Map();
/** @type {unknown} The offer that the person moved the focus to, as opposed to the page. */
let tabbedTo;

export function openGate() {
  addEventListener("pointerdown", land, true);
  addEventListener("pointerup", lift, true);
  addEventListener("mouseup", finish, true);
  addEventListener("click", admit, true);
  addEventListener("keydown", strike, true);
  addEventListener("keyup", release, true);
  addEventListener("focusin", ({ target }) => {
    if (offerOf(controlOf(target)) !== tabbedTo) tabbedTo = undefined;
  });
}

/** @param {PointerEvent} event */
function land(event) {
  const { clientX: x, clientY: y, timeStamp: now } = event;
  clicking = undefined;
  if (event.button) return;
  const control = controlOf(event.target);
  taps = taps.filter(({ at }) => Math.abs(now - at) < SLOWEST_DRUMMING_MS);
  const before = taps.find(
    (tap) =>
      (tap.control && Math.hypot(tap.x - x, tap.y - y) < SAME_SPOT_PX) ||
      controlOf(document.elementFromPoint(tap.x, tap.y)) === control,
  );
  const tap = { ...begin(control, now, before), x, y };
  taps.unshift(tap);
  // A second finger gets no click from the browser, and several people flip at once.
  if (tap.live && control?.hasAttribute("data-flip")) act(tap, control);
  if (event.isPrimary) clicking = tap;
}

/** @param {PointerEvent} event */
function lift(event) {
  if (clicking && event.isPrimary) clicking.at = event.timeStamp;
}

/**
 * If a redraw leaves the browser with nothing to click, click the same offer where it now is.
 * @param {MouseEvent} event
 */
function finish({ clientX: x, clientY: y }) {
  const tap = clicking;
  if (!tap) return;
  setTimeout(() => {
    if (clicking === tap) clicking = undefined;
    if (!tap.live || !tap.control || Math.hypot(tap.x - x, tap.y - y) > SAME_SPOT_PX) return;
    const control = tap.control.isConnected ? tap.control : twinOf(tap.control);
    if (!control || offerOf(control) !== tap.offer) return;
    control.focus({ preventScroll: true });
    act(tap, control);
  });
}

/** @param {MouseEvent} event */
function admit(event) {
  const control = controlOf(event.target);
  if (!control) return;
  const offer = offerOf(control);
  // Keys and screen readers click with no pointer.
  const tap = event.isTrusted && event.detail ? clicking : undefined;
  if (offer === null || (tap && !(tap.live && tap.offer === offer))) {
    event.preventDefault();
    event.stopPropagation();
  } else if (
    clicking &&
    clicking.offer === offer &&
    control.contains(/** @type {Node} */ (event.target))
  ) {
    // A click on a label is not the end: the browser passes it on to the input.
    clicking.live = false;
  }
}

/** @param {KeyboardEvent} event */
function strike(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const name = nameOf(event);
  const focused = controlOf(document.activeElement);
  const typing = document.activeElement?.matches(TYPED_IN);
  if (typing && name !== "Enter") return;
  const control = typing ? focused : controlFor(name, focused);
  const press = begin(control, event.timeStamp, keys.get(name));
  keys.set(name, press);
  if (!control) {
    if (name === "Space" && focused?.closest("[data-space-flips]")) event.preventDefault();
  } else if (event.repeat || !press.live) {
    if (!control.matches("textarea")) event.preventDefault();
  } else if (name !== "Enter" || control !== focused) {
    // The browser would wait for Space to come up, by when there may be a new offer.
    event.preventDefault();
    act(press, control);
  }
}

/** @param {KeyboardEvent} event */
function release(event) {
  const name = nameOf(event);
  if (name === "Tab") tabbedTo = offerOf(controlOf(document.activeElement));
  if (name === "Space" && !document.activeElement?.matches(TYPED_IN)) event.preventDefault();
}

/**
 * @param {string} key
 * @param {HTMLElement | null} focused
 */
function controlFor(key, focused) {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const listing = [...front.querySelectorAll(`[data-key~="${CSS.escape(key)}"]`)];
  const shortcut = listing.map(controlOf).find(offerOf) ?? null;
  const offer = offerOf(focused);
  const takes = key === "Enter" ? "a, button, summary" : "button, summary, input";
  if (!["Enter", "Space"].includes(key) || !offer || !focused?.matches(takes)) return shortcut;
  if (offer === tabbedTo) return focused;
  const kept = key === "Space" && focused.matches("[data-space-flips] button:not([data-flip])");
  return kept ? shortcut : (shortcut ?? focused);
}

/**
 * A press is dead if it follows another closely, and the offer has changed in between.
 * @param {HTMLElement | null} control
 * @param {number} at
 * @param {Press} [before] The last press of the same key, or at the same spot.
 * @returns {Press}
 */
function begin(control, at, before) {
  const offer = offerOf(control);
  const press = { control, offer, at, pause: DOUBLE_TAP_MS, live: offer !== null };
  const gap = before ? at - before.at : -1;
  if (!before || gap < 0 || gap > SLOWEST_DRUMMING_MS) return press;
  const flips = control?.hasAttribute("data-flip");
  if (offer === before.offer || (flips && (before.control ?? control) === control)) {
    // Slow drumming takes a longer pause to be over.
    return { ...press, pause: Math.min(Math.max(1.5 * gap, DOUBLE_TAP_MS), SLOWEST_DRUMMING_MS) };
  }
  if (gap > before.pause) return press;
  return { ...press, offer: before.offer, pause: before.pause, live: false };
}

/**
 * @param {Press} press
 * @param {HTMLElement} control
 */
function act(press, control) {
  press.live = false;
  control.click();
}

/** @param {KeyboardEvent} event */
function nameOf({ key = "" }) {
  if (key === " ") return "Space";
  return key.length === 1 ? key.toUpperCase() : key;
}

/**
 * @param {EventTarget | null} target
 * @returns {HTMLElement | null}
 */
function controlOf(target) {
  const found = target instanceof Element ? target.closest(`${CONTROLS}, label`) : null;
  if (found instanceof HTMLLabelElement) return found.control;
  // Of a dialog, only the backdrop is pressed.
  if (found instanceof HTMLDialogElement && found !== target) return null;
  return found instanceof HTMLElement ? found : null;
}

/**
 * @param {HTMLElement | null} control
 * @returns {unknown}
 */
function offerOf(control) {
  if (!control || control.matches(":disabled, [aria-disabled=true]")) return null;
  const { keep = control.getAttribute("href"), offer = "" } = control.dataset;
  return keep ? `${keep} ${offer}` : control;
}
