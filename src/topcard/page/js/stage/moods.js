/** An animal's moods: how it moves, and the sign that shows beside it. */

import { picture } from "../cards/marks.js";
import { lessMotion } from "./motion.js";

/**
 * @typedef {object} Act
 * @property {number} ms
 * @property {string[]} poses Transforms, between two of rest.
 * @property {string} [sign] A picture, which is all that shows with reduced motion.
 * @property {string} [drift] Where the sign goes.
 * @property {boolean} [burst] Whether stars fly out.
 */

/** @type {(rise: number, across?: number, high?: number, turn?: number) => string} */
const pose = (rise, across = 1, high = across, turn = 0) =>
  `translateY(${-rise}em) rotate(${turn}deg) scale(${across}, ${high})`;

const CROUCH = pose(-0.1, 1.15, 0.85);
const STARS = 8;

/** @type {(turns: number[], size?: number) => string[]} */
const shake = (turns, size = 1) => turns.map((turn) => pose(0, size, size, turn));

/** @satisfies {Record<string, Act>} */
const MOODS = {
  pleased: { ms: 550, poses: [CROUCH, pose(0.35, 1.15, 1.25), CROUCH] },
  worried: { ms: 1100, poses: shake([-12, 12, -10, 10, -6, 6], 0.92), sign: "rain" },
  paying: { ms: 600, poses: [pose(-0.12, 1.05, 0.88, 14)], sign: "coin", drift: "0.7em, -1.1em" },
  glum: { ms: 1300, poses: [pose(-0.15, 0.95, 0.85, -18), pose(-0.15, 0.95, 0.85, -22)] },
  fierce: { ms: 1400, poses: shake([-10, 10, -10, 10, -10, 10], 1.35), sign: "fire" },
  rescued: {
    ms: 1400,
    poses: [pose(0.3, 1.2, 1.2, -10), pose(0), pose(0.3, 1.2, 1.2, 10)],
    sign: "lifebuoy",
  },
  thrilled: {
    ms: 1300,
    poses: [CROUCH, pose(0.35, 1.45, 1.55, -14), CROUCH, pose(0.35, 1.45, 1.55, 14), CROUCH],
    sign: "sparkles",
    burst: true,
  },
  soaring: {
    ms: 1600,
    poses: [
      CROUCH,
      pose(0.35, 1.6, 1.7, -15),
      pose(0.45, 1.7, 1.7, 15),
      pose(0.35, 1.6, 1.6, -10),
      CROUCH,
    ],
    sign: "rocket",
    drift: "1.2em, -1.8em",
    burst: true,
  },
};

/** @typedef {keyof typeof MOODS} Mood */

/**
 * @param {HTMLElement} avatar
 * @param {Mood} mood
 */
export function act(avatar, mood) {
  const { ms, poses, sign, drift = "0, -0.2em", burst } = /** @type {Act} */ (MOODS[mood]);
  for (const earlier of avatar.getAnimations({ subtree: true })) earlier.cancel();
  if (sign) float(avatar, sign, "mood-sign", lessMotion.matches ? "0, 0" : drift, ms);
  if (lessMotion.matches) return;
  avatar.animate({ transform: [pose(0), ...poses, pose(0)], easing: "ease-in-out" }, ms);
  for (let star = 0; burst && star < STARS; star++) {
    const angle = (2 * Math.PI * star) / STARS;
    float(
      avatar,
      "star",
      "mood-star",
      `${3 * Math.cos(angle)}em, ${3 * Math.sin(angle)}em`,
      ms * 0.7,
    );
  }
}

/**
 * @param {HTMLElement} avatar
 * @param {string} name
 * @param {string} look
 * @param {string} drift
 * @param {number} ms
 */
function float(avatar, name, look, drift, ms) {
  const sign = avatar.appendChild(picture(name));
  sign.classList.add(look);
  const frames = {
    transform: ["translate(0, 0)", `translate(${drift})`],
    opacity: [0, 1, 1, 1, 1, 0],
  };
  const floating = sign.animate(frames, { duration: ms, easing: "ease-out" });
  floating.onfinish = floating.oncancel = () => sign.remove();
}
