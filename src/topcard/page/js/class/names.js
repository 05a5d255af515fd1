/** A class list as teachers have it: typed, numbered, from a register or from a spreadsheet. */

import { t } from "../lib/catalogue.js";
import { randomId } from "../lib/ids.js";
import { LONGEST_NAME } from "../lib/limits.js";
import { isSameName, playerName } from "../lib/players.js";
import { ANIMALS } from "../lib/words.js";

/** @import { Player } from "../protocol.js" */

// A column's heading, in either of the page's languages. The first is the likelier to be wanted.
const HEADINGS = [
  /^(first|given|preferred|nick|fore)[ _-]?names?$|^first$|^nombres?$/i,
  /^((student|child|pupil|full)('?s)? )?names?$|^(student|pupil|estudiante|alumn[oa])s?$/i,
];

/**
 * @param {string} text
 * @param {RegExp} between
 */
const parts = (text, between) =>
  text
    .split(between)
    .map((part) => part.replace(/^\s*(\d+([.)\s]|$)|[-*•])/, "").replace(/[\s"]+/g, " "))
    .map((part) => part.trim().normalize())
    .filter(Boolean);

/** @param {string} text */
export function namesIn(text) {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  if (lines.length === 1) return parts(lines[0], /[,;\t]/);
  const rows = columnIn(lines).map((cell) => parts(cell, /[,;]/));
  // A register has "Smith, Ava" on every line.
  return rows.every((row) => row.length === 2) ? rows.map(([, first]) => first) : rows.flat();
}

/**
 * The cells under a heading for names, or with none, the first that has words on each line.
 * @param {string[]} lines
 */
function columnIn(lines) {
  const [top = "", ...rest] = lines;
  // A comma between quotation marks is part of its cell.
  const between = top.includes("\t") ? /\t/ : /[,;](?=(?:[^"]*"[^"]*")*[^"]*$)/;
  const heads = top.split(between).map((head) => head.replace(/[":]/g, "").trim());
  const at = HEADINGS.map((like) => heads.findIndex((head) => like.test(head))).find((n) => n >= 0);
  if (at !== undefined && heads.length > 1)
    return rest.map((line) => line.split(between)[at] ?? "");
  return (at === undefined ? lines : rest).map((line) => parts(line, /\t/)[0] ?? "");
}

/**
 * Pasting the whole list again adds only those who are new.
 * @param {string} text
 * @param {Player[]} listed
 * @returns {Player[]}
 */
export function newcomers(text, listed) {
  const names = namesIn(text);
  if (!names.length) throw new Error(t("class-no-names"));
  for (const [place, name] of names.entries()) {
    if (name.length > LONGEST_NAME) {
      throw new Error(t("class-long-name", { name, most: LONGEST_NAME }));
    }
    if (names.slice(0, place).some((other) => isSameName(name, other))) {
      throw new Error(t("class-same-name", { name }));
    }
  }
  const added = names.filter(
    (name) => !listed.some((child) => isSameName(name, playerName(child))),
  );
  const free = ANIMALS.filter((animal) => listed.every((child) => child.animal !== animal));
  if (added.length > free.length) throw new Error(t("class-too-many", { most: ANIMALS.length }));
  return added.map((name, place) => ({ id: randomId(), name, animal: free[place] }));
}
