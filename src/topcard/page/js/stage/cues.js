/** What each beat sounds like, so that a child who cannot read can follow the game. */

import { msg } from "../lib/catalogue.js";
import { playEffect } from "../sound/effects.js";
import { soundState } from "../sound/output.js";
import { cardCall, speakerOf } from "../sound/phrases.js";
import { say, sayAbout } from "../sound/voice.js";
import { emblemOf } from "./emblems.js";

/** @import { Beat, GameUpdate, MovedBeat } from "../protocol.js" */
/** @import { Triumph } from "./reactions.js" */
/** @import { Stage } from "./stage.js" */

/**
 * Fetch the letter cards' clips now, because they are soon covered and a late one is never said.
 * @param {GameUpdate} game
 */
export function rehearse({ faces }) {
  if (soundState() === "muted") return;
  for (const face of Object.values(faces)) if (face.letter && !face.word) speakerOf(cardCall(face));
}

/**
 * @param {Stage} stage As it is after the beat.
 * @param {Beat} beat
 * @param {{unhurried: boolean, triumph?: Triumph}} how Only an unhurried beat has time for words.
 */
export function cue(stage, beat, { unhurried, triumph }) {
  const effect = triumph ? "cheer" : effectOf(beat);
  if (effect) playEffect(effect);
  if (unhurried || beat.kind === "ended") speak(stage, beat);
  if (unhurried && triumph === "comeback") say("voice-comeback");
  if (unhurried && triumph === "big-pile") say("voice-big-pile");
}

/** @param {Beat} beat */
function effectOf(beat) {
  switch (beat.kind) {
    case "moved":
      if (!beat.ms) return undefined;
      if (beat.why === "war-down") return "drums";
      if (beat.why === "war-up") return "reveal";
      return beat.why === "take" ? "sweep" : "flip";
    case "answered":
      // Only the child's own device is told, and a skipped question is neither.
      if (typeof beat.right !== "boolean") return undefined;
      return beat.right ? "right" : "miss";
    case "war-began":
      return "war";
    case "dealt":
      return "deal";
    case "ended":
      return beat.winners.length ? "win" : undefined;
  }
}

/**
 * @param {Stage} stage
 * @param {Beat} beat
 */
function speak(stage, beat) {
  const { game } = stage;
  switch (beat.kind) {
    case "moved":
      return speakMove(stage, beat);
    case "claimed":
      return say(msg("voice-pay", { count: beat.pay }));
    case "round-decided":
      return beat.winner && sayAbout("voice-takes", emblemOf(game, beat.winner));
    case "went-out":
      return sayAbout("voice-out", emblemOf(game, beat.side));
    case "war-began":
      return say(beat.step === 1 ? "voice-war" : "voice-war-again");
    case "icon-used":
      return say(`voice-icon-${beat.icon}`);
    case "time-called":
      return say("voice-last-round");
    case "ended":
      if (beat.winners.length > 1) return say("voice-shared-win");
      return beat.winners.length && sayAbout("voice-wins", emblemOf(game, beat.winners[0]));
  }
}

/**
 * @param {Stage} stage
 * @param {MovedBeat} beat
 */
function speakMove({ game, scene }, { why, cards, target }) {
  if (why === "rescue") say("voice-rescue");
  if (why === "pay") say(msg("voice-count", { count: scene.payment?.paid ?? 1 }));
  const face = target[0] === "centre" && cards && game.faces[cards[0]];
  // While paying, the count matters more than a letter's name.
  if (face && (why === "turn" || face.word || face.pay || face.by_sound)) say(cardCall(face));
}
