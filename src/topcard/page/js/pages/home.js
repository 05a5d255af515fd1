/** The first page: both games one tap away, and this browser's own tables. */

import { cardFace } from "../cards/face.js";
import { picture } from "../cards/marks.js";
import { summarise } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { recall } from "../lib/memory.js";
import { GAME_TITLES, listed } from "../lib/words.js";
import { usualSetup } from "../setup/draft.js";
import { startTable } from "../setup/start.js";
import { mountPage, notify } from "../ui/frame.js";
import { button } from "../ui/widgets.js";

/** @import { Face, GameName, TableSummary } from "../protocol.js" */

const MOST_RECENT = 6;

/** @type {Record<GameName, {blurb: string, fan: Face[]}>} */
const BOXES = {
  vowels: {
    blurb: "Turn a vowel, and the next player pays! Ages 5 to 10.",
    fan: [
      { id: "b", title: "", letter: "b" },
      { id: "c*", title: "", letter: "c", word: "cat", picture: "cat" },
      { id: "a", title: "", letter: "a", pay: 5 },
    ],
  },
  suits: {
    blurb: "Eight suits and eight Wilds. The best card wins, and a tie means War!",
    fan: [
      { id: "7", title: "", suit: "rainbows", rank: "7" },
      { id: "K", title: "", suit: "shields", rank: "K" },
      { id: "W", title: "", suit: "stars", rank: "W" },
    ],
  },
};

/** @type {import("../ui/router.js").Page} */
export async function showHome() {
  const mine = h("div", { class: "my-games" });
  mountPage(
    "",
    "home",
    h("h1", { class: "unseen" }, "Topcard"),
    h("div", { class: "boxes" }, gameBox("vowels"), gameBox("suits")),
    mine,
    h(
      "nav",
      { class: "more", "aria-label": "More" },
      tile("/join", "phone", "Join with a code"),
      tile("/new/vowels?class", "school", "Set up a class"),
      tile("/print", "printer", "Print a deck"),
      tile("/replay", "flag", "Open a record"),
    ),
  );
  fill(mine, await myGames());
}

/** @param {GameName} game */
function gameBox(game) {
  const title = GAME_TITLES[game];
  const play = () => startTable(usualSetup(game)).catch(notify);
  return h(
    "section",
    { class: ["box", game], "aria-label": title },
    h(
      "div",
      { class: "fan", "aria-hidden": true, onclick: play },
      BOXES[game].fan.map((face) => cardFace(face)),
    ),
    h("h2", {}, title),
    h("p", {}, BOXES[game].blurb),
    h(
      "div",
      { class: "row" },
      button("Play", play, { look: "primary large", icon: "play", label: `Play ${title}` }),
      h("a", { class: "button", href: `/new/${game}`, "aria-label": `Set up ${title}` }, "Set up"),
    ),
  );
}

/**
 * @param {string} href
 * @param {string} name
 * @param {string} text
 */
function tile(href, name, text) {
  return h("a", { href }, picture(name), text);
}

async function myGames() {
  const { tables, classes } = recall();
  const known = Object.entries(tables).flatMap(([code, { keys }]) =>
    (keys.host ? [keys.host] : Object.values(keys).slice(-1)).map((key) => ({ code, key })),
  );
  const found = known.length ? await summarise(known).catch(() => []) : [];
  found.sort((one, other) => other.played_at - one.played_at);
  const boards = Object.entries(classes).map(([id, { at }]) =>
    h(
      "li",
      {},
      h(
        "a",
        { href: `/class/${id}` },
        h("span", { class: "faces" }, picture("school")),
        lines("Class board", dayOf(at)),
      ),
    ),
  );
  return [
    shelf("Carry on playing", found.filter(({ phase }) => phase !== "over").map(tableRow)),
    shelf("Your classes", boards),
    shelf(
      "Recent games",
      found
        .filter(({ phase }) => phase === "over")
        .slice(0, MOST_RECENT)
        .map(tableRow),
    ),
  ];
}

/**
 * @param {string} title
 * @param {HTMLElement[]} rows
 */
function shelf(title, rows) {
  return rows.length > 0 && h("section", {}, h("h2", {}, title), h("ul", {}, rows));
}

/** @param {TableSummary} table */
function tableRow({ code, game, phase, players, round, headline, played_at: playedAt }) {
  const names = listed(players.map(({ name }) => name));
  const state = { lobby: "Waiting to start", playing: `${names}, round ${round}`, over: headline };
  return h(
    "li",
    {},
    h(
      "a",
      { href: `/t/${code}` },
      h(
        "span",
        { class: "faces" },
        players.map(({ animal }) => picture(animal)),
      ),
      lines(GAME_TITLES[game], `${state[phase]} · ${dayOf(playedAt * 1000)}`),
    ),
  );
}

/**
 * @param {string} title
 * @param {string} detail
 */
function lines(title, detail) {
  return h("span", {}, h("b", {}, title), h("small", {}, detail));
}

/** @param {number} ms */
function dayOf(ms) {
  return new Date(ms).toLocaleDateString(undefined, { day: "numeric", month: "short" });
}
