/** A scene's cards spread on the felt: which lie where, and which stand out. */

import { arrangeLane, arrangePile } from "./arrange.js";

/** @import { CentreCard } from "../protocol.js" */
/** @import { Shown } from "./advance.js" */
/** @import { Box, Zone } from "./arrange.js" */
/** @import { Loose, Slot } from "./centre.js" */

/** @typedef {{slots: Slot[], cards: Loose[]}} Spread */

// Deeper cards of a pile cannot be seen, so they are not drawn.
const PILE_DEPTH = 6;

/**
 * Vowel War: one pile, and a numbered slot for each card owed.
 * @param {Shown} scene
 * @param {Zone} zone
 * @returns {Spread}
 */
export function spreadPile(scene, zone) {
  const { centre, payment } = scene;
  const { pile, slots, cards } = arrangePile(zone, centre.length, payment);
  const owed = slots.map((box, index) => ({
    box,
    text: String(index + 1),
    look: index === payment?.paid ? "owed next" : "owed",
  }));
  const heaped = centre.length - (payment?.paid ?? 0);
  const all = centre.map((laid, index) =>
    loose(scene, laid, index, cards[index], payment && index === heaped - 1 ? "best" : ""),
  );
  return { slots: [{ box: pile }, ...owed], cards: all.slice(Math.max(0, heaped - PILE_DEPTH)) };
}

/**
 * War of the Suits: a fan in each side's lane, and any pot left over in a heap.
 * @param {Shown} scene
 * @param {Zone[]} lanes
 * @param {Box} heap
 * @returns {Spread}
 */
export function spreadFans(scene, lanes, heap) {
  const leftOver = scene.centre.filter(({ round }) => round < scene.round);
  const fans = lanes.map((lane, index) => fan(scene, index + 1, lane));
  const bare = lanes.filter((_, index) => !fans[index].length);
  return {
    slots: bare.map((lane) => ({ box: arrangeLane(lane, [])[0] })),
    cards: [
      ...leftOver.map(({ card }, index) => ({ key: `left over ${index}`, card, box: heap })),
      ...fans.flat(),
    ],
  };
}

/**
 * @param {Shown} scene
 * @param {number} side
 * @param {Zone} lane
 * @returns {Loose[]}
 */
function fan(scene, side, lane) {
  const { centre, round, sides, winner, at_war: atWar } = scene;
  const laid = centre.filter((each) => each.side === side && each.round === round);
  // A side that has moved lays its card face down until everyone has.
  const ready = sides[side - 1].state === "ready";
  const boxes = arrangeLane(lane, ready ? [...laid, { card: null, why: "show" }] : laid);
  const beaten = winner ? winner !== side : Boolean(atWar?.length) && !atWar?.includes(side);
  const counting = laid.at(-1)?.why === "show" ? 0 : laid.length - 1;
  const cards = laid.map((each, index) => {
    const best = winner === side && index >= counting;
    const look = beaten || each.why === "dead" ? "beaten" : best ? "best" : "";
    return loose(scene, each, index, boxes[index], look);
  });
  if (!ready) return cards;
  return [
    ...cards,
    { key: `ready ${side}`, card: null, box: boxes[laid.length], from: ["stack", side] },
  ];
}

/**
 * @param {Shown} scene
 * @param {CentreCard} laid
 * @param {number} index
 * @param {Box} box
 * @param {string} look
 * @returns {Loose}
 */
function loose(scene, { card, side, round, why }, index, box, look) {
  const pile = why !== "war-down" && scene.sides[side - 1].hand ? "hand" : "stack";
  const key = `${round} ${side} ${index} ${card}`;
  return { key, card, box, look, from: [pile, side], decisive: why === "war-up" };
}
