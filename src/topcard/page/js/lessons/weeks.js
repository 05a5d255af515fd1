/** The report's change over the weeks. */

import { msg, pageLocale, t } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { tool } from "../ui/widgets.js";
import { byChild, figures, mark } from "./marks.js";
import { tag } from "./portraits.js";

/** @import { Report, Week } from "../protocol.js" */

const WEEKS_SHOWN = 6;

/** @param {Report} report */
export function weeksSection({ rows }) {
  const mondays = [...new Set(rows.flatMap((row) => row.weeks.map((week) => week.monday)))];
  mondays.sort((one, other) => one - other);
  const day = new Intl.DateTimeFormat(pageLocale(), {
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });
  const section = h("section");

  /** @param {number} until */
  function draw(until) {
    const end = Math.min(mondays.length, Math.max(WEEKS_SHOWN, until));
    const shown = mondays.slice(Math.max(0, end - WEEKS_SHOWN), end);
    fill(
      section,
      h(
        "div",
        { class: "row spread" },
        h("h2", {}, t("report-weeks")),
        mondays.length > WEEKS_SHOWN &&
          h(
            "div",
            { class: "tools on-screen" },
            tool("back", msg("report-earlier"), () => draw(end - WEEKS_SHOWN)),
            tool("forward", msg("report-later"), () => draw(end + WEEKS_SHOWN)),
          ),
      ),
      h("p", { class: "hint" }, t("report-weeks-note")),
      byChild(
        t("report-weeks"),
        shown.map((monday) => t("report-week-of", { day: day.format(monday) })),
        rows.map(({ player, weeks }) => [
          h("span", {}, tag(player)),
          shown.map((monday) => cell(weeks.find((week) => week.monday === monday))),
        ]),
      ),
    );
  }

  draw(mondays.length);
  return section;
}

/** @param {Week | undefined} week */
function cell(week) {
  if (!week) return h("td", {}, figures(t("report-no-lesson"), mark("not-met")));
  const { known, shaky, right, asked } = week;
  return h(
    "td",
    { class: "week" },
    figures(
      t("report-week", { known, shaky, right, asked }),
      h("span", {}, mark("known"), known, shaky > 0 && [mark("shaky"), shaky]),
      h("small", {}, t("report-fraction", { right, asked })),
    ),
  );
}
