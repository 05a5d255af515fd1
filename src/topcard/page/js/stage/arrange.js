/** Where each card in the centre lies. Pure geometry: zones go in, boxes come out. */

/** @import { CentreCard, Scene } from "../protocol.js" */

/** @typedef {{x: number, y: number, width: number, height: number}} Zone */
/** @typedef {{x: number, y: number, width: number, tilt?: number}} Box A card's place. */

const CARD_RATIO = 88 / 63;
const WIDEST_CARD = 240;
const GAP = 0.1;
// How much of a card stays in sight under the next one, in card widths.
const SHOWING = { faceDown: 0.11, corner: 0.36, whole: 1.05 };

/**
 * The largest card that fits `columns` by `rows` card sizes into a zone.
 * @param {Zone} zone
 * @param {number} columns
 * @param {number} rows
 */
function fit(zone, columns, rows) {
  return Math.max(1, Math.min(zone.width / columns, zone.height / rows / CARD_RATIO, WIDEST_CARD));
}

/**
 * `count` cards as large as they can be, in centred rows.
 * @param {Zone} zone
 * @param {number} count
 * @returns {Box[]}
 */
function grid(zone, count) {
  const shapes = [1, 2, 3].map((wanted) => {
    const columns = Math.ceil(count / wanted);
    const rows = Math.ceil(count / columns);
    return { columns, rows, width: fit(zone, columns * (1 + GAP), rows * (1 + GAP)) };
  });
  // A single row is easier to count along, so more rows must be clearly better.
  const { columns, rows, width } = shapes.reduce((best, shape) =>
    shape.width > best.width * 1.15 ? shape : best,
  );
  const across = width * (1 + GAP);
  const down = width * (CARD_RATIO + GAP);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: zone.x + (zone.width - inRow * across + width * GAP) / 2 + (index % columns) * across,
      y: zone.y + (zone.height - rows * down + width * GAP) / 2 + row * down,
      width,
    };
  });
}

/**
 * Vowel War: the pile, then a slot for each card owed.
 * @param {Zone} zone
 * @param {number} count The cards in the centre; the last `paid` of them lie in slots.
 * @param {Scene["payment"]} [payment]
 */
export function arrangePile(zone, count, payment) {
  const [pile, ...slots] = grid(zone, 1 + (payment?.pay ?? 0));
  const heaped = count - (payment?.paid ?? 0);
  const cards = Array.from({ length: count }, (_, index) => {
    if (index >= heaped) return slots[index - heaped] ?? pile;
    return index === heaped - 1 ? pile : { ...pile, tilt: ((index * 7) % 9) - 4 };
  });
  return { pile, slots, cards };
}

/**
 * War of the Suits: one side's cards in a fan, with those that count in full sight.
 * @param {Zone} zone
 * @param {Pick<CentreCard, "card" | "why">[]} cards
 * @returns {Box[]}
 */
export function arrangeLane(zone, cards) {
  const opening = cards.every(({ why }) => why === "show");
  const offsets = [0];
  for (const { card } of cards.slice(0, -1)) {
    const showing = card ? (opening ? SHOWING.whole : SHOWING.corner) : SHOWING.faceDown;
    offsets.push(offsets[offsets.length - 1] + showing);
  }
  const span = offsets[offsets.length - 1] + 1;
  const width = fit(zone, span + GAP, 1 + GAP);
  const x = zone.x + (zone.width - span * width) / 2;
  const y = zone.y + (zone.height - width * CARD_RATIO) / 2;
  return offsets.map((offset) => ({ x: x + offset * width, y, width }));
}
