/** What is on letter cards and saying cards. Nothing on them is ever drawn upside down. */

import { h, svg } from "../lib/dom.js";
import { fitted } from "./fit.js";
import { picture } from "./marks.js";

/** @import { Face } from "../protocol.js" */

const PETALS = 14;
const WORD_EMS = 9;
const SAYING_EMS = 14;
const REACHES_UP = /[bdfhijklt\p{Lu}\u00e0-\u017f]/u;
const REACHES_DOWN = /[gjpqy]/;

/** The scalloped sun behind a vowel, which tells it from other letters without colour. */
const ROSETTE = Array.from({ length: PETALS + 1 }, (_, petal) => {
  const angle = (2 * Math.PI * petal) / PETALS;
  const point = `${(44 * Math.cos(angle)).toFixed(1)} ${(44 * Math.sin(angle)).toFixed(1)}`;
  return petal ? `A11 11 0 0 1 ${point}` : `M${point}`;
}).join("");

/**
 * @param {Face} face
 * @param {boolean} capitals
 * @param {boolean} marked Whether to show that it is a vowel.
 */
export function letterCard({ letter = "" }, capitals, marked) {
  const shown = spelled(letter, capitals);
  return [
    marked ? rosette() : h("div", { class: "card-baseline" }),
    text("card-corner", shown),
    text(`card-letter ${reach(shown)}`, shown),
  ];
}

/**
 * @param {Face} face
 * @param {boolean} capitals
 */
export function sayingCard({ letter = "", word = "", saying, pay, picture: name }, capitals) {
  const shown = spelled(letter, capitals);
  return [
    h("div", { class: "card-tab" }, pay ? rosette() : null, text("card-tab-letter", shown)),
    name ? art(name) : null,
    h(
      "div",
      { class: ["card-words", !name && "alone"] },
      text("card-word", word, WORD_EMS, highlighted(word, letter)),
      saying ? text("card-saying", saying, SAYING_EMS) : null,
    ),
  ];
}

/**
 * A card with no picture has only its word to ask about.
 * @param {Face} face
 */
export function pictureQuestion({ word = "", picture: name }) {
  return name
    ? art(name)
    : h("div", { class: "card-words alone" }, text("card-word", word, WORD_EMS));
}

/**
 * "a", or with capitals "Aa" and "Sh sh". Some scripts and letters have no capital of their own.
 * @param {string} letter
 * @param {boolean} capitals
 */
function spelled(letter, capitals) {
  const [first = "", ...rest] = letter;
  const capital = first.toUpperCase();
  if (!capitals || capital === first || capital.length > first.length) return letter;
  return rest.length ? `${capital}${rest.join("")} ${letter}` : capital + letter;
}

/**
 * The word with its taught letter picked out once: at the start, or else the end, or else inside.
 * @param {string} word
 * @param {string} letter
 */
function highlighted(word, letter) {
  const literal = letter.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  const found = [`^${literal}`, `${literal}$`, literal]
    .map((place) => word.match(new RegExp(place, "iu")))
    .find(Boolean);
  if (found?.index === undefined) return [word];
  return [
    word.slice(0, found.index),
    h("span", { class: `card-taught ${reach(found[0])}` }, found[0]),
    word.slice(found.index + found[0].length),
  ];
}

/**
 * @param {string} part
 * @param {string} words
 * @param {number} [oneLine]
 * @param {(Node | string)[]} [content]
 */
function text(part, words, oneLine, content = [words]) {
  return h("div", { class: part, dir: "auto", style: fitted(words, oneLine) }, content);
}

/**
 * Classes for letters that go above or below the height of an "x".
 * @param {string} letters
 */
function reach(letters) {
  return `${REACHES_UP.test(letters) ? "tall" : ""} ${REACHES_DOWN.test(letters) ? "low" : ""}`;
}

/** @param {string} name */
function art(name) {
  return h("div", { class: "card-art" }, picture(name));
}

function rosette() {
  return svg(
    "svg",
    { class: "card-rosette", viewBox: "-52 -52 104 104", preserveAspectRatio: "none" },
    svg("path", { d: ROSETTE }),
  );
}
