/** Set-up: a control for each option that the rules declare. */

import { suitName } from "../cards/suits.js";
import { msg, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { dropDown, field, segments, stepper, toggle } from "../ui/widgets.js";
import { USUAL_LIMITS } from "./draft.js";

/** @import { Option } from "../lib/declared.js" */
/** @import { Draft } from "./draft.js" */

/** The rules allow limits that nobody would sit through, and that would not fit the field. */
const MOST_TYPED = 9999;

/**
 * One limit at a time, or none.
 * @param {Draft} draft
 * @param {Option[]} limits
 */
export function limitChoice(draft, limits) {
  const chosen = limits.findLast(({ name }) => draft.options[name]);
  const choose = (/** @type {string} */ wanted) => {
    const value = (/** @type {string} */ name) =>
      name === wanted ? (USUAL_LIMITS[name] ?? true) : undefined;
    draft.setOptions(Object.fromEntries(limits.map(({ name }) => [name, value(name)])));
  };
  /** @type {[string, string][]} */
  const choices = limits.map(({ name }) => [name, t(`option-${name}`)]);
  const hint = chosen ? t(`option-${chosen.name}-hint`) : t("setup-no-limit-hint");
  return [
    segments(
      msg("setup-limit"),
      [...choices, ["", t("setup-no-limit")]],
      chosen?.name ?? "",
      choose,
    ),
    chosen && chosen.kind !== "switch"
      ? optionControl(draft, chosen, [])
      : h("p", { class: "hint" }, hint),
  ];
}

/**
 * @param {Draft} draft
 * @param {Option} option
 * @param {string[]} suits Those of the chosen deck.
 */
export function optionControl(draft, option, suits) {
  const { name, kind, choices } = option;
  const [title, hint] = [msg(`option-${name}`), msg(`option-${name}-hint`)];
  const value = draft.options[name] ?? option.default;
  const set = (/** @type {unknown} */ wanted) =>
    draft.setOptions({ [name]: wanted === option.default ? undefined : wanted });
  if (kind === "switch") return toggle(title, hint, Boolean(value), set);
  if (kind === "choice") {
    const words = (/** @type {Option["choices"][number]} */ choice) =>
      t(`option-${name}-choice`, { value: choice ?? "none" });
    const control = segments(
      title,
      choices.map((choice) => [choice, words(choice)]),
      value,
      set,
    );
    return field(title, hint, control);
  }
  if (kind === "suit") {
    const which = msg("setup-which-suit");
    /** @type {[unknown, string][]} */
    const named = suits.map((suit) => [suit, suitName(suit)]);
    return h(
      "div",
      { class: "stacked" },
      toggle(title, hint, Boolean(value), (on) => set(on ? choices[0] : option.default)),
      Boolean(value) &&
        field(
          which,
          "",
          dropDown(which, [[choices[0], t("setup-any-suit")], ...named], value, set),
        ),
    );
  }
  const least = kind === "amount" ? 1 : option.least;
  const control = stepper(title, Number(value), [least, Math.min(option.most, MOST_TYPED)], set);
  return field(title, hint, control);
}
