/** /join: type a table's short code. */

import { picture } from "../cards/marks.js";
import { ask, host } from "../host/host.js";
import { msg, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { problemLine } from "../ui/feedback.js";
import { mountPage } from "../ui/frame.js";
import { go } from "../ui/router.js";
import { button } from "../ui/widgets.js";

/** @type {import("../ui/router.js").Page} */
export function showJoin(_, signal) {
  mountPage(
    msg("welcome-join-title"),
    "narrow centred",
    h("div", { class: "hero-picture" }, picture("phone")),
    h("h1", {}, t("welcome-join-title")),
    host.takesGuests ? codeForm(signal) : h("p", {}, t("invite-needs-server")),
  );
  document.getElementById("code")?.focus();
}

/** @param {AbortSignal} signal */
function codeForm(signal) {
  const code = h("input", {
    id: "code",
    class: "code",
    maxlength: 12,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const problem = problemLine();
  const find = async () => {
    const table = await ask("find_table", { code: code.value });
    if (!signal.aborted) go(`/t/${table.code}`);
  };
  const join = button(msg("ui-join"), find, { look: "primary large", problem });
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    join.click();
  };
  const label = h("label", { for: "code" }, t("welcome-type-code"));
  return h("form", { class: "join", onsubmit }, label, code, join, problem);
}
