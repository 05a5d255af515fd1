/** Children as big pictures, which one who cannot read can find. */

import { picture } from "../cards/marks.js";
import { h } from "../lib/dom.js";
import { playerName } from "../lib/players.js";

/** @import { Props } from "../lib/dom.js" */
/** @import { Player } from "../protocol.js" */

/** @param {Player} player */
export const tag = (player) => [picture(player.animal), h("bdi", {}, playerName(player))];

/**
 * @param {Player[]} players
 * @param {(player: Player) => Props} propsOf With `href` it is a link, and otherwise a button.
 */
export function portraits(players, propsOf) {
  const items = players.map((player) => {
    const props = propsOf(player);
    return h(
      "li",
      {},
      h(props.href ? "a" : "button", { ...props, "data-keep": player.id }, tag(player)),
    );
  });
  return h("ul", { class: "children" }, items);
}
