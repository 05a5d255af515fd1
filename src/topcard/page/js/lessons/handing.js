/** Results going from a tablet to the teacher, by QR codes or a file. */

import { ask } from "../host/host.js";
import { msg, t } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { randomId } from "../lib/ids.js";
import { waiting } from "../ui/feedback.js";
import { openDialog } from "../ui/frame.js";
import { qrCode } from "../ui/share.js";
import { button, segments, tryAgain } from "../ui/widgets.js";
import { framesOf, Gathering } from "./frames.js";
import { openScanner } from "./scanner.js";

/** @import { AtRoster, Results } from "../protocol.js" */

const DAYS_BEFORE = { today: 0, week: 6, all: Infinity };
// Long enough for a slow camera to catch, and well under three changes a second.
const FRAME_MS = 700;
const MOST_FRAMES = 60;

/**
 * On the tablet.
 * @param {AtRoster} at
 */
export function openHandIn(at) {
  const [periods, shown] = [h("div"), h("div")];
  const hint = h("p", { class: "hint" }, t("tablet-twice"));
  openDialog(msg("tablet-hand-in"), periods, shown, hint);
  let wanted = "";

  /** @param {keyof typeof DAYS_BEFORE} period */
  async function choose(period) {
    const all = /** @type {(typeof period)[]} */ (Object.keys(DAYS_BEFORE));
    /** @type {[typeof period, string][]} */
    const choices = all.map((each) => [each, t(`tablet-period-${each}`)]);
    fill(periods, segments(msg("tablet-period"), choices, period, choose));
    fill(shown, waiting(msg("ui-opening")));
    wanted = period;
    const midnight = new Date().setHours(0, 0, 0, 0);
    const since = Math.max(0, midnight - DAYS_BEFORE[period] * 24 * 60 * 60 * 1000);
    const panel = await ask("hand_out", { ...at, since })
      .then(resultsPanel)
      .catch((problem) => tryAgain(problem, () => choose(period)));
    if (wanted === period) fill(shown, panel);
  }

  choose("week");
}

/** @param {Results} results */
function resultsPanel({ answers: count, text }) {
  const batch = randomId(3);
  const frames = framesOf(text, batch);
  const fits = frames.length <= MOST_FRAMES;
  const save = () => download({ name: `topcard-results-${batch}.txt`, text });
  return h(
    "div",
    { class: "hand-in stacked" },
    h(
      "p",
      { role: "status" },
      fits ? t("tablet-answers", { count }) : t("tablet-too-many-parts", { count }),
    ),
    count > 0 && [fits && slideshow(frames), button(msg("tablet-save-file"), save)],
  );
}

/**
 * With reduced motion, the codes wait to be turned.
 * @param {string[]} frames
 */
function slideshow(frames) {
  const parts = frames.length;
  const [slide, still] = [h("div"), matchMedia("(prefers-reduced-motion: reduce)").matches];
  let part = 0;
  const next = () => {
    part = (part % parts) + 1;
    const label = t("tablet-part", { part, parts });
    fill(slide, qrCode(frames[part - 1], label), parts > 1 && h("small", {}, label));
  };
  next();
  if (parts > 1 && !still) {
    const timer = setInterval(() => (slide.isConnected ? next() : clearInterval(timer)), FRAME_MS);
  }
  return h(
    "div",
    { class: "stacked" },
    slide,
    parts > 1 && still && button(msg("tablet-next-part"), next),
  );
}

/**
 * On the teacher's device. It stays open, so that one tablet can follow another.
 * @param {AtRoster} at
 * @param {() => unknown} changed
 */
export function openTakeIn(at, changed) {
  const status = h("p", { class: "taken", role: "status" });
  const gathering = new Gathering();

  /** @param {string} text */
  async function file(text) {
    fill(status);
    const taken = await ask("hand_in", { ...at, text });
    const left =
      taken.strangers > 0 && h("small", {}, t("tablet-strangers", { count: taken.strangers }));
    fill(
      status,
      (taken.new > 0 || !left) && h("b", {}, t("tablet-taken", { count: taken.new })),
      left,
    );
    if (taken.new) await changed();
  }

  /** @param {string} frame */
  async function code(frame) {
    const found = gathering.add(frame);
    if (!found) return;
    const { read, parts, whole } = found;
    if (!whole) return fill(status, t("tablet-reading", { read, parts }));
    await file(whole).catch((problem) => {
      // So that holding it up again tries again.
      gathering.drop(frame);
      throw problem;
    });
  }

  openScanner(msg("tablet-take-in"), { code, file }, h("p", {}, t("tablet-take-how")), status);
}
