/** A recorded game on the stage, with play, step and scrub. */

import { msg, t } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { hush } from "../sound/voice.js";
import { notify } from "../ui/feedback.js";
import { languageButton, mount } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { soundButton } from "../ui/sound-button.js";
import { button, tool } from "../ui/widgets.js";
import { advance } from "./advance.js";
import { Director } from "./director.js";
import { openLog } from "./log.js";
import { Stage } from "./stage.js";
import { Status } from "./status.js";

/** @import { Replay } from "../protocol.js" */

const RATES = [1, 3, 10];
const BETWEEN_STEPS_MS = 450;

export class Playback {
  #at = 0;
  #playing = false;
  #rate = RATES[0];
  #waiting = 0;
  #buttons = h("div", { class: "tools" });

  /**
   * @param {Replay} replay
   * @param {string} back Where the back button leads.
   * @param {AbortSignal} signal
   */
  constructor({ game, steps, story, warning }, back, signal) {
    this.steps = [game, ...steps];
    this.stage = new Stage(game, 1);
    this.director = new Director(this.stage);
    this.director.onChange = () => this.#carryOn();
    const status = new Status(signal);
    this.stage.onDraw = (scene) => status.draw(game, scene);
    this.slider = h("input", {
      type: "range",
      min: 0,
      max: steps.length,
      value: 0,
      "aria-label": t("replay-move"),
      oninput: () => this.#jump(this.slider.valueAsNumber),
    });
    mount(
      t("replay-title"),
      "room",
      h(
        "header",
        { class: "bar" },
        h("a", { class: "tool", href: back, "aria-label": t("replay-leave") }, icon("close")),
        h("h1", { class: "room-title" }, t("replay-title")),
        status.element,
        h(
          "div",
          { class: "tools" },
          tool("log", msg("replay-log"), () => openLog(game.game, Promise.resolve(story.log))),
        ),
        soundButton(),
        languageButton(),
      ),
      h(
        "main",
        {},
        h("div", { class: "view" }, this.stage.element),
        h("div", { class: "transport" }, this.#buttons, this.slider),
      ),
    );
    document.body.classList.add("in-play");
    signal.addEventListener("abort", () => {
      this.#jump(0);
      this.stage.close();
    });
    this.#jump(0);
    if (warning) notify(warning);
  }

  /** @param {number} at */
  #jump(at) {
    this.#setPlaying(false);
    hush();
    this.#at = Math.max(0, Math.min(at, this.steps.length - 1));
    const { beats, scene } = this.steps[this.#at];
    this.director.cutTo(this.#decidingMoment() ?? scene);
    const lines = beats.filter(({ kind, line }) => line && kind !== "player-changed");
    const news = lines.filter(({ kind }) => kind === "round-decided" || kind === "ended");
    const main = news.at(-1) ?? lines.at(-1);
    this.stage.caption.show(main?.line ?? t("replay-dealt"));
    this.#drawSlider();
  }

  /** A step that ends a round leaves the table bare, so show it just before the pot is taken. */
  #decidingMoment() {
    const { beats } = this.steps[this.#at];
    const decided = beats.findIndex(({ kind }) => kind === "round-decided");
    if (decided < 0 || !this.#at || beats.some(({ kind }) => kind === "ended")) return undefined;
    const scene = structuredClone(this.steps[this.#at - 1].scene);
    for (const beat of beats.slice(0, decided + 1)) advance(scene, beat);
    return scene;
  }

  #forward() {
    if (this.#at + 1 >= this.steps.length) return this.#setPlaying(false);
    if (!this.director.busy) this.stage.draw(structuredClone(this.steps[this.#at].scene));
    this.director.play(this.steps[++this.#at]);
    this.#drawSlider();
  }

  #carryOn() {
    clearTimeout(this.#waiting);
    if (!this.#playing || this.director.busy) return;
    this.#waiting = setTimeout(() => this.#forward(), BETWEEN_STEPS_MS / this.#rate);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    if (playing && this.#at + 1 >= this.steps.length) this.#jump(0);
    this.#playing = playing;
    this.#carryOn();
    const toggle = tool(
      playing ? "pause" : "play",
      playing ? msg("replay-pause") : msg("replay-play"),
      () => this.#setPlaying(!playing),
      { key: "play" },
    );
    const rate = button(msg("replay-rate", { rate: this.#rate }), () => this.#nextRate(), {
      label: msg("replay-speed", { rate: this.#rate }),
      key: "rate",
    });
    fill(
      this.#buttons,
      tool("back", msg("replay-back"), () => this.#jump(this.#at - 1)),
      toggle,
      tool("forward", msg("replay-forward"), () => this.#forward()),
      rate,
    );
  }

  #nextRate() {
    this.#rate = RATES[(RATES.indexOf(this.#rate) + 1) % RATES.length];
    this.director.tempo = 1 / this.#rate;
    this.#setPlaying(this.#playing);
  }

  #drawSlider() {
    this.slider.valueAsNumber = this.#at;
    const text = t("replay-move-of", { move: this.#at, moves: this.steps.length - 1 });
    this.slider.setAttribute("aria-valuetext", text);
  }
}
