/** The list of who sits where, with whatever this page may do about each of them. */

import { picture } from "../cards/marks.js";
import { host } from "../host/host.js";
import { msg, t, worded } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { confirmFirst } from "../ui/frame.js";
import { teamChoice } from "../ui/pickers.js";
import { button, tool } from "../ui/widgets.js";
import { sharePart } from "./invite.js";
import { forgetKey } from "./keys.js";

/** @import { SeatState } from "../protocol.js" */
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
          h("b", {}, seat.kind === "open" ? t("people-free-seat") : worded(seat.name)),
          h("small", {}, t(`people-is-${whereabouts(seat, link)}`)),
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
  if (seat.kind === "computer") return "computer";
  if (seat.standing_in || (seat.kind === "open" && link.table.phase === "playing")) {
    return "stood-in-for";
  }
  if (seat.kind === "open") return "awaited";
  if (seat.mine) return "here";
  return seat.present ? "elsewhere" : "away";
}

/**
 * @param {SeatState} seat
 * @param {TableLink} link
 */
function teamOf({ animal, kind, name, team, mine }, link) {
  const { table } = link;
  if (!table.teams || kind === "open") return undefined;
  const mayChoose = (table.host || mine) && table.phase !== "playing";
  return teamChoice(name, team, mayChoose && ((team) => link.send({ type: "team", animal, team })));
}

/**
 * @param {SeatState} seat
 * @param {TableLink} link
 */
function actionsFor(seat, link) {
  const { animal, name, kind, mine, gone, standing_in: standingIn } = seat;
  const { host: isHost, phase } = link.table;
  /** @type {(verb: string, work: () => unknown) => HTMLElement} */
  const action = (verb, work) => {
    const text = msg(`people-do-${verb}`);
    return button(text, work, { label: msg("people-action", { action: text, name }) });
  };
  const give = async () => {
    await link.send({ type: "remove", animal });
    if (mine) forgetKey(link.code, animal);
  };
  const remove = () => {
    if (phase === "lobby") return give();
    const question = msg("people-remove-question", { name });
    confirmFirst(question, msg("people-remove-consequence"), msg("people-remove-yes"), give);
  };
  const playing = phase === "playing";
  const removable = kind === "person" ? isHost || mine : isHost && kind === "computer" && !playing;
  const mayStandIn = isHost || (gone && link.mySeats.length > 0);
  const share = () => sharePart(link, animal, msg("people-link-title", { name }));
  return [
    mine && standingIn && action("take-back", () => link.send({ type: "take-back", animal })),
    kind === "person" &&
      playing &&
      mayStandIn &&
      !standingIn &&
      action("stand-in", () => link.send({ type: "stand-in", animal })),
    mine && phase !== "lobby" && host.takesGuests && action("link", share),
    removable && tool("close", msg(isHost ? "people-remove" : "people-leave", { name }), remove),
  ];
}
