/** The deck editor's controls for saying a card in one's own voice. */

import { msg, t } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { MOST_RECORDED } from "../lib/limits.js";
import { playClip, unpacked } from "../sound/clips.js";
import { audible, shareSound } from "../sound/output.js";
import { problemLine } from "../ui/feedback.js";
import { button, tool } from "../ui/widgets.js";
import { mayRecord, record } from "./microphone.js";

/** @import { Face } from "../protocol.js" */

/** @type {("sound" | "letter" | "word" | "saying")[]} */
const KINDS = ["sound", "letter", "word", "saying"];

export class Recordings {
  #list = h("ul", { class: "recordings" });
  #problem = problemLine();
  #status = h("p", { class: "hint", role: "status" });
  element = h(
    "section",
    {},
    h("h3", {}, t("editor-voice")),
    this.#status,
    this.#list,
    this.#problem,
  );
  /** @type {Face | undefined} */
  #face;
  /** @type {{key: string, stopping: AbortController} | undefined} */
  #take;

  /**
   * @param {Record<string, string>} clips It is changed in place.
   * @param {() => void} changed
   */
  constructor(clips, changed) {
    this.clips = clips;
    this.changed = changed;
    this.#rest();
  }

  /** @param {Face | undefined} face */
  show(face = this.#face) {
    this.#face = face;
    fill(
      this.#list,
      KINDS.map((kind) => Boolean(face?.[kind]) && this.#item(kind, face?.[kind] ?? "")),
    );
  }

  /**
   * Nothing could play or erase the recording of a word that has left the deck.
   * @param {Face[]} faces
   */
  keepOnly(faces) {
    const said = new Set(faces.flatMap((face) => KINDS.map((kind) => `${kind}:${face[kind]}`)));
    for (const key of Object.keys(this.clips)) if (!said.has(key)) delete this.clips[key];
  }

  stop() {
    this.#take?.stopping.abort();
  }

  #rest() {
    this.#status.textContent = mayRecord() ? t("editor-voice-hint") : t("editor-no-recording-here");
  }

  /**
   * @param {string} kind
   * @param {string} text
   */
  #item(kind, text) {
    const key = `${kind}:${text}`;
    const what = msg(`editor-say-${kind}`, { text });
    const problem = this.#problem;
    const taking = this.#take?.key === key;
    const erase = () => {
      delete this.clips[key];
      this.changed();
    };
    const press = () => void (this.#take ? this.stop() : this.#record(key));
    const action = taking ? "stop" : "record";
    return h(
      "li",
      {},
      h("span", {}, t(what.id, what.values)),
      key in this.clips && [
        tool("play", msg("editor-listen", { what }), () => this.#play(key), { problem }),
        tool("close", msg("editor-erase", { what }), erase),
      ],
      mayRecord() &&
        button(msg(`editor-take-${action}`), press, {
          look: taking ? "danger" : undefined,
          label: msg(`editor-take-${action}-label`, { what }),
          key,
          offer: action,
        }),
    );
  }

  /** @param {string} key */
  async #record(key) {
    const stopping = new AbortController();
    this.#take = { key, stopping };
    this.#problem.replaceChildren();
    this.show();
    shareSound();
    const listening = () => {
      this.#status.textContent = t("editor-listening");
    };
    const fault = await record(stopping.signal, listening).then(
      (clip) => this.#keep(key, clip),
      ({ name }) =>
        name === "NotAllowedError" ? t("editor-not-allowed") : t("editor-no-microphone"),
    );
    this.#take = undefined;
    this.#rest();
    this.show();
    if (fault) this.#problem.textContent = fault;
    else if (!this.element.closest("dialog:not([open])")) await this.#play(key).catch(() => {});
  }

  /**
   * Gives the reason if it cannot be kept.
   * @param {string} key
   * @param {string | undefined} clip
   */
  #keep(key, clip) {
    if (!clip) return t("editor-heard-nothing");
    const all = Object.values({ ...this.clips, [key]: clip });
    if (all.join("").length > MOST_RECORDED) return t("editor-recordings-full");
    this.clips[key] = clip;
    this.changed();
    return undefined;
  }

  /** @param {string} key */
  async #play(key) {
    const context = await audible();
    if (!context) throw new Error(t("editor-muted"));
    await playClip(context, unpacked(this.clips[key]), new AbortController().signal);
  }
}
