/** Before a game: the invitation, who has come, and the button that deals. */

import { h } from "../lib/dom.js";
import { GAME_TITLES } from "../lib/words.js";
import { button, chips } from "../ui/widgets.js";
import { invitation } from "./invite.js";
import { peopleList } from "./people.js";

/** @import { TableLink } from "./link.js" */

/**
 * @param {TableLink} link
 * @param {() => void} sitDown Opens the choice of animals.
 */
export function lobby(link, sitDown) {
  const { table } = link;
  const start = () => link.send({ type: "start" });
  const addComputer = () => link.send({ type: "add-computer" });
  const waitingFor = table.class_table ? "your teacher" : "the host";
  return h(
    "section",
    { class: "panel lobby", "aria-label": "Waiting to start" },
    h("div", { class: "lobby-head" }, h("h2", {}, GAME_TITLES[table.game]), chips(table.rules)),
    (table.host || !link.mySeats.length) && invitation(table),
    h(
      "div",
      { class: "lobby-people", tabindex: 0, role: "group", "aria-label": "Players" },
      peopleList(link),
      table.can_join &&
        h(
          "div",
          { class: "row" },
          button("Player here", sitDown, { icon: "plus", label: "Add a player here" }),
          table.host && button("Computer", addComputer, { icon: "plus", label: "Add a computer" }),
        ),
    ),
    table.host
      ? button("Start", start, { look: "primary large", icon: "play" })
      : h("p", { class: "waiting", role: "status" }, `Waiting for ${waitingFor} to start…`),
  );
}
