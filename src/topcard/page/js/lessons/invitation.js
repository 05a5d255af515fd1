/**
 * What takes a class to a tablet: its list and today's game, as the fragment of a link. It holds
 * no key and no results. After its format's number it is JSON, deflated and in base 64.
 */

import { t } from "../lib/catalogue.js";
import { LEVELS } from "../lib/players.js";
import { ANIMALS } from "../lib/words.js";

/** @import { GameChoice, Player } from "../protocol.js" */

/**
 * @typedef {object} Invitation
 * @property {string} roster The teacher's.
 * @property {Player[]} players
 * @property {string[]} erased
 * @property {GameChoice} choice
 */

const FORMAT = 1;

/** @param {Invitation} invitation */
export async function written({ roster, players, erased, choice }) {
  const list = players.map(({ id, name = "", animal, level }) => [id, name, animal, level]);
  const json = new Blob([JSON.stringify([roster, list, erased, choice])]);
  const deflated = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = [...new Uint8Array(await deflated.arrayBuffer())];
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(""));
  return `${FORMAT}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * @param {string} link
 * @returns {Promise<Invitation>}
 */
export async function readInvitation(link) {
  const [, format, base64] = link.match(/#class=(\d+)\.([\w-]*)/) ?? [];
  if (Number(format) > FORMAT) throw new Error(t("tablet-later"));
  try {
    const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
    const deflated = new Blob([Uint8Array.from(binary, (each) => each.charCodeAt(0))]);
    const json = new Response(deflated.stream().pipeThrough(new DecompressionStream("deflate")));
    const [roster, list, erased, choice] = await json.json();
    /** @type {Player[]} */
    const players = list.map((/** @type {any[]} */ [id, name, animal, level]) => {
      if (!ANIMALS.includes(animal) || (level && !LEVELS.includes(level))) throw new Error();
      return { id, name, animal, level: level ?? undefined };
    });
    return { roster: String(roster), players, erased, choice };
  } catch {
    throw new Error(t("tablet-damaged"));
  }
}
