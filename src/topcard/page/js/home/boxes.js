/** The first page's two games, and who is about to play them. */

import { cardFace } from "../cards/face.js";
import { picture } from "../cards/marks.js";
import { address, Refusal } from "../host/host.js";
import { msg, pageLanguage, t } from "../lib/catalogue.js";
import { builtInDecks } from "../lib/declared.js";
import { fill, h } from "../lib/dom.js";
import { recall } from "../lib/memory.js";
import { playerFor, playerName, players } from "../lib/players.js";
import { ANIMALS, animalName, gameTitle } from "../lib/words.js";
import { usualChoice } from "../setup/draft.js";
import { lastCards } from "../setup/last-cards.js";
import { pickWhoPlays, usualSeats, whoPlays } from "../setup/people.js";
import { askAnimal } from "../setup/seats.js";
import { startTable } from "../setup/start.js";
import { go, goAfter } from "../ui/router.js";
import { button, segments, tool } from "../ui/widgets.js";

/** @import { Animal, Face, GameChoice, GameName } from "../protocol.js" */

const FEWEST_FACES = 5;

/**
 * @param {GameName} game
 * @returns {Omit<Face, "title">[]}
 */
function fanOf(game) {
  if (game === "suits") {
    return [
      { id: "7", suit: "rainbows", rank: "7" },
      { id: "K", suit: "shields", rank: "K" },
      { id: "W", suit: "stars", rank: "W" },
    ];
  }
  const language = pageLanguage();
  const word = animalName("cat").toLocaleLowerCase(language);
  return [
    { id: "b", letter: "b" },
    { id: "cat", letter: word[0], word, picture: "cat", language },
    { id: "a", letter: "a", pay: 5 },
  ];
}

/** The players that this device remembers, then animals for anyone new. */
export function whoIsPlaying() {
  const row = h("div", { class: "who" });
  const known = players().map(({ animal }) => animal);
  let faces = [...new Set([...known, ...ANIMALS])].slice(0, Math.max(known.length, FEWEST_FACES));
  const face = (/** @type {Animal} */ animal) => [
    picture(animal),
    h("small", {}, playerName(playerFor(animal))),
  ];
  const pick = (/** @type {Animal} */ animal) => {
    pickWhoPlays(animal);
    draw();
  };
  function draw() {
    if (!faces.includes(whoPlays())) faces = [whoPlays(), ...faces];
    fill(
      row,
      segments(
        msg("home-who"),
        faces.map((animal) => [animal, face(animal)]),
        whoPlays(),
        pick,
      ),
      tool("plus", msg("home-someone-else"), () => askAnimal([], pick)),
    );
  }
  draw();
  return row;
}

/**
 * @param {GameName} game
 * @param {boolean} isLesson Play then asks who of the class it is, so that their answers count.
 */
export function gameBox(game, isLesson) {
  const title = gameTitle(game);
  const play = (options = {}) => (isLesson ? go("/tablet") : goAfter(() => start(game, options)));
  const look = { look: "primary large", icon: /** @type {const} */ ("play") };
  const plain = button(msg("home-play"), () => play(), {
    ...look,
    label: msg("home-play-game", { title }),
  });
  const hands =
    game === "suits" &&
    button(msg("option-hands"), () => play({ hands: true }), {
      ...look,
      label: msg("home-play-hands", { title }),
    });
  const setUp = { href: address(`/new/${game}`), "aria-label": t("home-set-up-game", { title }) };
  return h(
    "section",
    { class: ["box", game], "aria-label": title },
    h(
      "div",
      { class: "fan", "aria-hidden": true, onclick: () => plain.click() },
      fanOf(game).map((face) => cardFace({ ...face, title: msg("home-play") })),
    ),
    h("h2", {}, title),
    game === "vowels" && !isLesson && recall().lastCards
      ? cardsNote()
      : h("p", {}, t(`home-blurb-${game}`)),
    h(
      "div",
      { class: "row" },
      plain,
      hands,
      h("a", { class: "button", ...setUp }, t("home-set-up")),
    ),
  );
}

/**
 * @param {GameName} game
 * @param {GameChoice["options"]} options
 */
async function start(game, options) {
  const usual = usualChoice(game);
  const cards = game === "vowels" ? await lastCards() : usual;
  const choice = { ...cards, options: { ...usual.options, ...options } };
  const seats = usualSeats();
  try {
    return await startTable({ choice, seats });
  } catch (problem) {
    // It may have been edited since, and a child could do nothing about that.
    if (!(problem instanceof Refusal && problem.id.startsWith("deck-"))) throw problem;
    return startTable({ choice: { ...choice, deck: usual.deck }, seats });
  }
}

/** What Play keeps from the last Vowel War, in place of the blurb. */
function cardsNote() {
  const note = h("p", { class: "last-cards" });
  const builtIn = builtInDecks().catch(() => undefined);
  Promise.all([lastCards(), builtIn]).then(([{ deck = {}, practice, capitals }, builtIn]) => {
    const title = deck.csv
      ? deck.name
      : builtIn?.decks.find(({ name }) => name === deck.name)?.title;
    const parts = [
      deck.letters ? msg("home-with-letters", { count: deck.letters.length }) : title,
      practice && msg("setup-practice"),
      capitals && msg("home-with-capitals"),
    ].filter((part) => part !== undefined && part !== false);
    fill(note, parts.length ? t("home-with", { parts }) : t("home-blurb-vowels"));
  });
  return note;
}
