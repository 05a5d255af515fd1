/** /replay: a finished game of a table (`?table=CODE&game=N`), or a record from a file. */

import { picture } from "../cards/marks.js";
import { fetchRecord, readRecord } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { Viewer } from "../stage/viewer.js";
import { messageOf, mountPage } from "../ui/frame.js";
import { querySetting } from "../ui/router.js";
import { fileButton } from "../ui/widgets.js";

/** @type {import("../ui/router.js").Page} */
export async function showReplay(_name, signal) {
  const code = querySetting("table");
  if (code) {
    const replay = await readRecord(await fetchRecord(code, Number(querySetting("game"))));
    if (!signal.aborted) new Viewer(replay, `/t/${code}`, signal);
    return;
  }
  const problem = h("p", { class: "problem", role: "alert" });
  const open = async (/** @type {File} */ file) => {
    try {
      const replay = await readRecord(file);
      if (!signal.aborted) new Viewer(replay, "/", signal);
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  };
  mountPage(
    "Open a record",
    "narrow centred",
    h("div", { class: "hero-picture" }, picture("flag")),
    h("h1", {}, "Open a record"),
    h(
      "p",
      {},
      "Watch a saved game again, card by card. Any finished game can be saved as a record.",
    ),
    fileButton("Choose a record", "", open),
    problem,
  );
}
