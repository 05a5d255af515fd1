/** Who needs which sound: a class's report at /report/ID, and this family's at /report. */

import { address, ask, host } from "../host/host.js";
import { openChild } from "../lessons/child.js";
import { groupSection } from "../lessons/group.js";
import { openTakeIn } from "../lessons/handing.js";
import { albumAddress, changeRoster, openFamily, taughtClass } from "../lessons/rosters.js";
import { mixUpsSection, soundsSection } from "../lessons/sounds.js";
import { csvOf } from "../lessons/spreadsheet.js";
import { weeksSection } from "../lessons/weeks.js";
import { msg, nameOfLanguage, pageLocale, t } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { pathTo } from "../setup/draft.js";
import { attempt, waiting } from "../ui/feedback.js";
import { mountPage } from "../ui/frame.js";
import { button, segments } from "../ui/widgets.js";

/** @import { Player, Report } from "../protocol.js" */

/** @param {string} classId */
export async function showReport(classId) {
  const title = t(classId ? "report-class" : "report-family");
  const content = h("div", { class: "sections" }, waiting(msg("report-opening")));
  mountPage(title, "report", h("h1", {}, title), content);
  const at = await rosterOf(classId);
  // A class's is its own "Change the deck", where answers go on counting for its children.
  const setupPage = classId ? `/new/vowels?board=${classId}` : "/new/vowels";
  let language = "";

  async function load() {
    draw(await ask("report", { ...at, language, ahead: -new Date().getTimezoneOffset() }));
  }

  /** @type {(report: Report) => (player: Player) => void} */
  const opener =
    ({ rows }) =>
    (player) =>
      openChild(
        player,
        rows.map((row) => row.player),
        albumAddress(at, player),
        (change) => changeRoster(at, change).then(load),
      );

  /** @param {Report} report */
  function draw(report) {
    const answered = report.sounds.length > 0;
    const today = new Intl.DateTimeFormat(pageLocale(), { dateStyle: "long" }).format();
    fill(
      content,
      h("p", { class: "on-paper" }, today),
      h(
        "div",
        { class: "row on-screen" },
        classId && [
          h("a", { href: address(`/class/${classId}`), class: "button" }, t("report-back")),
          !host.takesGuests && button(msg("tablet-take-in"), () => openTakeIn(at, load)),
        ],
        answered && [
          button(msg("report-print"), () => print()),
          button(msg("report-csv"), () =>
            download({ name: `${t("report-file")}.csv`, text: csvOf(report) }),
          ),
        ],
        report.languages.length > 1 && languageChoice(report),
      ),
      !answered &&
        h("p", { class: "note" }, t(report.rows.length ? "report-empty" : "report-nobody")),
      answered && groupSection(report, at, (setup) => pathTo(setupPage, setup)),
      report.rows.length > 0 && soundsSection(report, opener(report)),
      answered && [mixUpsSection(report), weeksSection(report)],
    );
  }

  /** @param {Report} report */
  function languageChoice(report) {
    /** @type {[string, string][]} */
    const choices = report.languages.map((tag) => [tag, nameOfLanguage(tag)]);
    return segments(msg("report-language"), choices, report.language, (chosen) => {
      language = chosen;
      attempt(load);
    });
  }

  await load();
}

/** @param {string} classId */
async function rosterOf(classId) {
  const at = classId ? taughtClass(classId) : await openFamily();
  if (!at) throw new Error(t("report-no-key"));
  return at;
}
