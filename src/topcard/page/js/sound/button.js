/** The one button that mutes the voice and the effects, and shows when the browser blocks them. */

import { t } from "../lib/catalogue.js";
import { fill, h, svg } from "../lib/dom.js";
import { isShared, output, setMuted, soundState } from "./output.js";

const SPEAKER = "M3 9.5h3.5L11 5.5v13l-4.5-4H3Z";
const SIGNS = {
  on: "M15 9a4.5 4.5 0 0 1 0 6m3-9a8.5 8.5 0 0 1 0 12",
  shared: "M15.3 9a2.7 2.7 0 1 1 3.9 2.4c-.8.5-1.2 1-1.2 2m0 3.9v.1",
  muted: "m15.5 9 6 6m0-6-6 6",
  blocked: "M18 6v7.5m0 4.4v.1",
};

/** The page's buttons come and go, so they are found and not remembered. */
output.addEventListener("change", () => {
  for (const button of document.querySelectorAll(".sound-button")) draw(button);
});

export function soundButton() {
  const button = h("button", {
    type: "button",
    class: "tool sound-button",
    "data-keep": "sound",
    onclick: () => setMuted(soundState() === "on"),
  });
  draw(button);
  return button;
}

/** @param {Element} button */
function draw(button) {
  const state = soundState() === "on" && isShared() ? "shared" : soundState();
  const label = t(`sound-button-${state}`);
  button.setAttribute("data-sound", state);
  button.setAttribute("aria-label", label);
  button.setAttribute("title", label);
  fill(
    button,
    svg(
      "svg",
      {
        viewBox: "0 0 24 24",
        width: 24,
        height: 24,
        fill: "none",
        stroke: "currentColor",
        "stroke-width": 2.2,
        "stroke-linecap": "round",
        "stroke-linejoin": "round",
        "pointer-events": "none",
        "aria-hidden": true,
      },
      svg("path", { d: SPEAKER, fill: "currentColor" }),
      svg("path", { d: SIGNS[state] }),
    ),
  );
}
