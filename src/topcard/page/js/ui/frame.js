/** What surrounds every page: its title, the site header, passing notices and dialogs. */

import { picture } from "../cards/marks.js";
import { h } from "../lib/dom.js";
import { tool } from "./widgets.js";

/** @import { Child } from "../lib/dom.js" */

const NOTICE_MS = 6000;

/**
 * @param {string} title
 * @param {"site" | "room"} look A room is a table that fills the screen.
 * @param {...HTMLElement} parts
 */
export function mount(title, look, ...parts) {
  document.title = title ? `${title} · Topcard` : "Topcard";
  document.body.className = look;
  document.body.replaceChildren(...parts);
}

/**
 * An ordinary page under the site header.
 * @param {string} title
 * @param {string} kind The class of its `main`.
 * @param {...Child} content
 */
export function mountPage(title, kind, ...content) {
  const header = h(
    "header",
    { class: "site-header" },
    h("a", { href: "/", class: "brand" }, picture("crown"), "Topcard"),
    h(
      "nav",
      { "aria-label": "Site" },
      h("a", { href: "/join" }, "Join"),
      h("a", { href: "/rules" }, "Rules"),
    ),
  );
  mount(title, "site", header, h("main", { class: ["page", kind] }, ...content));
}

/** @param {unknown} problem */
export function messageOf(problem) {
  return problem instanceof Error ? problem.message : String(problem);
}

/** @param {unknown} problem */
export function showProblem(problem) {
  mountPage(
    "Oh dear",
    "narrow centred",
    h("div", { class: "hero-picture" }, picture("see-no-evil")),
    h("h1", {}, "Oh dear"),
    h("p", {}, messageOf(problem)),
    h("a", { href: "/", class: "button primary" }, "Back to the games"),
  );
}

/**
 * A short message that goes away by itself.
 * @param {unknown} message
 */
export function notify(message) {
  document.querySelector(".notice")?.remove();
  const notice = h("p", { class: "notice", role: "alert" }, messageOf(message));
  const open = [...document.querySelectorAll("dialog[open]")].at(-1);
  (open ?? document.querySelector("main"))?.append(notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}

/**
 * @param {string} title
 * @param {...Child} content
 */
export function openDialog(title, ...content) {
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", {}, title),
      tool("close", "Close", () => dialog.close()),
    ),
    h("div", { class: "dialog-body", tabindex: 0, role: "group", "aria-label": title }, ...content),
  );
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Ask before doing what cannot be undone.
 * @param {string} question
 * @param {string} consequence
 * @param {string} yes
 * @param {() => void} act
 */
export function confirmFirst(question, consequence, yes, act) {
  const agree = () => {
    dialog.close();
    act();
  };
  const dialog = openDialog(
    question,
    h("p", {}, consequence),
    h(
      "div",
      { class: "row" },
      h("button", { class: "button danger", onclick: agree }, yes),
      h("button", { class: "button", onclick: () => dialog.close() }, "Cancel"),
    ),
  );
}

/**
 * Copy a link, or show it where the clipboard is out of reach, as it is over plain HTTP.
 * @param {string} title
 * @param {string} link
 */
export async function shareLink(title, link) {
  const field = h("input", { readonly: true, value: link, "aria-label": title });
  const status = h("p", { class: "hint", role: "status" }, "Copy this link and keep it.");
  openDialog(title, field, status);
  field.select();
  try {
    await navigator.clipboard.writeText(link);
    status.textContent = "The link is copied.";
  } catch {
    // The selected text is the way to copy it.
  }
}
