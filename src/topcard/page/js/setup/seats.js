/** Set-up: who plays. */

import { picture } from "../cards/marks.js";
import { h } from "../lib/dom.js";
import { ANIMALS, capitalised, LONGEST_NAME } from "../lib/words.js";
import { openDialog } from "../ui/frame.js";
import { animalGrid, teamChoice } from "../ui/pickers.js";
import { button, segments, tool } from "../ui/widgets.js";

/** @import { SeatChoice, SeatKind } from "../protocol.js" */
/** @import { Draft } from "./draft.js" */

/** @type {[number, number]} */
export const SEAT_RANGE = [2, 6];

/** @type {[SeatKind, string][]} */
const KINDS = [
  ["person", "Here"],
  ["open", "Own device"],
  ["computer", "Computer"],
];

/**
 * The seats made up to `count`, or cut down to it.
 * @param {SeatChoice[]} seats
 * @param {number} count
 * @param {SeatKind} kind What any new seats are.
 */
export function seatsFor(seats, count, kind) {
  const free = ANIMALS.filter((animal) => !seats.some((seat) => seat.animal === animal));
  return [...seats, ...free.map((animal) => ({ kind, animal }))].slice(0, count);
}

/** @param {Draft} draft */
export function seatList(draft) {
  const { seats } = draft.setup;
  const add = () => {
    const kind = seats[seats.length - 1].kind;
    draft.set({ seats: seatsFor(draft.setup.seats, seats.length + 1, kind) });
  };
  return [
    h(
      "ul",
      { class: "seat-choices" },
      seats.map((_, index) => seatRow(draft, index)),
    ),
    seats.length < SEAT_RANGE[1] && button("Add a player", add, { icon: "plus" }),
  ];
}

/**
 * @param {Draft} draft
 * @param {number} index
 */
function seatRow(draft, index) {
  const { seats } = draft.setup;
  const seat = seats[index];
  const title = `seat ${index + 1}`;
  const set = (/** @type {Partial<SeatChoice>} */ change) =>
    draft.set({ seats: seats.map((each) => (each === seat ? { ...seat, ...change } : each)) });
  const pickAnimal = () => {
    const taken = seats.filter((other) => other !== seat).map(({ animal }) => animal);
    const dialog = openDialog(
      "Pick an animal",
      animalGrid(taken, (animal) => {
        dialog.close();
        set({ animal });
      }),
    );
  };
  const name = h("input", {
    value: seat.name ?? "",
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    placeholder: capitalised(seat.animal),
    "aria-label": `Name for ${title} (optional)`,
    "data-keep": `name ${index}`,
    // Typing changes nothing else on the page, so it needs no redraw.
    oninput: () => {
      seat.name = name.value;
    },
  });
  const animal = h(
    "button",
    {
      type: "button",
      class: "avatar",
      "aria-label": `Animal for ${title}: ${seat.animal}`,
      "data-keep": `animal ${index}`,
      onclick: pickAnimal,
    },
    picture(seat.animal),
  );
  const guest = [
    h("span", { class: "avatar" }, picture("phone")),
    h("span", { class: "hint guest" }, "Joins by link or code"),
  ];
  const remove = () => draft.set({ seats: seats.filter((each) => each !== seat) });
  return h(
    "li",
    {},
    seat.kind === "open" ? guest : [animal, name],
    draft.options.teams &&
      teamChoice(title, seat.team ?? (index % 2 ? 2 : 1), (team) => set({ team })),
    seats.length > SEAT_RANGE[0] && tool("close", `Remove ${title}`, remove),
    segments(`Who takes ${title}`, KINDS, seat.kind, (kind) => set({ kind })),
  );
}
