/** A Topcard server as the page's host. */

import { Refusal } from "./host.js";

const NO_ANSWER = { id: "server-not-answering", values: {} };
const told = document.documentElement.dataset;

/** @type {import("./host.js").Host} */
export const server = {
  takesGuests: true,
  reachable: "reachable" in told,

  async ask(name, body, signal) {
    const headers = { "Content-Type": "application/json" };
    const reply = await fetch(`/api/${name}`, { method: "POST", headers, body, signal })
      .then(async (response) => ({ ok: response.ok, json: await response.json() }))
      .catch(() => signal?.throwIfAborted());
    if (reply?.ok) return reply.json;
    throw new Refusal(reply?.json?.message?.id ? reply.json.message : NO_ANSWER);
  },

  connect(code) {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    return new WebSocket(`${scheme}://${location.host}/ws/${encodeURIComponent(code)}`);
  },

  address: (path) => path,
  pathHere: () => location.pathname,
  sharedLink: (path) => told.address + path,
};
