/** The page's one door to its host, which is a server or the app's own worker. */

import { worded } from "../lib/catalogue.js";

/** @import { Message, UseCases } from "../protocol.js" */

/**
 * As much of a WebSocket as a table needs.
 * @typedef {Pick<WebSocket, "readyState" | "onopen" | "onmessage" | "onclose" | "close">
 *   & {send: (text: string) => void}} Line
 */

/**
 * @typedef {object} Host
 * @property {boolean} takesGuests Whether its tables can be shared with other devices at all.
 * @property {boolean} reachable Whether other devices can open its shared links just now.
 * @property {(name: string, json: string, signal?: AbortSignal) => Promise<any>} ask
 * @property {(code: string) => Line} connect
 * @property {(path: string) => string} address Where a path, with any query and fragment, is shown.
 * @property {() => string} pathHere The path that is shown now, without query or fragment.
 * @property {(path: string) => string} sharedLink The address to give to another device.
 */

/** @type {Host} */
export let host;

/** @param {Host} chosen */
export function useHost(chosen) {
  host = chosen;
}

/** The host said no, or did not answer. */
export class Refusal extends Error {
  /** @param {Message} said */
  constructor(said) {
    super(worded(said));
    this.id = said.id;
  }
}

/**
 * Run one of the table's use cases.
 * @template {keyof UseCases} Name
 * @param {Name} name
 * @param {UseCases[Name]["request"]} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<UseCases[Name]["reply"]>}
 */
export function ask(name, request, signal) {
  return host.ask(name, JSON.stringify(request), signal);
}

/** @param {string} path */
export const address = (path) => host.address(path);
