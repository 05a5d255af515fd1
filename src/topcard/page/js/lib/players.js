/**
 * The players that this device remembers: one family's roster. Its id and key are made here, so a
 * first game needs no form and no request. A host learns of a player when they first sit down.
 */

import { randomId } from "./ids.js";
import { Stored } from "./stored.js";
import { ANIMALS, animalName } from "./words.js";

/** @import { Animal, Player, SeatChoice } from "../protocol.js" */

/** @typedef {Required<Player>} WholePlayer With nothing left to its default. */
/** @typedef {WholePlayer["level"]} Level */

/**
 * @typedef {object} Family
 * @property {number} format
 * @property {string} id
 * @property {string} key
 * @property {WholePlayer[]} players
 * @property {string[]} last The ids of those who sat down for the last game, in seat order.
 */

const FORMAT = 1;

/** @type {Level[]} From the easiest. */
export const LEVELS = ["vowel", "sound", "first-sound", "read"];
/** @type {Level} */
const USUAL_LEVEL = "first-sound";

/** It makes a beginner's mistakes, so a child who thinks will often win. */
export const USUAL_BOT = "casual";

/** @type {Stored<Family>} */
const stored = new Stored("topcard-players", FORMAT);

/** @returns {Family} */
function read() {
  const found = stored.read();
  if (found && Array.isArray(found.players)) return found;
  const family = { format: FORMAT, id: randomId(), key: randomId(16), players: [], last: [] };
  stored.write(family);
  return family;
}

/** What opens this family's report and albums. */
export function familyKey() {
  const { id, key } = read();
  return { roster: id, key };
}

/** @param {{name?: string, animal: Animal}} player */
export const playerName = ({ name, animal }) => name || animalName(animal);

const NAMES = new Intl.Collator(undefined, { sensitivity: "accent" });

/** @type {(one: string, other: string) => boolean} Capitals do not tell two people apart. */
export const isSameName = (one, other) => NAMES.compare(one.trim(), other.trim()) === 0;

/**
 * With the parts that a host leaves out at their defaults.
 * @param {Player} player
 * @returns {WholePlayer}
 */
export const whole = (player) => ({ name: "", level: USUAL_LEVEL, ...player });

/** In the order that they first played. */
export const players = () => read().players;

/** Those who played the last game on this device, in seat order. */
export function lastPlayers() {
  const family = read();
  return family.last.flatMap((id) => family.players.filter((player) => player.id === id));
}

/**
 * The player who goes by this animal here, or else a new one, who is not kept until they sit down.
 * An empty name means the animal's own.
 * @param {Animal} animal
 * @returns {WholePlayer}
 */
export function playerFor(animal) {
  const known = players().find((player) => player.animal === animal);
  return known ?? { id: randomId(), name: "", animal, level: USUAL_LEVEL };
}

/**
 * Add a player, or keep their new name, animal or level. A child finds themself by their animal,
 * so whoever had it takes this player's old one.
 * @param {Player} listed
 */
export function keepPlayer(listed) {
  const player = whole(listed);
  const family = read();
  const before = family.players.find(({ id }) => id === player.id);
  const others = family.players.map((each) => {
    if (each === before) return player;
    return before && each.animal === player.animal ? { ...each, animal: before.animal } : each;
  });
  stored.write({ ...family, players: before ? others : [...others, player] });
}

/** @param {Player[]} seated Everyone who has just sat down for a game on this device. */
export function keepSeated(seated) {
  for (const player of seated) keepPlayer(player);
  stored.write({ ...read(), last: seated.map(({ id }) => id) });
}

/**
 * Call it only once the host has erased their answers.
 * @param {string} id
 */
export function forgetPlayer(id) {
  const family = read();
  stored.write({ ...family, players: family.players.filter((player) => player.id !== id) });
}

/**
 * A child who is alone plays the computer, which must not pass for anyone that they know.
 * @param {SeatChoice[]} seats
 * @param {Player[]} listed
 * @returns {SeatChoice[]}
 */
export function withOpponent(seats, listed) {
  if (seats.length > 1) return seats;
  const others = ANIMALS.filter((animal) => animal !== seats[0].animal);
  const spare = others.find((animal) => listed.every((each) => each.animal !== animal));
  return [...seats, { kind: "computer", animal: spare ?? others[0], bot: USUAL_BOT }];
}

/**
 * What a seat carries, so that its answers and cards go to this player.
 * @param {WholePlayer} player
 */
export const ticketFor = (player) => ({ ...familyKey(), player });
