/** The report as CSV: a line for each child and sound, since a spreadsheet takes 3/4 for a date. */

import { t } from "../lib/catalogue.js";
import { playerName, whole } from "../lib/players.js";

/** @import { Report } from "../protocol.js" */

const BYTE_ORDER_MARK = "\ufeff";
const COLUMNS = ["level", "sound", "grasp", "right", "asked", "ever", "taken-for"];

/** @param {Report} report */
export function csvOf({ rows, sounds, not_met }) {
  const lines = rows.flatMap(({ player, cells, mix_ups }) =>
    [...sounds, ...not_met].map((sound) => {
      const { grasp = "not-met", right = 0, asked = 0, ever = 0 } = cells[sound] ?? {};
      const others = mix_ups
        .map((each) => [each.sound, each.chosen])
        .filter((pair) => pair.includes(sound))
        .flatMap((pair) => pair.filter((letter) => letter !== sound));
      const level = t(`lessons-level-${whole(player).level}`);
      const counts = [right, asked, ever];
      return [playerName(player), level, sound, t(`report-${grasp}`), ...counts, others.join(" ")];
    }),
  );
  const heads = [t("report-child"), ...COLUMNS.map((column) => t(`report-column-${column}`))];
  const text = [heads, ...lines].map((line) => `${line.map(field).join(",")}\r\n`);
  return BYTE_ORDER_MARK + text.join("");
}

/**
 * An apostrophe stops a spreadsheet from taking a name for a formula, a number, a date or a truth.
 * Where the separator is a semicolon, a formula could also start after one.
 * @param {string | number} value
 */
function field(value) {
  if (typeof value === "number") return value;
  const risky = /^\P{L}|\d|^(true|false)$/iu.test(value);
  const text = value.replaceAll('"', '""').replace(/;(?=[\s"]*[=+@-])/g, ";'");
  return `"${risky ? "'" : ""}${text}"`;
}
