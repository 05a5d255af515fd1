/** A child's album: the picture cards that they have won or named, and their badges. */

import { cardFace } from "../cards/face.js";
import { picture } from "../cards/marks.js";
import { address, ask } from "../host/host.js";
import { portraits } from "../lessons/portraits.js";
import { albumAddress, openFamily, sentClass, taughtClass } from "../lessons/rosters.js";
import { sentClasses } from "../lessons/tablet-memory.js";
import { msg, t } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { familyKey, playerName, players } from "../lib/players.js";
import { keptDecks } from "../lib/shelf.js";
import { soundButton } from "../sound/button.js";
import { useRecordings } from "../sound/clips.js";
import { sayingOf, soundOf } from "../sound/phrases.js";
import { hush, say } from "../sound/voice.js";
import { BADGES } from "../stage/badges.js";
import { waiting } from "../ui/feedback.js";
import { mountPage } from "../ui/frame.js";
import { querySetting } from "../ui/router.js";

/** @import { Album, AlbumPage, DeckChoice, Face } from "../protocol.js" */

/**
 * @param {string} id The player's.
 * @param {AbortSignal} signal
 */
export async function showAlbum(id, signal) {
  const player = id || (players().length === 1 && players()[0].id);
  if (!player) return askWhose();
  const content = h("div", { class: "sections" }, waiting(msg("album-opening")));
  mountPage(msg("album-title"), "album", content);
  signal.addEventListener("abort", () => {
    hush();
    useRecordings({});
  });
  const classId = querySetting("class");
  const at = classId ? (sentClass(classId) ?? taughtClass(classId)) : await openFamily();
  if (!at) throw new Error(t("report-no-key"));
  const album = await ask("album", { ...at, player });
  const decks = [...(await keptDecks()), ...sentClasses().map(({ choice }) => choice.deck ?? {})];
  const count = album.pages.flatMap((page) => page.cards).length;
  const others = !classId && players().length > 1;
  fill(
    content,
    h(
      "div",
      { class: "row spread" },
      h("h1", {}, picture(album.player.animal), t("album-of", { name: playerName(album.player) })),
      soundButton(),
    ),
    h("p", {}, t("album-count", { count })),
    h(
      "ul",
      { class: "stickers" },
      album.pages.flatMap((page) => stickers(page, decks)).map((each) => h("li", {}, each)),
    ),
    badges(album),
    others && h("a", { href: address("/album"), class: "button" }, t("album-others")),
  );
}

function askWhose() {
  mountPage(
    msg("album-title"),
    "album",
    h("h1", {}, t("album-whose")),
    players().length
      ? portraits(players(), (player) => ({ href: albumAddress(familyKey(), player) }))
      : h("p", {}, t("album-nobody")),
  );
}

/**
 * @param {AlbumPage} page
 * @param {DeckChoice[]} decks
 * @returns {HTMLElement[]}
 */
function stickers({ letter, cards }, decks) {
  const gap = { class: "gap", role: "img", "aria-label": t("album-gap", { letter }) };
  return cards.length ? cards.map((face) => sticker(face, decks)) : [h("div", gap, letter)];
}

/**
 * A card is kept without its deck, so it speaks with the recordings of one that has its word.
 * @param {Face} face
 * @param {DeckChoice[]} decks
 */
function sticker(face, decks) {
  const own = decks.filter(({ csv }) => csv?.includes(`,${face.word},`));
  const onclick = () => {
    useRecordings(Object.assign({}, ...own.map(({ recordings }) => recordings)));
    say(soundOf(face), sayingOf(face));
  };
  return h("button", { type: "button", onclick }, cardFace(face));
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
