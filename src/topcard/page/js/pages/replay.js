/** /replay: a finished game of a table (`?table=CODE&game=N`), or a record from a file. */

import { picture } from "../cards/marks.js";
import { address, ask } from "../host/host.js";
import { msg, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { upload } from "../lib/files.js";
import { REWORD } from "../lib/languages.js";
import { Playback } from "../stage/playback.js";
import { problemLine } from "../ui/feedback.js";
import { mountPage } from "../ui/frame.js";
import { querySetting } from "../ui/router.js";
import { fileButton } from "../ui/widgets.js";

/** @type {import("../protocol.js").Replay | undefined} A file cannot be opened again unasked. */
let fromFile;

/** @type {import("../ui/router.js").Page} */
export async function showReplay(_name, signal) {
  const code = querySetting("table");
  if (code) {
    const replay = await ask("replay_game", { code, number: Number(querySetting("game")) });
    if (!signal.aborted) new Playback(replay, address(`/t/${code}`), signal);
    return;
  }
  signal.addEventListener("abort", () => {
    if (signal.reason !== REWORD) fromFile = undefined;
  });
  if (fromFile) return void new Playback(fromFile, address("/"), signal);
  const problem = problemLine();
  const open = async (/** @type {File} */ file) => {
    const replay = await ask("replay_file", await upload(file));
    if (signal.aborted) return;
    fromFile = replay;
    new Playback(replay, address("/"), signal);
  };
  mountPage(
    msg("replay-open"),
    "narrow centred",
    h("div", { class: "hero-picture" }, picture("flag")),
    h("h1", {}, t("replay-open")),
    h("p", {}, t("replay-open-hint")),
    fileButton(msg("replay-choose"), "", open, { problem }),
    problem,
  );
}
