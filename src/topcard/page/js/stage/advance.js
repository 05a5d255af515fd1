/**
 * The scene between two of the server's scenes. This only counts cards from pile to pile as each
 * beat says; the server's next scene replaces it.
 */

/** @import { Beat, PileKind, Scene } from "../protocol.js" */

/** @typedef {Scene & {winner?: number}} Shown `winner` is marked while the pot is read. */

/**
 * @param {Shown} scene
 * @param {Beat} beat
 */
export function advance(scene, beat) {
  const { side = 0, other = 0, number = 0 } = beat;
  switch (beat.kind) {
    case "moved":
      return move(scene, beat);
    case "claimed":
      scene.payment = { claimant: side, payer: other, pay: number, paid: 0 };
      break;
    case "war-began":
      scene.at_war = beat.sides;
      break;
    case "round-decided":
      scene.winner = side;
      break;
    case "round-began":
      scene.round = number;
      scene.at_war = scene.winner = undefined;
      break;
    case "went-out":
      scene.sides[side - 1].state = "out";
      break;
    case "power-named":
      scene.power = beat.suit;
      break;
  }
}

/**
 * @param {Shown} scene
 * @param {Beat} beat
 */
function move(scene, { source, target, why, cards, number = 0, at = 0 }) {
  if (!source || !target || !why) return;
  const giver = scene.sides[source[1] - 1];
  count(scene, source, -number);
  count(scene, target, number);
  if (source[0] === "hand") giver.hand?.splice(at, number);
  if (target[0] === "hand" && cards) scene.sides[target[1] - 1].hand?.push(...cards);
  if (source[0] === "centre") {
    scene.centre = [];
    scene.payment = scene.at_war = undefined;
  }
  if (target[0] === "centre") {
    giver.state = "idle";
    giver.picked = giver.points = undefined;
    for (let index = 0; index < number; index++) {
      const card = cards?.[index] ?? null;
      scene.centre.push({ card, side: source[1], why, round: scene.round, step: 0 });
    }
    if (why === "pay" && scene.payment) scene.payment.paid++;
  }
}

/**
 * @param {Shown} scene
 * @param {[PileKind, number]} pile
 * @param {number} change
 */
function count(scene, [kind, side], change) {
  if (kind === "stack") scene.sides[side - 1].stack += change;
  else if (kind === "hand") scene.sides[side - 1].held += change;
  else if (kind !== "centre") scene[kind] = (scene[kind] ?? 0) + change;
}
