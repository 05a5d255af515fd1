/** How others reach this table: a QR code, a short code and a link. */

import { qrAddress } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { shareLink } from "../ui/share.js";
import { button } from "../ui/widgets.js";

/** @param {import("../protocol.js").TableUpdate} table */
export function invitation({ code, link, reachable }) {
  return h(
    "div",
    { class: "invite" },
    qrCode(code),
    h(
      "div",
      {},
      h("p", {}, "Scan, or go to ", h("b", {}, new URL(link).host), " and join with"),
      h("p", { class: "code" }, code),
      button("Copy link", () => shareLink("Link to this table", link)),
    ),
    !reachable && unreachableNote(),
  );
}

/** @param {string} code */
export function qrCode(code) {
  return h("img", { class: "qr", src: qrAddress(code), alt: `QR code for table ${code}` });
}

export function unreachableNote() {
  return h(
    "p",
    { class: "note" },
    "Only this computer can open the link. For phones and tablets, start Topcard with ",
    h("code", {}, "topcard serve --lan"),
    ".",
  );
}
