/** What each beat looks like. */

import { cardFace } from "../cards/face.js";
import { iconMark, picture, suitMark } from "../cards/marks.js";
import { h } from "../lib/dom.js";
import { capitalised } from "../lib/words.js";
import { advance } from "./advance.js";
import { emblemOf } from "./seat.js";

/** @import { Beat } from "../protocol.js" */
/** @import { Stage } from "./stage.js" */

/** Moves that the cards themselves do not explain. */
const CAPTIONED_MOVES = ["dead", "bonus", "rescue"];

/**
 * @param {Stage} stage
 * @param {Beat} beat
 * @param {number} ms How long a card's flight takes.
 */
export function perform(stage, beat, ms) {
  if (beat.kind === "moved") flyHiddenCards(stage, beat, ms);
  if (beat.kind === "dealt") deal(stage, beat.side ?? 1, ms);
  advance(stage.scene, beat);
  // Beats that happen together are drawn together, on the last of them.
  if (beat.ms || beat.kind !== "moved") stage.draw(stage.scene, ms);
  announce(stage, beat);

  stage.caption.tell(beat.line);
  const captioned = beat.kind !== "moved" || CAPTIONED_MOVES.includes(beat.why ?? "");
  if (beat.line && beat.ms && captioned) {
    const side = beat.kind === "claimed" ? beat.other : beat.side;
    stage.caption.show(beat.line, { emblem: side ? emblemOf(stage.game, side) : undefined });
  } else if (beat.target?.[0] === "centre") {
    stage.caption.show(stage.game.game === "vowels" ? beat.line : "");
  }
}

/**
 * @param {Stage} stage
 * @param {Beat} beat
 * @param {number} ms
 */
function flyHiddenCards(stage, { source, target, number = 1 }, ms) {
  if (!source || !target || target[0] === "centre") return;
  if (source[0] === "centre") stage.centre.sweep(stage.boxOf(target), ms * 1.1);
  else stage.centre.send(stage.boxOf(source), stage.boxOf(target), number, ms);
}

/**
 * @param {Stage} stage
 * @param {number} dealer
 * @param {number} ms
 */
function deal(stage, dealer, ms) {
  const from = stage.boxOf(["stack", dealer]);
  for (let side = 1; side <= stage.seats.length; side++) {
    if (side !== dealer) stage.centre.send(from, stage.boxOf(["stack", side]), 5, ms);
  }
}

/**
 * @param {Stage} stage
 * @param {Beat} beat
 */
function announce(stage, beat) {
  const { game, capitals } = stage;
  if (beat.kind === "war-began") {
    const title = ["War!", "Double War!", "Triple War!"][(beat.number ?? 1) - 1] ?? "War again!";
    stage.announce("news war", picture("swords"), title);
  } else if (beat.kind === "power-named" && beat.suit) {
    stage.announce("news", suitMark(beat.suit), "Suit of Power");
  } else if (beat.kind === "icon-used" && beat.icon) {
    stage.announce("news", iconMark(beat.icon), `${capitalised(beat.icon)}!`);
  } else if (beat.kind === "time-called") {
    stage.announce("news", picture("hourglass"), "Last round!");
  } else if (beat.why === "rescue") {
    stage.announce("news", picture("lifebuoy"), "Rescue!");
  } else if (beat.kind === "drew-for-dealer") {
    const draws = (beat.cards ?? []).map((card, index) =>
      h(
        "span",
        {},
        cardFace(game.faces[card], { capitals }),
        picture(emblemOf(game, beat.sides?.[index] ?? 1)),
      ),
    );
    stage.announce("draws", draws);
  } else {
    stage.announce();
  }
}
