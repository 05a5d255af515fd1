/** /class/ID: the teacher's board, with every table's progress and a sheet of QR codes. */

import { picture } from "../cards/marks.js";
import { host } from "../host/host.js";
import { commandClass, fetchBoard } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { keepClass, recall } from "../lib/memory.js";
import { clockText, GAME_TITLES } from "../lib/words.js";
import { confirmFirst, messageOf, mountPage, notify } from "../ui/frame.js";
import { go, takeKeyFromAddress } from "../ui/router.js";
import { qrCode, shareLink, unreachableNote } from "../ui/share.js";
import { button, chips } from "../ui/widgets.js";

/** @import { ClassCommand } from "../lib/api.js" */
/** @import { KnownClass } from "../lib/memory.js" */
/** @import { Board, TableSummary } from "../protocol.js" */

const POLL_MS = 1000;

/** @type {import("../ui/router.js").Page} */
export async function showClass(id, signal) {
  const given = takeKeyFromAddress();
  if (given) keepClass(id, { ...recall().classes[id], key: given, at: Date.now() });
  const known = recall().classes[id];
  if (!known) throw new Error("This browser has no key to that class. Use the board’s own link.");

  const board = await fetchBoard(id, known.key);
  if (signal.aborted) return;
  const controls = h("div", { class: "row" });
  const problem = h("p", { class: "problem", role: "alert" });
  const cards = board.tables.map(({ code }, index) => tableCard(code, index + 1, known.key));
  let drawnControls = "";

  const draw = (/** @type {Board} */ { tables }) => {
    for (const card of cards) card.draw(tables.find(({ code }) => code === card.code));
    const state = JSON.stringify(tables.map(({ phase, paused }) => [phase, paused]));
    if (state !== drawnControls) fill(controls, boardButtons(tables, command));
    drawnControls = state;
    problem.textContent = "";
  };
  const refresh = () =>
    fetchBoard(id, known.key).then(draw, (error) => {
      problem.textContent = messageOf(error);
    });
  const command = (/** @type {ClassCommand} */ name) =>
    commandClass(id, known.key, name).then(refresh, notify);

  mountPage(
    "Class board",
    "board",
    h("h1", {}, "Class board"),
    chips([GAME_TITLES[board.game], ...board.rules]),
    !board.reachable && unreachableNote(),
    controls,
    problem,
    h(
      "ul",
      { class: "class-tables" },
      cards.map(({ element }) => element),
    ),
    keepsakes(id, known),
    qrSheet(board),
  );
  draw(board);
  const polling = setInterval(refresh, POLL_MS);
  signal.addEventListener("abort", () => clearInterval(polling));
}

/**
 * @param {TableSummary[]} tables
 * @param {(command: ClassCommand) => void} command
 */
function boardButtons(tables, command) {
  const playing = tables.filter(({ phase }) => phase === "playing");
  const end = () =>
    confirmFirst(
      "End every game now?",
      "At each table, whoever holds the most cards wins.",
      "End them",
      () => command("end"),
    );
  return [
    playing.length < tables.length &&
      button("Start all", () => command("start"), { look: "primary", icon: "play" }),
    playing.some(({ paused }) => !paused) &&
      button("Pause all", () => command("pause"), { icon: "pause" }),
    tables.some(({ paused }) => paused) &&
      button("Resume all", () => command("resume"), { look: "primary", icon: "play" }),
    playing.length > 0 && button("End all", end),
    button("Print QR codes", () => print()),
  ];
}

/**
 * @param {string} code
 * @param {number} number
 * @param {string} key
 */
function tableCard(code, number, key) {
  const state = h("p", { class: "table-state" });
  const players = h("ul", { class: "table-players" });
  const title = h("a", { href: `/t/${code}#key=host:${key}` }, `Table ${number}`);
  const element = h(
    "li",
    {},
    h("div", {}, h("h2", {}, title), h("p", { class: "code" }, code), state),
    qrCode(host.sharedLink(`/t/${code}`)),
    players,
  );
  const draw = (/** @type {TableSummary | undefined} */ table) => {
    element.hidden = !table;
    if (!table) return;
    element.dataset.phase = table.paused ? "paused" : table.phase;
    state.textContent = progressOf(table);
    const most = Math.max(1, ...table.counts);
    const rows = table.players.map(({ name, animal }, index) =>
      h(
        "li",
        {},
        picture(animal),
        h("span", {}, name),
        h("i", { style: { "--share": (table.counts[index] ?? 0) / most } }),
        h("b", {}, table.counts[index]),
      ),
    );
    fill(players, rows);
  };
  return { code, element, draw };
}

/** @param {TableSummary} table */
function progressOf({ phase, paused, players, round, clock, headline }) {
  if (phase === "over") return headline;
  if (phase === "lobby") return players.length ? `${players.length} ready` : "Nobody here yet";
  const left = clock && `${clockText(clock.left_ms)} left`;
  return [paused && "Paused", `Round ${round}`, left].filter(Boolean).join(" · ");
}

/**
 * @param {string} id
 * @param {KnownClass} known
 */
function keepsakes(id, { key, setupLink }) {
  const erase = async () => {
    await commandClass(id, key, "delete").catch(notify);
    keepClass(id, null);
    go("/");
  };
  const ownLink = `${location.origin}/class/${id}#key=${key}`;
  return h(
    "div",
    { class: "row" },
    setupLink && [
      h("a", { class: "button", href: `/print${new URL(setupLink).hash}` }, "Print the deck"),
      button("Keep the set-up as a link", () => shareLink("Link to this set-up", setupLink)),
    ],
    button("Link to this board", () => shareLink("Link for the teacher alone", ownLink)),
    button(
      "Delete the class",
      () =>
        confirmFirst(
          "Delete this class?",
          "Its tables, games and names are erased.",
          "Delete",
          erase,
        ),
      { look: "danger" },
    ),
  );
}

/**
 * Only seen on paper: a card to cut out for each table.
 * @param {Board} board
 */
function qrSheet({ game, tables }) {
  const cards = tables.map(({ code, link }, index) =>
    h(
      "div",
      {},
      h("b", {}, `${GAME_TITLES[game]}: table ${index + 1}`),
      qrCode(host.sharedLink(`/t/${code}`)),
      h("span", { class: "code" }, code),
      h("small", {}, link),
    ),
  );
  return h("div", { class: "qr-sheet" }, cards);
}
