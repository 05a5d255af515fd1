/** Which of this device's players a seat is for. A child is known by their animal. */

import {
  isSameName,
  lastPlayers,
  playerFor,
  players,
  USUAL_BOT,
  withOpponent,
} from "../lib/players.js";
import { ANIMALS } from "../lib/words.js";
import { keptDraft } from "./draft.js";

/** @import { Animal, Player, SeatChoice, SeatKind } from "../protocol.js" */

/** @typedef {SeatChoice & {level?: Player["level"]}} DraftSeat */

/** @type {Animal | undefined} Tapped on the first page, and not yet played with. */
let picked;

export const whoPlays = () => picked ?? lastPlayers()[0]?.animal ?? ANIMALS[0];

/** @param {Animal | undefined} animal */
export function pickWhoPlays(animal) {
  picked = animal;
}

/** One person against the computer, at the level last set up. */
export function usualSeats() {
  const [person, computer] = withOpponent([{ kind: "person", animal: whoPlays() }], players());
  const last = keptDraft("table")?.setup.seats.find(({ kind }) => kind === "computer");
  return [person, { ...computer, bot: last?.bot ?? USUAL_BOT }];
}

/**
 * The seats made up to `count`, or cut down to it.
 * @param {DraftSeat[]} seats
 * @param {number} count
 * @param {SeatKind} kind What any new seats are.
 * @returns {DraftSeat[]}
 */
export function seatsFor(seats, count, kind) {
  // A new person is likely to be a remembered one, and the computer must not pass for them.
  const known = players().map(({ animal }) => animal);
  const others = ANIMALS.filter((animal) => !known.includes(animal));
  const inOrder = kind === "person" ? [...known, ...others] : [...others, ...known];
  const free = inOrder.filter((animal) => !seats.some((seat) => seat.animal === animal));
  /** @type {DraftSeat[]} */
  const added = free.map((animal) => ({ kind, animal, bot: USUAL_BOT }));
  return [...seats, ...added].slice(0, count);
}

/**
 * The seats, with whoever plays on this device in one of them.
 * @param {DraftSeat[]} seats
 */
export function withWhoPlays(seats) {
  const animal = whoPlays();
  const people = seats.filter(({ kind }) => kind === "person");
  const [first] = people;
  const givesWay = picked || (lastPlayers().length > 0 && !first?.name);
  if (!givesWay || !first || people.some((seat) => seat.animal === animal)) return seats;
  return seats.map((seat) => {
    if (seat === first) return { kind: seat.kind, team: seat.team, animal };
    return seat.animal === animal ? { ...seat, animal: first.animal } : seat;
  });
}

/**
 * Someone who sits under a remembered player's animal by another name is not that player, and
 * must not be given their name, album and report.
 * @param {DraftSeat} seat
 */
export function isVisitor({ kind, animal, name = "" }) {
  const known = playerFor(animal).name;
  return kind === "person" && Boolean(known && name.trim()) && !isSameName(known, name);
}

/** @param {DraftSeat} seat */
export function playerAt(seat) {
  const known = playerFor(seat.animal);
  return { ...known, name: seat.name?.trim() || known.name, level: seat.level ?? known.level };
}
