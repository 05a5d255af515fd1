/** What hangs over the table when play cannot go on as usual, and what can be done about it. */

import { picture } from "../cards/marks.js";
import { msg, t, worded } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { MOST_SEATS } from "../lib/limits.js";
import { waiting } from "../ui/feedback.js";
import { button } from "../ui/widgets.js";

/** @import { Text } from "../lib/catalogue.js" */
/** @import { TableLink } from "./link.js" */

/**
 * The most pressing thing, if there is any.
 * @param {TableLink} link
 */
export function curtain(link) {
  if (!link.connected) {
    const what = link.isKnown ? msg("room-reconnecting") : msg("room-connecting");
    return h("div", { class: "strip" }, waiting(what));
  }
  const { phase, paused } = link.table;
  if (link.losses.length) return loss(link);
  if (phase === "playing" && paused) return pause(link);
  return keptOut(link) || (phase === "playing" ? standIns(link) : nobodyToPlay(link));
}

/** @param {TableLink} link */
function loss(link) {
  const [{ owner, why }] = link.losses;
  const text = owner === "host" ? msg("room-no-longer-host") : msg(`room-lost-${why}`);
  return strip(
    text,
    button(msg("room-ok"), () => link.acceptLosses()),
  );
}

/** @param {TableLink} link */
function pause(link) {
  const resume = () => link.order("resume");
  return h(
    "div",
    { class: "paused", role: "status" },
    picture("sleeping"),
    h("h2", {}, t("room-paused")),
    link.table.can_go_on &&
      button(msg("room-carry-on"), resume, { look: "primary large", icon: "play" }),
  );
}

/** @param {TableLink} link */
function keptOut({ table, watching, mySeats }) {
  if (watching || table.host || mySeats.length || table.can_join) return undefined;
  if (table.locked) return strip(msg("refusal-locked"));
  return strip(table.seats.length < MOST_SEATS ? msg("refusal-full-for-now") : msg("refusal-full"));
}

/** @param {TableLink} link */
function standIns(link) {
  const { table, mySeats } = link;
  const covered = mySeats.filter((seat) => seat.standing_in);
  if (covered.length) {
    const takeBack = () =>
      Promise.all(covered.map(({ animal }) => link.send({ type: "take-back", animal })));
    return strip(msg("room-standing-in"), button(msg("room-take-back"), takeBack));
  }
  const away = table.seats.filter(
    (seat) => seat.kind === "person" && !seat.present && !seat.standing_in,
  );
  const due = table.host ? away : away.filter(({ gone }) => gone && mySeats.length);
  if (!due.length) return undefined;
  const standIn = () =>
    Promise.all(due.map(({ animal }) => link.send({ type: "stand-in", animal })));
  const names = due.map(({ name }) => name);
  return strip(
    msg("room-away", { names, count: names.length }),
    button(msg("room-stand-in"), standIn, { key: `stand in ${due.map(({ animal }) => animal)}` }),
  );
}

/** @param {TableLink} link */
function nobodyToPlay(link) {
  const { phase, missing, can_rematch: canRematch } = link.table;
  if (phase !== "over" || !missing || !link.mySeats.length) return undefined;
  const playComputer = async () => {
    for (let added = 0; added < missing; added++) await link.send({ type: "add-computer" });
    if (canRematch) await link.send({ type: "rematch" });
  };
  const alone = link.table.seats.filter(({ kind }) => kind !== "open").length === 1;
  return strip(
    alone ? msg("room-alone") : msg("room-too-few"),
    button(msg("room-play-computer"), playComputer),
  );
}

/**
 * @param {Text} text
 * @param {HTMLElement} [action]
 */
function strip(text, action) {
  return h("div", { class: "strip", role: "status" }, h("span", {}, worded(text)), action);
}
