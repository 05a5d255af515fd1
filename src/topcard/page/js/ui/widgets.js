/** Buttons and fields. Each has a `data-keep` name, so the focus survives a redraw. */

import { h } from "../lib/dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { IconName } from "./icons.js" */

/**
 * A round button with an icon.
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} onclick
 */
export function tool(name, label, onclick) {
  const props = { type: "button", class: "tool", "aria-label": label, title: label, onclick };
  return h("button", { ...props, "data-keep": label }, icon(name));
}

/**
 * @param {string} text
 * @param {() => void} onclick
 * @param {{look?: string, icon?: IconName, label?: string}} [options] `label` is a fuller name.
 */
export function button(text, onclick, options = {}) {
  const { look, label } = options;
  const props = { type: "button", class: ["button", look], "aria-label": label, onclick };
  return h(
    "button",
    { ...props, "data-keep": label ?? text },
    options.icon && icon(options.icon),
    text,
  );
}

/**
 * One choice out of a few, side by side.
 * @template T
 * @param {string} label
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
        name: label,
        checked: value === chosen,
        "data-keep": `${label} ${value}`,
        onchange: () => choose(value),
      }),
      h("span", {}, text),
    ),
  );
  return h("div", { class: "segments", role: "radiogroup", "aria-label": label }, radios);
}

/**
 * An on-off switch with a line that explains it.
 * @param {string} title
 * @param {string} explanation
 * @param {boolean} on
 * @param {(on: boolean) => void} set
 */
export function toggle(title, explanation, on, set) {
  return h(
    "label",
    { class: "toggle" },
    h("span", {}, h("b", {}, title), h("small", {}, explanation)),
    h("input", {
      type: "checkbox",
      role: "switch",
      checked: on,
      "data-keep": title,
      onchange: () => set(!on),
    }),
  );
}

/**
 * A control under its title and a line that explains it.
 * @param {string} title
 * @param {string} explanation
 * @param {Child} control
 */
export function field(title, explanation, control) {
  return h(
    "div",
    { class: "field" },
    h("span", {}, h("b", {}, title), explanation && h("small", {}, explanation)),
    control,
  );
}

/**
 * A whole number, typed or stepped.
 * @param {string} label
 * @param {number} value
 * @param {[number, number]} range
 * @param {(value: number) => void} set
 */
export function stepper(label, value, [min, max], set) {
  const settle = (/** @type {number} */ wanted) =>
    set(Math.min(max, Math.max(min, Math.round(wanted) || min)));
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    min,
    max,
    value,
    "aria-label": label,
    "data-keep": label,
    // Later, so that the redraw does not swallow the tap or the Tab that caused the change.
    onchange: () => setTimeout(() => settle(input.valueAsNumber)),
  });
  return h(
    "div",
    { class: "stepper" },
    tool("minus", `Fewer ${label.toLowerCase()}`, () => settle(value - 1)),
    input,
    tool("plus", `More ${label.toLowerCase()}`, () => settle(value + 1)),
  );
}

/**
 * A button that asks for a file.
 * @param {string} text
 * @param {string} accept
 * @param {(file: File) => void} use
 */
export function fileButton(text, accept, use) {
  const input = h("input", {
    type: "file",
    accept,
    "data-keep": text,
    onchange: () => {
      const file = input.files?.[0];
      if (file) use(file);
      // Cleared, so that the same file can be chosen again once it has been mended.
      input.value = "";
    },
  });
  return h("label", { class: "button file" }, text, input);
}

/** @param {string[]} texts */
export function chips(texts) {
  return h(
    "ul",
    { class: "chips" },
    texts.map((text) => h("li", {}, text)),
  );
}
