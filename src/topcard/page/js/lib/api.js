/** The use cases under their earlier names, until each caller asks the host itself. */
// @ts-nocheck

import { ask, upload } from "../host/host.js";

export const openTable = (setup) => ask("open_table", setup);
export const changeGame = (code, key, choice) => ask("choose_game", { code, keys: [key], choice });
export const findTable = (code) => ask("find_table", { code });
export const summarise = async (tables) => (await ask("known_tables", { tables })).tables;
export const qrAddress = () => "";
export const recordAddress = (code, game) => `/api/tables/${code}/games/${game}/record`;
export const fetchRecord = async (code, game) => (await fetch(recordAddress(code, game))).blob();
export const fetchStory = (code, number) => ask("game_story", { code, number });
export const readRecord = async (file) => ask("replay_file", await upload(file));
export const readDeck = async (file) => ask("read_deck", await upload(file));
export const preview = (setup) => ask("preview", setup);
export const forecast = (setup) => ask("forecast", setup);
export const openClass = (setup) => ask("open_class", setup);
export const fetchBoard = (id, key) => ask("class_board", { id, key });
export const commandClass = (id, key, order) => ask("order_class", { id, key, order });
export const deckAddress = (game) => `/api/decks/${game}.csv`;
