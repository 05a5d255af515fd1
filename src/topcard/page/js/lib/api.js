/** The server's HTTP routes. A refusal throws an Error whose message is fit to show. */

/**
 * @import { Board, ClassSetup, Forecast, GameChoice, KnownTable, Opened, OpenedClass, Preview,
 *   Replay, Setup, Story, TableSummary, UploadedDeck } from "../protocol.js"
 */

/** @typedef {"start" | "pause" | "resume" | "end" | "delete"} ClassCommand */

/**
 * @param {string} method
 * @param {string} path
 * @param {{body?: object, key?: string}} [options]
 */
async function request(method, path, { body, key } = {}) {
  const headers = new Headers(key ? { Authorization: `Bearer ${key}` } : {});
  const isFile = body instanceof Blob;
  if (body && !isFile) headers.set("Content-Type", "application/json");
  const sent = { method, headers, body: isFile ? body : body && JSON.stringify(body) };
  const response = await fetch(path, sent).catch(() => {
    throw new Error("Topcard is not answering. Check that it is running and that you are online.");
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({}));
  throw new Error(problem.message ?? `The server said no (${response.status}).`);
}

/** @type {(...given: Parameters<typeof request>) => Promise<any>} */
const json = async (...given) => (await request(...given)).json();

const tablePath = (/** @type {string} */ code) => `/api/tables/${encodeURIComponent(code)}`;
const classPath = (/** @type {string} */ id) => `/api/classes/${encodeURIComponent(id)}`;

/** @type {(setup: Setup) => Promise<Opened>} */
export const openTable = (body) => json("POST", "/api/tables", { body });

/** @type {(code: string, key: string, choice: GameChoice) => Promise<unknown>} */
export const changeGame = (code, key, body) =>
  request("PUT", `${tablePath(code)}/choice`, { body, key });

/** @type {(code: string) => Promise<TableSummary>} */
export const findTable = (code) => json("GET", tablePath(code));

/** @type {(tables: KnownTable[]) => Promise<TableSummary[]>} */
export const summarise = (tables) => json("POST", "/api/tables/summaries", { body: { tables } });

/** @type {(code: string) => string} */
export const qrAddress = (code) => `${tablePath(code)}/qr.svg`;

/** @type {(code: string, game: number) => string} */
export const recordAddress = (code, game) => `${tablePath(code)}/games/${game}/record`;

/** @type {(code: string, game: number) => Promise<Blob>} */
export const fetchRecord = async (code, game) =>
  (await request("GET", recordAddress(code, game))).blob();

/** @type {(code: string, game: number) => Promise<Story>} */
export const fetchStory = (code, game) => json("GET", `${tablePath(code)}/games/${game}/story`);

/** @type {(record: Blob) => Promise<Replay>} */
export const readRecord = (body) => json("POST", "/api/replay", { body });

/** @type {(file: File) => Promise<UploadedDeck>} */
export const readDeck = (body) =>
  json("POST", `/api/decks?name=${encodeURIComponent(body.name)}`, { body });

/** @type {(setup: Setup) => Promise<Preview>} */
export const preview = (body) => json("POST", "/api/preview", { body });

/** @type {(setup: Setup) => Promise<Forecast>} */
export const forecast = (body) => json("POST", "/api/forecast", { body });

/** @type {(setup: ClassSetup) => Promise<OpenedClass>} */
export const openClass = (body) => json("POST", "/api/classes", { body });

/** @type {(id: string, key: string) => Promise<Board>} */
export const fetchBoard = (id, key) => json("GET", classPath(id), { key });

/** @type {(id: string, key: string, command: ClassCommand) => Promise<unknown>} */
export const commandClass = (id, key, command) =>
  request("POST", `${classPath(id)}/${command}`, { key });

/** @type {(game: import("../protocol.js").GameName) => string} */
export const deckAddress = (game) => `/api/decks/${game}.csv`;
