/** What each beat sounds like, so that a child who cannot read can follow the game. */

import { playEffect } from "../sound/effects.js";
import { cardCall } from "../sound/phrases.js";
import { say, sayAbout } from "../sound/voice.js";
import { emblemOf } from "./seat.js";

/** @import { Beat } from "../protocol.js" */
/** @import { Stage } from "./stage.js" */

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
      if (beat.why === "rescue") say("voice-rescue");
      if (beat.why === "pay" && scene.payment)
        say({ id: "voice-count", values: { count: scene.payment.paid } });
      // While paying, the count matters more than a bare letter.
      if (face?.letter && (beat.why === "turn" || face.word || face.pay)) say(cardCall(face));
      break;
    case "claimed":
      return say({ id: "voice-pay", values: { count: beat.number } });
    case "round-decided":
      return beat.side && sayAbout("voice-takes", emblemOf(game, beat.side));
    case "went-out":
      return beat.side && sayAbout("voice-out", emblemOf(game, beat.side));
    case "war-began":
      return say(beat.number === 1 ? "voice-war" : "voice-war-again");
    case "icon-used":
      return beat.icon && say(`voice-icon-${beat.icon}`);
    case "time-called":
      return say("voice-last-round");
    case "answered":
      return say(beat.right ? "voice-well-done" : "voice-good-try", factOf(beat));
    case "ended":
      if (beat.sides && beat.sides.length > 1) return say("voice-shared-win");
      return beat.sides?.[0] && sayAbout("voice-wins", emblemOf(game, beat.sides[0]));
  }
}

/** @param {Beat} beat */
function factOf({ answer }) {
  if (answer === "yes") return "voice-is-vowel";
  return answer === "no" ? "voice-not-vowel" : "voice-look-at-this-letter";
}
