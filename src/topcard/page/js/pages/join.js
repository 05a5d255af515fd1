/** /join: type a table's short code. */

import { picture } from "../cards/marks.js";
import { findTable } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { messageOf, mountPage } from "../ui/frame.js";
import { go } from "../ui/router.js";

/** @type {import("../ui/router.js").Page} */
export function showJoin() {
  const code = h("input", {
    id: "code",
    class: "code",
    required: true,
    maxlength: 12,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const problem = h("p", { class: "problem", role: "alert" });
  const onsubmit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    try {
      go(`/t/${(await findTable(code.value.replace(/\W/g, "") || "-")).code}`);
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  };
  mountPage(
    "Join a table",
    "narrow centred",
    h("div", { class: "hero-picture" }, picture("phone")),
    h("h1", {}, "Join a table"),
    h(
      "form",
      { class: "join", onsubmit },
      h("label", { for: "code" }, "Type the code from the host’s screen."),
      code,
      h("button", { class: "button primary large" }, "Join"),
      problem,
    ),
  );
  code.focus();
}
