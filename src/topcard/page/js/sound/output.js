/** The page's one audio context: muting it, unlocking it, and knowing whether it can be heard. */

const MUTED = "topcard.muted";
const LONGEST_WAKE_MS = 300;

/** Fires "change" when `soundState()` may have changed, and "unlock" inside a tap that allows sound. */
export const output = new EventTarget();

const context = openContext();
let muted = wasMuted();
let waking = Promise.resolve();

/** @returns {"on" | "muted" | "blocked"} */
export function soundState() {
  if (muted) return "muted";
  return context?.state === "running" ? "on" : "blocked";
}

/** The context, if it can be heard. The tap that unlocks sound may itself want some, so it waits. */
export async function audible() {
  await waking;
  return soundState() === "on" ? context : undefined;
}

/**
 * Call this from a tap or a key press, or turning sound on may be refused.
 * @param {boolean} wanted
 */
export function setMuted(wanted) {
  muted = wanted;
  try {
    localStorage.setItem(MUTED, String(muted));
  } catch {
    // Without storage, the choice lasts as long as the page.
  }
  unlock();
  announce();
}

function wasMuted() {
  try {
    return localStorage.getItem(MUTED) === "true";
  } catch {
    return false;
  }
}

function openContext() {
  try {
    const opened = new AudioContext();
    opened.addEventListener("statechange", announce);
    return opened;
  } catch {
    return undefined;
  }
}

function announce() {
  output.dispatchEvent(new Event("change"));
}

function unlock() {
  if (!context || muted) return;
  output.dispatchEvent(new Event("unlock"));
  if (context.state === "running") return;
  // A refused resume() never settles.
  waking = new Promise((done) => {
    context.resume().then(done, done);
    setTimeout(done, LONGEST_WAKE_MS);
  });
}

// These stay for good, because iOS stops the context again after a call or a locked screen.
for (const gesture of ["pointerup", "touchend", "click", "keydown"]) {
  addEventListener(
    gesture,
    ({ target }) => {
      // The sound button must see the state from before the tap, or it would mute at once.
      if (!(target instanceof Element && target.closest(".sound-button"))) unlock();
    },
    { capture: true, passive: true },
  );
}
