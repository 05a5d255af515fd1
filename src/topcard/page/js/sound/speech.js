/** The device's own voice, for a deck's own words. A voice that runs on a server is never used. */

import { output } from "./output.js";

/** Some voices never report that they have finished. */
const LONGEST_SPEECH_MS = 6000;

function localVoice() {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);
  const [language = ""] = navigator.language.split("-");
  const native = voices.filter((voice) => voice.lang.startsWith(language));
  const choice = native.length ? native : voices;
  return choice.find((voice) => voice.default) ?? choice[0];
}

/**
 * @param {string} text
 * @param {SpeechSynthesisVoice} voice
 */
function utterance(text, voice) {
  return Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 });
}

/**
 * Resolves when `text` has been said, or at once with false where there is no voice to say it.
 * @param {string} text
 * @param {AbortSignal} hushed
 */
export async function speak(text, hushed) {
  const voice = localVoice();
  if (!voice || hushed.aborted) return false;
  hushed.addEventListener("abort", () => speechSynthesis.cancel());
  await new Promise((done) => {
    speechSynthesis.speak(Object.assign(utterance(text, voice), { onend: done, onerror: done }));
    setTimeout(done, LONGEST_SPEECH_MS);
  });
  return true;
}

// Chromium only starts to list its voices when asked, and iOS only speaks once a tap has.
output.addEventListener(
  "unlock",
  () => {
    const voice = localVoice();
    if (voice) speechSynthesis.speak(utterance("", voice));
  },
  { once: true },
);
