/** A game in progress on this page: the stage, its director and the people's controls. */

import { Director } from "../stage/director.js";
import { Stage } from "../stage/stage.js";
import { Controls } from "./controls.js";

/** @import { GameUpdate, Scene } from "../protocol.js" */
/** @import { TableLink } from "./link.js" */

export class Play {
  /**
   * @param {GameUpdate} game
   * @param {TableLink} link
   * @param {{onDraw: (scene: Scene) => void, onRest: () => void}} listener
   */
  constructor(game, link, listener) {
    this.game = game;
    this.link = link;
    this.nearest = nearestSide(game, link);
    this.stage = new Stage(game, this.nearest);
    this.director = new Director(this.stage);
    this.controls = new Controls(this.stage, this.director, link);
    this.stage.onDraw = (scene) => {
      this.controls.hand.draw();
      listener.onDraw(scene);
    };
    this.director.onBeat = (beat) => this.controls.quiz.follow(beat);
    this.director.onChange = () => {
      this.controls.draw();
      if (!this.director.busy) listener.onRest();
    };
  }

  /** Call once the stage is on the page. A fresh game opens with its draw and its deal. */
  begin() {
    const { beats, scene } = this.game;
    const opening = beats.filter(({ kind }) => kind !== "moved");
    this.#follow();
    if (!opening.length) return this.director.cutTo(scene);
    const sides = scene.sides.map((side) => ({ ...side, state: /** @type {const} */ ("idle") }));
    this.stage.draw(structuredClone({ ...scene, sides, prompts: [], power: undefined }));
    this.director.play({ beats: opening, scene });
  }

  /**
   * Whether an update is this same game between the same people, seen from the same seat.
   * @param {GameUpdate} game
   */
  continuesAs(game) {
    const samePeople = JSON.stringify(game.players) === JSON.stringify(this.game.players);
    const sameView = nearestSide(game, this.link) === this.nearest;
    return game.number === this.game.number && samePeople && sameView;
  }

  /** Show a change to the table, such as its speed or who is there. */
  refresh() {
    this.#follow();
    if (this.director.busy) return;
    this.stage.draw(this.stage.scene);
    this.controls.draw();
  }

  #follow() {
    this.director.tempo = this.link.table.tempo;
    this.stage.people = this.link.table.seats;
  }

  /** The result, once the last cards have been seen to fall. */
  get outcome() {
    return this.director.busy ? undefined : this.stage.scene.outcome;
  }

  close() {
    this.director.stop();
    this.stage.close();
  }
}

/**
 * @param {GameUpdate} game
 * @param {TableLink} link
 */
function nearestSide(game, link) {
  const seat = link.mySeats[0]?.seat;
  return game.sides.findIndex(({ seats }) => seats.includes(seat)) + 1 || 1;
}
