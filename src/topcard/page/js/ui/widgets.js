/**
 * Buttons and fields. Each takes a message rather than its words, and has that as its `data-keep`
 * name. So the focus, typing and a press under way all survive a redraw.
 */

import { msg, worded } from "../lib/catalogue.js";
import { h, twinOf } from "../lib/dom.js";
import { attempt, problemLine } from "./feedback.js";
import { icon } from "./icons.js";

/** @import { Text } from "../lib/catalogue.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { IconName } from "./icons.js" */

/**
 * @typedef {object} Extras
 * @property {string} [key] Where the message does not tell it from others, or changes as it is used.
 * @property {unknown} [offer] What it is for this time, if a press changes that. See gate.js.
 * @property {HTMLElement} [problem] A problem line, for the reason if its work fails.
 */

/** @type {Set<string>} The controls whose work is under way, by name, so as to outlast a redraw. */
const busy = new Set();

/** @param {Text} text */
function keyOf(text) {
  return typeof text === "string" ? text : [text.id, JSON.stringify(text.values)].join(" ");
}

/**
 * Do a control's work. While a promise of it is pending, the control shows a wait and is deaf.
 * @param {string} key
 * @param {() => unknown} work
 * @param {HTMLElement} [problem]
 */
function run(key, work, problem) {
  if (busy.has(key)) return;
  const mark = (/** @type {boolean} */ on) => {
    busy[on ? "add" : "delete"](key);
    for (const control of document.querySelectorAll(`[data-keep="${CSS.escape(key)}"]`)) {
      control.setAttribute("aria-busy", String(on));
    }
  };
  attempt(() => {
    const result = work();
    if (!(result instanceof Promise)) return;
    mark(true);
    return result.finally(() => mark(false));
  }, problem);
}

/**
 * @param {Text} name
 * @param {() => unknown} work
 * @param {Extras} extras
 */
function pressable(name, work, { key = keyOf(name), offer, problem }) {
  const onclick = () => run(key, work, problem);
  return {
    type: "button",
    "data-keep": key,
    "data-offer": offer,
    "aria-busy": busy.has(key),
    onclick,
  };
}

/**
 * A round button with an icon.
 * @param {IconName} name
 * @param {Text} label
 * @param {() => unknown} work
 * @param {Extras} [extras]
 */
export function tool(name, label, work, extras = {}) {
  const props = { class: "tool", "aria-label": worded(label), title: worded(label) };
  return h("button", { ...props, ...pressable(label, work, extras) }, icon(name));
}

/**
 * @param {Text} text
 * @param {() => unknown} work It may be a request: return its promise, and let it throw.
 * @param {Extras & {look?: string, icon?: IconName, label?: Text}} [extras] `label` is a fuller name.
 */
export function button(text, work, extras = {}) {
  const { look, label } = extras;
  const props = { class: ["button", look], "aria-label": label && worded(label) };
  return h(
    "button",
    { ...props, ...pressable(label ?? text, work, extras) },
    extras.icon && icon(extras.icon),
    worded(text),
  );
}

/**
 * In place of something that could not be fetched.
 * @param {unknown} problem
 * @param {() => unknown} fetch
 */
export function tryAgain(problem, fetch) {
  return h("div", { class: "stacked" }, problemLine(problem), button(msg("ui-try-again"), fetch));
}

/**
 * One choice out of a few, side by side.
 * @template T
 * @param {Text} label
 * @param {[T, Child][]} choices
 * @param {T} chosen
 * @param {(choice: T) => void} choose
 */
export function segments(label, choices, chosen, choose) {
  const radios = choices.map(([value, text]) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name: keyOf(label),
        checked: value === chosen,
        "data-keep": `${keyOf(label)} ${value}`,
        onchange: () => attempt(() => choose(value)),
      }),
      h("span", {}, text),
    ),
  );
  return h("div", { class: "segments", role: "radiogroup", "aria-label": worded(label) }, radios);
}

/**
 * One choice out of many, in a list that drops down.
 * @template T
 * @param {Text} label
 * @param {[T, string][]} choices
 * @param {T} chosen
 * @param {(choice: T) => void} choose
 */
export function dropDown(label, choices, chosen, choose) {
  const onchange = () => choose(choices[select.selectedIndex][0]);
  const select = h(
    "select",
    { "aria-label": worded(label), "data-keep": keyOf(label), onchange },
    choices.map(([value, text]) => h("option", { selected: value === chosen }, text)),
  );
  return select;
}

/**
 * An on-off switch with a line that explains it.
 * @param {Text} title
 * @param {Text} explanation
 * @param {boolean} on
 * @param {(on: boolean) => void} set
 */
export function toggle(title, explanation, on, set) {
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    checked: on,
    "data-keep": keyOf(title),
    onchange: () => attempt(() => set(input.checked)),
  });
  return h("label", { class: "toggle" }, titled(title, explanation), input);
}

/**
 * A control under its title and a line that explains it.
 * @param {Text} title
 * @param {Text} explanation
 * @param {Child} control
 */
export function field(title, explanation, control) {
  return h("div", { class: "field" }, titled(title, explanation), control);
}

/**
 * @param {Text} title
 * @param {Text} explanation
 */
function titled(title, explanation) {
  const small = explanation && h("small", {}, worded(explanation));
  return h("span", {}, h("b", {}, worded(title)), small);
}

/**
 * A whole number, typed or stepped.
 * @param {Text} label
 * @param {number} value
 * @param {[number, number]} range
 * @param {(value: number) => void} set
 */
export function stepper(label, value, [min, max], set) {
  const step = (/** @type {number} */ by) => {
    value = Math.min(max, Math.max(min, Math.round(input.valueAsNumber + by) || min));
    input.valueAsNumber = value;
    set(value);
  };
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    min,
    max,
    value,
    "aria-label": worded(label),
    "data-keep": keyOf(label),
    onchange: () => document.activeElement === input && step(0),
    // Only now is it known where the focus is going, which the redraw would lose.
    onblur: (/** @type {FocusEvent} */ { relatedTarget: next }) => {
      if (input.valueAsNumber !== value) step(0);
      if (next instanceof Element && !next.isConnected) twinOf(next)?.focus();
    },
  });
  return h(
    "div",
    { class: "stepper" },
    tool("minus", msg("ui-fewer", { label }), () => step(-1)),
    input,
    tool("plus", msg("ui-more", { label }), () => step(1)),
  );
}

/**
 * A button that asks for a file.
 * @param {Text} text
 * @param {string} accept
 * @param {(file: File) => unknown} use It may be a request, as for a button.
 * @param {Extras} [extras]
 */
export function fileButton(text, accept, use, { key = keyOf(text), problem } = {}) {
  const input = h("input", {
    type: "file",
    accept,
    "data-keep": key,
    onchange: () => {
      const file = input.files?.[0];
      if (file) run(key, () => use(file), problem);
      // Cleared, so that the same file can be chosen again once it has been mended.
      input.value = "";
    },
  });
  return h("label", { class: "button file" }, worded(text), input);
}

/** @param {Text[]} texts */
export function chips(texts) {
  return h(
    "ul",
    { class: "chips" },
    texts.map((text) => h("li", {}, worded(text))),
  );
}

/**
 * What few people need, folded away. A redraw leaves it as it was, open or shut.
 * @param {Text} title
 * @param {...Child} content
 */
export function fold(title, ...content) {
  return h(
    "details",
    { class: "fold" },
    h("summary", { "data-keep": keyOf(title) }, worded(title)),
    h("div", { class: "stacked" }, ...content),
  );
}
