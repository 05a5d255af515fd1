/** A deck's letters by the rules of its language: their capitals, and their place in a word. */

import { localeOf } from "../lib/languages.js";

const SPLIT_DIGRAPH = /^(\p{L}+)[-_](\p{L}+)$/u;

/**
 * "Aa" and "Sh sh". Some scripts and letters have no capital of their own.
 * @param {string} letter
 * @param {string} [language]
 */
export function withCapital(letter, language) {
  const locale = localeOf(language);
  // The platform has no title case, in which this is the one rule that depends on the language.
  const [first = ""] = locale.language === "nl" && letter.startsWith("ij") ? ["ij"] : letter;
  const capital = first.toLocaleUpperCase(locale.baseName);
  if (capital === first || capital.length > first.length || SPLIT_DIGRAPH.test(letter))
    return letter;
  const gap = [...letter].length > 1 ? " " : "";
  return capital + letter.slice(first.length) + gap + letter;
}

/**
 * A word in parts, of which every second one is its letter: "f", "o", "x", or "c", "a", "k", "e".
 * The letter is found once: at the start, or else the end, or else inside.
 * @param {string} word
 * @param {string} letter
 * @param {string} [language]
 */
export function aroundLetter(word, letter, language) {
  const signs = [...word];
  const cuts = [0, ...(placeOf(signs, letter, language) ?? []), signs.length];
  return cuts.slice(1).map((end, part) => signs.slice(cuts[part], end).join(""));
}

/**
 * Where each piece of the letter starts and ends.
 * @param {string[]} signs
 * @param {string} letter
 * @param {string} [language]
 */
function placeOf(signs, letter, language) {
  const locale = localeOf(language).baseName;
  // The language knows that á is an a, and that ñ is no n.
  const { compare } = new Intl.Collator(locale, { sensitivity: "base" });

  /** @type {(piece: string, at: number, anyAccent?: boolean) => boolean} */
  function isAt(piece, at, anyAccent = false) {
    const there = signs.slice(at, at + [...piece].length).join("");
    if (there.toLocaleLowerCase(locale) === piece) return true;
    return anyAccent && Boolean(language) && /^[a-z]+$/.test(piece) && compare(there, piece) === 0;
  }

  /** @type {(length: number) => number[]} */
  const starts = (length) =>
    length > signs.length ? [] : [0, signs.length - length, ...signs.keys()];

  const length = [...letter].length;
  const at =
    starts(length).find((start) => isAt(letter, start, start === 0)) ??
    starts(length).find((start) => isAt(letter, start, true));
  if (length && at !== undefined) return [at, at + length];

  const [, left, right] = letter.match(SPLIT_DIGRAPH) ?? [];
  if (!left || !right) return undefined;
  for (const gap of [1, 2]) {
    const apart = left.length + gap;
    const start = starts(apart + right.length)
      .slice(1)
      .find((each) => isAt(left, each) && isAt(right, each + apart));
    if (start !== undefined)
      return [0, left.length, apart, apart + right.length].map((offset) => start + offset);
  }
}
