/** A guest picks an animal and is in. A name is welcome but not needed. */

import { fill, h } from "../lib/dom.js";
import { LONGEST_NAME } from "../lib/words.js";
import { say } from "../sound/voice.js";
import { animalGrid } from "../ui/pickers.js";
import { button } from "../ui/widgets.js";

/** @import { TableLink } from "./link.js" */

export class Welcome {
  #animals = h("div");
  #name = h("input", {
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    placeholder: "Name (optional)",
    "aria-label": "Your name (optional)",
  });

  /**
   * @param {TableLink} link
   * @param {() => void} dismiss
   */
  constructor(link, dismiss) {
    this.link = link;
    /** Once this device holds more seats than this, the guest has sat down. */
    this.seatsBefore = link.mySeats.length;
    const wantsNoSeat = this.seatsBefore || link.table.host ? "Cancel" : "Just watch";
    this.element = h(
      "section",
      { class: "panel welcome", "aria-label": "Join" },
      h("h2", {}, "Pick your animal"),
      this.#name,
      this.#animals,
      button(wantsNoSeat, dismiss),
    );
    say("voice-pick-an-animal");
  }

  draw() {
    const seated = this.link.table.seats.filter(({ kind }) => kind !== "open");
    const taken = seated.map(({ animal }) => animal);
    fill(
      this.#animals,
      animalGrid(taken, (animal) => this.link.join(animal, this.#name.value)),
    );
  }
}
