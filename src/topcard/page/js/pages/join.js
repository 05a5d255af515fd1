/** /join: type a table's short code. */

import { picture } from "../cards/marks.js";
import { ask, host } from "../host/host.js";
import { msg, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { problemLine } from "../ui/feedback.js";
import { mountPage } from "../ui/frame.js";
import { goAfter } from "../ui/router.js";
import { button } from "../ui/widgets.js";

/** @type {import("../ui/router.js").Page} */
export function showJoin() {
  mountPage(
    msg("welcome-join-title"),
    "narrow centred",
    h("div", { class: "hero-picture" }, picture("phone")),
    h("h1", {}, t("welcome-join-title")),
    host.takesGuests ? codeForm() : h("p", {}, t("invite-needs-server")),
  );
  document.getElementById("code")?.focus();
}

function codeForm() {
  const code = h("input", {
    id: "code",
    class: "code",
    maxlength: 12,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const problem = problemLine();
  const find = () =>
    goAfter(async () => `/t/${(await ask("find_table", { code: code.value })).code}`);
  const join = button(msg("ui-join"), find, { look: "primary large", problem });
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    join.click();
  };
  const label = h("label", { for: "code" }, t("welcome-type-code"));
  return h("form", { class: "join", onsubmit }, label, code, join, problem);
}
