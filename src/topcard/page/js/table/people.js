/** The list of who sits where, with whatever this page may do about each seat. */

import { picture } from "../cards/marks.js";
import { h } from "../lib/dom.js";
import { confirmFirst } from "../ui/frame.js";
import { teamChoice } from "../ui/pickers.js";
import { shareLink } from "../ui/share.js";
import { button, tool } from "../ui/widgets.js";

/** @import { SeatCommand, SeatState } from "../protocol.js" */
/** @import { TableLink } from "./link.js" */

/** @param {TableLink} link */
export function peopleList(link) {
  return h(
    "ul",
    { class: "people" },
    link.table.seats.map((seat) =>
      h(
        "li",
        { class: [seat.kind === "open" && "open"] },
        h("span", { class: "avatar" }, seat.kind === "open" ? "?" : picture(seat.animal)),
        h(
          "span",
          { class: "person" },
          h("b", {}, seat.kind === "open" ? "Free seat" : seat.name),
          h("small", {}, whereabouts(seat, link)),
        ),
        teamOf(seat, link),
        actionsFor(seat, link),
      ),
    ),
  );
}

/**
 * @param {SeatState} seat
 * @param {TableLink} link
 */
function whereabouts(seat, link) {
  if (seat.kind === "computer") return "Computer";
  const playing = link.table.phase === "playing";
  if (seat.standing_in || (seat.kind === "open" && playing)) return "The computer stands in";
  if (seat.kind === "open") return "Waiting for a guest";
  if (seat.mine) return "On this device";
  return seat.present ? "On their own device" : "Away";
}

/**
 * @param {SeatState} person
 * @param {TableLink} link
 */
function teamOf({ seat, kind, name, team, mine }, link) {
  const { teams, host, phase } = link.table;
  if (!teams || kind === "open" || phase === "playing") return undefined;
  const choose = host || mine;
  return teamChoice(name, team, choose && ((team) => link.send({ type: "team", seat, team })));
}

/**
 * @param {SeatState} person
 * @param {TableLink} link
 */
function actionsFor(person, link) {
  const { host, phase } = link.table;
  const { seat, name, kind, mine, standing_in: standingIn } = person;
  const command = (/** @type {SeatCommand["type"]} */ type) => () => link.send({ type, seat });
  const act = (/** @type {string} */ text, /** @type {() => void} */ onclick) =>
    button(text, onclick, { label: `${text}: ${name}` });
  const give = command(host ? "remove" : "leave");
  const remove = () =>
    phase === "lobby"
      ? give()
      : confirmFirst(
          `Take ${name} off the table?`,
          "The seat is then free for someone else.",
          "Yes",
          give,
        );
  const removable =
    kind === "person" ? host || mine : host && kind === "computer" && phase !== "playing";
  const canStandIn = host && kind === "person" && phase === "playing" && !standingIn;
  const ownLink = () => shareLink(`Link to ${name}’s seat`, link.linkFor(person.animal));
  return [
    mine && standingIn && act("Take back", command("take-back")),
    canStandIn && act("Stand in", command("stand-in")),
    mine && phase !== "lobby" && act("Seat link", ownLink),
    removable && tool("close", host ? `Remove ${name}` : `Leave the seat of ${name}`, remove),
  ];
}
