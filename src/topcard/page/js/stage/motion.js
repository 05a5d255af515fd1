/** How cards fly and turn. Every animation is decoration: skipping one leaves the table right. */

/** @import { Box } from "./arrange.js" */

export const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
const EASING = "cubic-bezier(0.3, 0.7, 0.3, 1)";

export const FLIGHT_MS = 380;
const REVEAL_FLIGHTS = 2.2;

/**
 * @param {Box} box
 * @param {number} width The card's own width, which is scaled to the box's.
 */
function transform(box, width) {
  const centre = `translate(${box.x + (box.width - width) / 2}px, ${box.y}px)`;
  return `${centre} scale(${box.width / width}) rotate(${box.tilt ?? 0}deg)`;
}

/**
 * Put a card in its box, flying there from `from` if that is given.
 * @param {HTMLElement} card
 * @param {Box} box
 * @param {Box | undefined} from
 * @param {number} ms
 */
export function place(card, box, from, ms) {
  card.style.setProperty("--card-w", `${box.width}px`);
  card.style.transform = transform(box, box.width);
  if (!from || !ms || lessMotion.matches) return;
  const start = transform(from, box.width);
  if (start !== transform(box, box.width)) {
    card.animate({ transform: [start, card.style.transform] }, { duration: ms, easing: EASING });
  }
}

/**
 * Fly a card from one box to another, and then take it off the table.
 * @param {HTMLElement} card
 * @param {Box} from
 * @param {Box} to
 * @param {number} ms
 * @param {number} [delay]
 */
export function flyAway(card, from, to, ms, delay = 0) {
  if (!ms || lessMotion.matches) return card.remove();
  card.setAttribute("aria-hidden", "true");
  card.classList.add("leaving");
  place(card, from, undefined, 0);
  const frames = { transform: [transform(from, from.width), transform(to, from.width)] };
  const flight = card.animate(frames, { duration: ms, delay, easing: EASING, fill: "both" });
  flight.onfinish = flight.oncancel = () => card.remove();
}

/**
 * Turn a card over by narrowing its back and widening its face, so no letter is ever mirrored.
 * @param {HTMLElement} face
 * @param {HTMLElement} back
 * @param {number} ms
 */
export function turnOver(face, back, ms) {
  if (!ms || lessMotion.matches) return;
  face.after(back);
  face.animate({ transform: ["scaleX(0)", "scaleX(0)", "scaleX(1)"] }, ms);
  const turn = back.animate({ transform: ["scaleX(1)", "scaleX(0)", "scaleX(0)"] }, ms);
  turn.onfinish = turn.oncancel = () => back.remove();
}

/**
 * Land face down, tremble, and turn over with a flourish, all within a War's own beat.
 * @param {HTMLElement} face
 * @param {HTMLElement} back
 * @param {number} ms
 */
export function reveal(face, back, ms) {
  if (!ms || lessMotion.matches) return;
  face.after(back);
  const shown = ["scale(0, 1.2)", "scale(0, 1.2)", "scale(1.3)", "scale(1)"];
  face.animate({ transform: shown, offset: [0, 0.74, 0.86, 1] }, REVEAL_FLIGHTS * ms);
  const poses = [0, 0, -5, 5, -5, 5].map((turn) => `rotate(${turn}deg) scale(${turn ? 1.12 : 1})`);
  const edge = "rotate(0deg) scale(0, 1.2)";
  const turn = back.animate(
    { transform: [...poses, edge, edge], offset: [0, 0.35, 0.42, 0.5, 0.58, 0.66, 0.74, 1] },
    REVEAL_FLIGHTS * ms,
  );
  turn.onfinish = turn.oncancel = () => back.remove();
}
