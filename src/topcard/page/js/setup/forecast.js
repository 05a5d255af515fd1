/** Set-up: how long a game like this takes, in a few plain sentences. */

import { picture } from "../cards/marks.js";
import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";

/** @import { Forecast } from "../protocol.js" */

/** @param {Forecast | string} forecast A string says why there is none. */
export function forecastNote(forecast) {
  const text = typeof forecast === "string" ? h("p", {}, forecast) : sentences(forecast);
  return [picture("hourglass"), h("div", {}, text)];
}

/** @param {Forecast} forecast */
function sentences(forecast) {
  const { finishes, anyone_out: anyoneOut, first_out_minutes: firstOut, endless } = forecast;
  const details = [
    finishes === null
      ? `One game in ten takes over ${duration(forecast.minutes_p90)}.`
      : `Chance that someone wins every card before the limit: ${percent(finishes)}.`,
    firstOut !== null && anyoneOut > 0
      ? `Someone is out early in ${percent(anyoneOut)} of games, usually after ${duration(firstOut)}.`
      : "Nobody is likely to be out early.",
    endless > 0 && `${percent(endless)} of games would never finish.`,
  ];
  return [
    h("p", {}, h("b", {}, `Usually about ${duration(forecast.minutes)}.`)),
    h("p", {}, details.filter(Boolean).join(" ")),
    h("small", {}, `From ${counted(forecast.games, "simulated game")}.`),
  ];
}

/** @param {number} minutes */
function duration(minutes) {
  if (minutes >= 100) return counted(Math.round(minutes / 30) / 2, "hour");
  return counted(Math.max(1, Math.round(minutes)), "minute");
}

/** @param {number} share */
function percent(share) {
  return share < 0.01 ? "under 1%" : `${Math.round(share * 100)}%`;
}
