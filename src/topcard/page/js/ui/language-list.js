/**
 * The switch between languages. Someone who cannot read can always undo it: the globe is in the
 * top corner of every screen, and the languages keep their order and their own names.
 */

import { nameOfLanguage, pageLanguage, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { languages, REWORD, useLanguage, writtenIn } from "../lib/languages.js";
import { remember } from "../lib/memory.js";
import { hasVoice } from "../sound/phrases.js";
import { button } from "./widgets.js";

/** @import { Language } from "../lib/languages.js" */

/** @param {() => void} close Called once a language is chosen. */
export function languageList(close) {
  const choices = languages().map((language) => choice(language, close));
  return h("ul", { class: "languages" }, choices);
}

/**
 * @param {Language} language
 * @param {() => void} close
 */
function choice(language, close) {
  const { tag, name, modelMade, notLoaded } = language;
  const isInUse = tag === pageLanguage();
  const choose = async () => {
    if (!isInUse) await useLanguage(language).catch(() => Promise.reject(new Error(notLoaded)));
    remember({ language: tag });
    close();
    if (!isInUse) dispatchEvent(new Event(REWORD));
  };
  const chooser = button(name, choose, { icon: isInUse ? "tick" : undefined });
  Object.assign(chooser, writtenIn(tag), { ariaCurrent: String(isInUse) });
  const item = h("li", {}, chooser, modelMade && h("small", {}, t("ui-model-made")));
  hasVoice(tag).then((has) => {
    if (!has)
      item.append(h("small", {}, t("stage-tip-no-voice", { language: nameOfLanguage(tag) })));
  });
  return item;
}
