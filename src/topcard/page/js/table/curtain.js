/** What hangs over the table when play cannot go on as usual. */

import { picture } from "../cards/marks.js";
import { h } from "../lib/dom.js";
import { listed } from "../lib/words.js";
import { button } from "../ui/widgets.js";

/** @import { TableLink } from "./link.js" */

/** @param {TableLink} link */
export function curtain(link) {
  if (!link.connected) return strip("Connecting… Your game is safe.");
  const { table } = link;
  if (table.phase !== "playing") return undefined;
  if (table.paused) {
    const resume = () => link.send({ type: "resume" });
    return h(
      "div",
      { class: "paused", role: "status" },
      picture("sleeping"),
      h("h2", {}, "Paused"),
      table.host && button("Carry on", resume, { look: "primary large", icon: "play" }),
    );
  }

  const covered = link.mySeats.filter((seat) => seat.standing_in);
  if (covered.length) {
    const takeBack = () => {
      for (const { seat } of covered) link.send({ type: "take-back", seat });
    };
    return strip("The computer is playing for you.", button("Take my seat back", takeBack));
  }

  const away = table.seats.filter(
    (seat) => seat.kind === "person" && !seat.present && !seat.standing_in,
  );
  if (!away.length || !table.host) return undefined;
  const standIn = () => {
    for (const { seat } of away) link.send({ type: "stand-in", seat });
  };
  const who = `${listed(away.map(({ name }) => name))} ${away.length > 1 ? "are" : "is"} away.`;
  return strip(who, button("Let the computer play", standIn));
}

/**
 * @param {string} text
 * @param {HTMLElement} [action]
 */
function strip(text, action) {
  return h("div", { class: "strip", role: "status" }, h("span", {}, text), action);
}
