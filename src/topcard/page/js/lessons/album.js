/** What is in a child's album: the picture cards that they have won or named, and their badges. */

import { cardFace } from "../cards/face.js";
import { picture } from "../cards/marks.js";
import { ask } from "../host/host.js";
import { msg, pageLanguage, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { playerName } from "../lib/players.js";
import { sayingOf, soundOf } from "../sound/phrases.js";
import { say } from "../sound/voice.js";
import { BADGES } from "../stage/badges.js";
import { openDialog } from "../ui/frame.js";
import { portraits } from "./portraits.js";

/** @import { Album, AlbumPage, AtTable, Face } from "../protocol.js" */

/**
 * @param {Album} album
 * @param {(face: Face) => void} [beforeSaying]
 */
export function albumParts(album, beforeSaying) {
  const speak = (/** @type {Face} */ face) => {
    beforeSaying?.(face);
    say(soundOf(face), sayingOf(face));
  };
  const count = album.pages.flatMap((page) => page.cards).length;
  const items = album.pages.flatMap((page) => stickers(page, speak));
  const cards = [
    h("p", {}, t("album-count", { count })),
    h(
      "ul",
      { class: "stickers" },
      items.map((each) => h("li", {}, each)),
    ),
  ];
  // Someone who plays only War of the Suits must not find a screen of gaps.
  return album.badges.length > count ? [badges(album), ...cards] : [...cards, badges(album)];
}

/**
 * The albums of those who play on this device. They open over the table, so nobody leaves it.
 * @param {AtTable} at
 */
export async function openAlbums(at) {
  const albums = await ask("seat_albums", { ...at, language: pageLanguage() });
  const open = (/** @type {Album} */ album) => {
    const title = msg("album-of", { name: playerName(album.player) });
    openDialog(title, albumParts(album)).classList.add("wide", "album");
  };
  if (!albums.length) throw new Error(t("album-not-kept"));
  if (albums.length === 1) return open(albums[0]);
  const players = albums.map(({ player }) => player);
  openDialog(
    msg("album-whose"),
    portraits(players, (player) => ({
      type: "button",
      onclick: () => open(albums[players.indexOf(player)]),
    })),
  );
}

/**
 * @param {AlbumPage} page
 * @param {(face: Face) => void} speak
 * @returns {HTMLElement[]}
 */
function stickers({ letter, cards }, speak) {
  const gap = { class: "gap", role: "img", "aria-label": t("album-gap", { letter }) };
  const sticker = (/** @type {Face} */ face) =>
    h("button", { type: "button", onclick: () => speak(face) }, cardFace(face));
  return cards.length ? cards.map(sticker) : [h("div", gap, letter)];
}

/** @param {Album} album */
function badges({ badges: won }) {
  const items = Object.entries(BADGES).map(([id, name]) =>
    h(
      "li",
      { class: won.includes(id) ? "won" : "not-yet" },
      picture(name),
      h("b", {}, t(`feat-badge-${id}`)),
      h("small", {}, t(`feat-badge-${id}-how`)),
      !won.includes(id) && h("i", {}, t("album-badge-not-yet")),
    ),
  );
  return h("section", {}, h("h2", {}, t("album-badges")), h("ul", { class: "badges" }, items));
}
