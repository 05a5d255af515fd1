/** Every word on the page comes from here, in this device's language. */

import { FluentBundle, FluentResource } from "../../vendor/fluent.js";
import { shipped } from "./files.js";

/** @typedef {{id: string, values: Record<string, any>}} Message What a table says, unworded. */
/** @typedef {string | Message} Text Users' own words, such as a name, or a message. */
/** @typedef {Text | number | (Text | number)[]} Value A list is joined with "and". */

/** Its locales are the browser's own variety of the language, for numbers, and the language. */
let bundle = new FluentBundle(["en", "en"]);

/** @param {string} language */
async function fetchCatalogue(language) {
  const reply = await fetch(shipped(`locales/${language}.ftl`));
  if (!reply.ok) throw new RangeError(`There is no catalogue for ${language}.`);
  const variety = new RegExp(`^${language}-([A-Z]{2}|\\d{3})$`);
  const regional = navigator.languages.find((tag) => variety.test(tag));
  const fetched = new FluentBundle([regional ?? language, language], { useIsolating: false });
  fetched.addResource(new FluentResource(await reply.text()));
  return fetched;
}

/** @param {string} language */
export async function loadCatalogue(language) {
  bundle = await fetchCatalogue(language);
}

/**
 * A function that draws something in another language, if there is a catalogue for it.
 * @param {string} language
 * @returns {Promise<(<T>(draw: () => T) => T) | undefined>}
 */
export async function borrowLanguage(language) {
  const other = await fetchCatalogue(language).catch(() => undefined);
  if (!other) return undefined;
  return (draw) => {
    const own = bundle;
    bundle = other;
    try {
      return draw();
    } finally {
      bundle = own;
    }
  };
}

export const pageLanguage = () => bundle.locales[1];

/** For dates and numbers: only the region knows whether the day or the month comes first. */
export const pageLocale = () => bundle.locales[0];

/** @param {string} tag A deck's may be nonsense. */
export function nameOfLanguage(tag) {
  try {
    return new Intl.DisplayNames(pageLanguage(), { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}

/** @param {string} id */
export const hasMessage = (id) => bundle.hasMessage(id);

/**
 * The words of a message. Call it while drawing, never as a module loads: languages change.
 * @param {string} id
 * @param {Record<string, Value>} [values]
 * @returns {string}
 */
export function t(id, values = {}) {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new ReferenceError(`No message is called ${id}.`);
  const plain = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "number" ? value : worded(value),
  ]);
  return bundle.formatPattern(pattern, Object.fromEntries(plain));
}

/**
 * Whatever a table sent, as words.
 * @param {Value} value
 * @returns {string}
 */
export function worded(value) {
  if (Array.isArray(value)) return new Intl.ListFormat(t("common-lists")).format(value.map(worded));
  return typeof value === "object" ? t(value.id, value.values) : String(value);
}

/**
 * A message not yet worded. A widget takes one, so that it is known by the id in any language.
 * @param {string} id
 * @param {Record<string, Value>} [values]
 * @returns {Message}
 */
export function msg(id, values = {}) {
  return { id, values };
}
