/** The first page: both games one tap away. It needs no Python until something is pressed. */

import { picture } from "../cards/marks.js";
import { gameBox, whoIsPlaying } from "../home/boxes.js";
import { MyGames } from "../home/games.js";
import { address, host } from "../host/host.js";
import { sentClasses } from "../lessons/tablet-memory.js";
import { msg, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { recall } from "../lib/memory.js";
import { players } from "../lib/players.js";
import { dayOf } from "../lib/words.js";
import { GAMES } from "../setup/draft.js";
import { mountPage } from "../ui/frame.js";
import { fold } from "../ui/widgets.js";

/** @type {import("../ui/router.js").Page} */
export const showHome = () => drawHome();

/** @param {...HTMLElement} hostTiles What only this host offers to grown-ups. */
export function drawHome(...hostTiles) {
  const mine = new MyGames();
  const hasPlayers = players().length > 0;
  const isClassTablet = sentClasses().length > 0;
  const classes = Object.entries(recall().classes).map(([id, { at }]) =>
    tile(`/class/${id}`, "school", t("home-class-board", { day: dayOf(at, true) })),
  );
  const grownUps = fold(
    msg("home-grown-ups"),
    h(
      "div",
      { class: "more" },
      classes,
      tile("/new/vowels?class", "school", t("setup-class-title")),
      hasPlayers && tile("/report", "book", t("home-report")),
      !host.takesGuests && !isClassTablet && tile("/tablet", "phone", t("tablet-scan")),
      tile("/print", "printer", t("home-print")),
      tile("/replay", "flag", t("home-record")),
      hostTiles,
    ),
    mine.replays,
  );
  mountPage(
    "",
    "home",
    h("h1", { class: "unseen" }, t("ui-brand")),
    isClassTablet ? ourClass() : whoIsPlaying(),
    mine.carryOn,
    h(
      "div",
      { class: "boxes" },
      GAMES.map((game) => gameBox(game, isClassTablet && game === "vowels")),
    ),
    h(
      "nav",
      { class: "more", "aria-label": t("home-more") },
      hasPlayers && tile("/album", "star", t("home-album")),
      host.takesGuests && tile("/join", "phone", t("home-join")),
    ),
    grownUps,
  );
}

/** A child would take the family's animals for the class's, and their answers would go astray. */
function ourClass() {
  const props = { href: address("/tablet"), class: "button primary large" };
  return h("a", props, picture("school"), t("tablet-our-class"));
}

/**
 * @param {string} path
 * @param {string} name
 * @param {string} text
 */
export function tile(path, name, text) {
  return h("a", { href: address(path) }, picture(name), text);
}
