/** The deck editor's fields for one row. */

import { picture } from "../cards/marks.js";
import { msg, t } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { openDialog } from "../ui/frame.js";
import { button, dropDown } from "../ui/widgets.js";

/** @import { DeckRow } from "../protocol.js" */

const MOST_PAY = 7;
const LONGEST_CELL = 200;
const LONGEST_EMOJI = 16;
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;

/**
 * @param {string} title
 * @param {HTMLElement} control
 */
export const labelled = (title, control) => h("label", { class: "labelled" }, title, control);

/**
 * @param {string} value
 * @param {number} maxlength
 * @param {(typed: string) => void} set
 */
export function textField(value, maxlength, set) {
  const plain = { autocomplete: "off", autocapitalize: "none", dir: "auto" };
  const field = h("input", { ...plain, value, maxlength, oninput: () => set(field.value) });
  return field;
}

/**
 * @param {DeckRow} row It is changed in place.
 * @param {string[]} pictures
 * @param {() => void} edited
 */
export function rowFields(row, pictures, edited) {
  const setter = (/** @type {keyof DeckRow} */ column) => (/** @type {string} */ value) => {
    row[column] = value;
    edited();
  };
  const text = (/** @type {keyof DeckRow} */ column, placeholder = "") => {
    const field = textField(row[column] ?? "", LONGEST_CELL, setter(column));
    field.placeholder = placeholder;
    return labelled(t(`editor-field-${column}`), field);
  };
  /** @type {[string, string][]} */
  const pays = Array.from({ length: MOST_PAY + 1 }, (_, pay) => [`${pay}`, `${pay}`]);
  pays.unshift(["", t("editor-usual-pay")]);
  const pay = dropDown(msg("editor-field-pay"), pays, row.pay ?? "", setter("pay"));
  const [letter, sound] = [text("letter"), text("sound", t("editor-usual-sound"))];
  // The sound and pay that a row came with would be wrong for its new letter.
  const came = { ...row };
  letter.addEventListener("beforeinput", () => {
    if (row.letter !== came.letter || !(sound.control instanceof HTMLInputElement)) return;
    if (row.sound === came.sound) row.sound = sound.control.value = "";
    if (row.pay === came.pay) [row.pay, pay.selectedIndex] = ["", 0];
  });
  return [
    letter,
    text("word"),
    text("saying"),
    labelled(t("editor-field-pay"), pay),
    text("copies", "1"),
    sound,
    button(msg("editor-picture"), () => askPicture(pictures, row.word ?? "", setter("picture"))),
  ];
}

/**
 * So that "arbol" finds "árbol".
 * @param {string} text
 */
const plain = (text) => text.trim().toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");

/**
 * @param {string[]} pictures
 * @param {string} word Its own picture comes first, if there is one.
 * @param {(picture: string) => void} set
 */
function askPicture(pictures, word, set) {
  const take = (/** @type {string} */ chosen) => {
    dialog.close();
    set(chosen);
  };
  const grid = h("div", { class: "picture-grid" });
  const title = (/** @type {string} */ name) => (EMOJI.test(name) ? name : t(`picture-${name}`));
  const offer = (/** @type {string} */ name) =>
    h(
      "button",
      { type: "button", "aria-label": title(name), onclick: () => take(name) },
      picture(name),
    );
  const search = (/** @type {string} */ typed) => {
    const wanted = plain(typed);
    const first = pictures.filter((name) => plain(title(name)) === plain(word));
    const named = [...new Set([...first, ...pictures])].filter((name) =>
      plain(title(name)).includes(wanted),
    );
    const found = EMOJI.test(typed.trim()) ? [typed.trim()] : named;
    fill(
      grid,
      found.length ? found.map(offer) : h("p", { class: "hint" }, t("editor-no-such-picture")),
    );
    for (const image of grid.querySelectorAll("img")) image.loading = "lazy";
  };
  const dialog = openDialog(
    msg("editor-picture"),
    labelled(t("editor-find-picture"), textField("", LONGEST_EMOJI, search)),
    button(msg("editor-no-picture"), () => take("")),
    grid,
  );
  search("");
}
