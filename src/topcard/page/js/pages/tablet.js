/** A class's tablet, with no server: children tap their own pictures, and play on this screen. */

import { openHandIn } from "../lessons/handing.js";
import { readInvitation } from "../lessons/invitation.js";
import { portraits } from "../lessons/portraits.js";
import { albumAddress } from "../lessons/rosters.js";
import { openScanner } from "../lessons/scanner.js";
import { playHere } from "../lessons/seating.js";
import { accept, removeClass, sentClasses } from "../lessons/tablet-memory.js";
import { msg, t } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { MOST_SEATS } from "../lib/limits.js";
import { attempt, notify, problemLine, waiting } from "../ui/feedback.js";
import { confirmFirst, mountPage } from "../ui/frame.js";
import { fragmentSetting, wipeFragment } from "../ui/router.js";
import { button, fold } from "../ui/widgets.js";

/** @import { SentClass } from "../lessons/tablet-memory.js" */
/** @import { Player } from "../protocol.js" */

export async function showTablet() {
  const [problem, content] = [problemLine(), h("div", { class: "sections" })];
  mountPage(msg("tablet-our-class"), "tablet", problem, content);
  /** @type {Player[]} */
  let seated = [];

  /** @param {string} link */
  async function take(link) {
    await accept(await readInvitation(link));
    seated = [];
    fill(problem);
  }

  function scan() {
    const use = async (/** @type {string} */ link) => {
      await take(link);
      dialog.close();
      draw();
    };
    // An installed app has storage of its own, which the camera app's link would not reach.
    const dialog = openScanner(msg("tablet-scan"), { code: use, file: use });
  }

  /** @param {Player} player */
  function tap(player) {
    if (isSeated(player)) seated = seated.filter(({ id }) => id !== player.id);
    else if (seated.length < MOST_SEATS) seated.push(player);
    else notify(msg("tablet-full", { most: MOST_SEATS }));
    draw();
  }

  const isSeated = (/** @type {Player} */ player) => seated.some(({ id }) => id === player.id);

  function draw() {
    const [sent] = sentClasses();
    if (!sent) {
      const start = button(msg("tablet-scan"), scan, { look: "primary" });
      return fill(content, h("h1", {}, t("tablet-our-class")), h("p", {}, t("tablet-none")), start);
    }
    const play = () => playHere(sent.at, seated, sent.players, sent.choice);
    fill(
      content,
      h("h1", {}, t("tablet-who")),
      portraits(sent.players, (player) => ({
        type: "button",
        "aria-pressed": isSeated(player),
        "data-offer": isSeated(player) ? "stand" : "sit",
        onclick: () => tap(player),
      })),
      forTeacher(sent),
      seated.length > 0 &&
        h(
          "div",
          { class: "row sitting-down" },
          button(msg("tablet-play"), play, { look: "primary large", icon: "play" }),
          seated.length === 1 &&
            h("a", { href: albumAddress(sent.at, seated[0]), class: "button" }, t("album-title")),
        ),
    );
  }

  /** @param {SentClass} sent */
  function forTeacher(sent) {
    const remove = () =>
      confirmFirst(msg("tablet-forget-ask"), msg("tablet-forget-means"), msg("tablet-forget"), () =>
        removeClass(sent).then(draw),
      );
    return fold(
      msg("tablet-teacher"),
      h(
        "div",
        { class: "row" },
        button(msg("tablet-hand-in"), () => openHandIn(sent.at), { look: "primary" }),
        button(msg("tablet-scan"), scan),
        button(msg("tablet-forget"), remove, { look: "danger" }),
      ),
    );
  }

  if (fragmentSetting("class") !== null) {
    fill(content, waiting(msg("tablet-taking")));
    // Once taken, it must not bring back this day's game when the page is opened on another.
    if (await attempt(() => take(location.hash), problem)) {
      if (content.isConnected) wipeFragment();
    }
  }
  draw();
}
