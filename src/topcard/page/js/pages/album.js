/** /album/ID: a child's album. With no ID, it asks whose. */

import { picture } from "../cards/marks.js";
import { address, ask } from "../host/host.js";
import { albumParts } from "../lessons/album.js";
import { portraits } from "../lessons/portraits.js";
import { albumAddress, openFamily, sentClass, taughtClass } from "../lessons/rosters.js";
import { sentClasses } from "../lessons/tablet-memory.js";
import { msg, pageLanguage, t } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { familyKey, playerName, players } from "../lib/players.js";
import { keptDecks } from "../lib/shelf.js";
import { useRecordings } from "../sound/clips.js";
import { hush } from "../sound/voice.js";
import { waiting } from "../ui/feedback.js";
import { mountPage } from "../ui/frame.js";
import { querySetting } from "../ui/router.js";
import { soundButton } from "../ui/sound-button.js";

/** @import { DeckChoice, Face } from "../protocol.js" */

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
  const album = await ask("album", { ...at, player, language: pageLanguage() });
  const decks = [...(await keptDecks()), ...sentClasses().map(({ choice }) => choice.deck ?? {})];
  const others = !classId && players().length > 1;
  // An installed app has no Back button.
  const back = classId && address(sentClass(classId) ? "/tablet" : `/class/${classId}`);
  fill(
    content,
    back
      ? h("div", { class: "row" }, h("a", { href: back, class: "button" }, t("report-back")))
      : null,
    h(
      "div",
      { class: "row spread" },
      h("h1", {}, picture(album.player.animal), t("album-of", { name: playerName(album.player) })),
      soundButton(),
    ),
    albumParts(album, (face) => useRecordingsOf(face, decks)),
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
 * A card is kept without its deck, so it speaks with the recordings of one that has its word.
 * @param {Face} face
 * @param {DeckChoice[]} decks
 */
function useRecordingsOf(face, decks) {
  const own = decks.filter(({ csv }) => csv?.includes(`,${face.word},`));
  useRecordings(Object.assign({}, ...own.map(({ recordings }) => recordings)));
}
