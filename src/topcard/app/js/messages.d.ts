/** From the page to its worker: a method of `Host` in host.py, and its arguments. */
export type Call =
  | ["ask", number, name: string, json: string]
  | ["drop", number]
  | ["connect", number, code: string]
  | ["send", number, json?: string];

/** From the worker to its page. */
export type Report =
  | ["progress", percent: number]
  | ["ready"]
  | ["stopped", why: string, detail: string]
  | ["reply" | "refusal" | "update" | "closed", number, json: string];
