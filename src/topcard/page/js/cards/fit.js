/** Sizing a deck's own text to its place on a card, before the card or its font is on the page. */

/** Generous widths in ems; the first pattern that matches a character applies. */
const WIDTHS = /** @type {[RegExp, number][]} */ ([
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/[ijlI\s.,'!]/u, 0.34],
  [/[frt-]/u, 0.48],
  [/[mwMWжмфшщыюЖМФШЩЫЮæœÆŒ]/u, 1],
  [/\p{Lu}/u, 0.76],
  [/[\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\d]/u, 0.61],
  [/\p{Extended_Pictographic}/u, 1.3],
]);
const OTHER_WIDTH = 1.05;

/** Lines break between words, so they are seldom full. */
const RAGGED = 1.3;

/** @param {string} text */
function ems(text) {
  return [...text].reduce(
    (sum, sign) => sum + (WIDTHS.find(([pattern]) => pattern.test(sign))?.[1] ?? OTHER_WIDTH),
    0,
  );
}

/**
 * The style from which cards.css picks the largest type that fits: a line's width, and how many.
 * @param {string} text
 * @param {number} [oneLine] The most ems that still read well on a single line.
 */
export function fitted(text, oneLine = Number.POSITIVE_INFINITY) {
  const width = ems(text);
  const lines = Math.max(1, Math.ceil(Math.sqrt(width / oneLine)));
  return { "--ems": lines === 1 ? width : (width / lines) * RAGGED, "--lines": lines };
}
