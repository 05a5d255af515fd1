/** What each beat sounds like, so that a child who cannot read can follow the game. */

import { playEffect } from "../sound/effects.js";
import { say, sayCard } from "../sound/voice.js";
import { emblemOf } from "./seat.js";

/** @import { Beat, GameUpdate } from "../protocol.js" */
/** @import { Stage } from "./stage.js" */

/**
 * Say a clip about a side, such as "Fox takes the cards".
 * @param {"takes" | "wins" | "out"} what
 * @param {GameUpdate} game
 * @param {number} [side]
 */
function sayAbout(what, game, side) {
  const emblem = side && emblemOf(game, side);
  if (emblem && emblem !== "robot") say(`${what}-${emblem}`);
}

/**
 * @param {Stage} stage As it is after the beat.
 * @param {Beat} beat
 * @param {boolean} unhurried Whether there is time to speak.
 */
export function cue(stage, beat, unhurried) {
  const effect = effectOf(beat);
  if (effect) playEffect(effect);
  if (unhurried || beat.kind === "ended" || beat.kind === "answered") speak(stage, beat);
}

/** @param {Beat} beat */
function effectOf({ kind, why, ms, right }) {
  if (kind === "moved" && ms) return why === "take" ? "sweep" : "flip";
  if (kind === "answered") return right ? "right" : "miss";
  if (kind === "war-began") return "war";
  if (kind === "dealt") return "deal";
  return kind === "ended" ? "win" : undefined;
}

/**
 * @param {Stage} stage
 * @param {Beat} beat
 */
function speak({ game, scene }, beat) {
  const face = beat.cards && game.faces[beat.cards[0]];
  switch (beat.kind) {
    case "moved":
      if (beat.why === "rescue") say("rescue");
      if (beat.why === "pay" && scene.payment) say(`count-${scene.payment.paid}`);
      // While paying, the count matters more than a bare letter.
      if (face?.letter && (beat.why === "turn" || face.word || face.pay)) sayCard(face);
      break;
    case "claimed":
      return say(`pay-${beat.number}`);
    case "round-decided":
      return sayAbout("takes", game, beat.side);
    case "went-out":
      return sayAbout("out", game, beat.side);
    case "war-began":
      return say(beat.number === 1 ? "war" : "war-again");
    case "icon-used":
      return beat.icon && say(beat.icon);
    case "time-called":
      return say("last-round");
    case "answered":
      return say(beat.right ? "well-done" : "good-try", factOf(beat));
    case "ended":
      if (beat.sides && beat.sides.length > 1) return say("shared-win");
      return sayAbout("wins", game, beat.sides?.[0]);
  }
}

/** @param {Beat} beat */
function factOf({ answer }) {
  if (answer === "yes") return "is-vowel";
  return answer === "no" ? "not-vowel" : "look-at-this-letter";
}
