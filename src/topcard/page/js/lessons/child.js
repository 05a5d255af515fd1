/** Changing a child's name or level, or erasing them. */

import { msg, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { LONGEST_NAME } from "../lib/limits.js";
import { isSameName, LEVELS, playerName, whole } from "../lib/players.js";
import { animalName } from "../lib/words.js";
import { problemLine } from "../ui/feedback.js";
import { confirmFirst, openDialog } from "../ui/frame.js";
import { button, dropDown, field } from "../ui/widgets.js";

/** @import { RosterChange, Player } from "../protocol.js" */

/**
 * @param {Player} player
 * @param {Player[]} listed Everyone on the roster.
 * @param {string} album Its address.
 * @param {(change: Pick<RosterChange, "players" | "erase">) => Promise<unknown>} change
 */
export function openChild(player, listed, album, change) {
  const name = h("input", {
    value: player.name,
    maxlength: LONGEST_NAME,
    placeholder: animalName(player.animal),
    autocomplete: "off",
    "aria-label": t("report-name"),
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && save.click(),
  });
  let { level } = whole(player);
  const levels = dropDown(
    msg("lessons-level"),
    LEVELS.map((each) => [each, t(`lessons-level-${each}`)]),
    level,
    (chosen) => (level = chosen),
  );
  const problem = problemLine();
  /** @param {Parameters<typeof change>[0]} what */
  const finish = async (what) => {
    await change(what);
    dialog.close();
  };
  const changed = () => {
    const wanted = { ...player, name: name.value.trim(), level };
    const same = (/** @type {Player} */ other) =>
      other.id !== player.id && isSameName(playerName(other), playerName(wanted));
    if (listed.some(same)) throw new Error(t("class-same-name", { name: playerName(wanted) }));
    return wanted;
  };
  const save = button(msg("report-save"), () => finish({ players: [changed()] }), {
    look: "primary",
    problem,
  });
  const erase = () =>
    confirmFirst(
      msg("report-erase-ask", { name: playerName(player) }),
      msg("report-erase-means"),
      msg("report-erase-yes"),
      () => finish({ erase: [player.id] }),
    );
  const dialog = openDialog(
    playerName(player),
    field(msg("report-name"), "", name),
    field(msg("lessons-level"), "", levels),
    problem,
    h(
      "div",
      { class: "row" },
      save,
      h("a", { href: album, class: "button" }, t("report-album")),
      button(msg("report-erase"), erase, { look: "danger" }),
    ),
  );
}
