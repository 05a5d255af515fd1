/** How others reach this table, and how a seat or the host's part reaches another device. */

import { host } from "../host/host.js";
import { msg, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { keysTo, recall } from "../lib/memory.js";
import { notify } from "../ui/feedback.js";
import { confirmFirst } from "../ui/frame.js";
import { qrCode, shareLink, unreachableNote } from "../ui/share.js";
import { button } from "../ui/widgets.js";

/** @import { Text } from "../lib/catalogue.js" */
/** @import { Owner } from "../protocol.js" */
/** @import { TableLink } from "./link.js" */

/** @param {TableLink} link */
export function joinPanel(link) {
  if (!host.takesGuests) return undefined;
  const { code } = link.table;
  const address = link.shared();
  return h(
    "div",
    { class: "invite" },
    qrCode(address, msg("invite-qr", { code })),
    h(
      "div",
      {},
      h("p", {}, t("invite-how", { address: new URL(address).host })),
      h("p", { class: "code" }, code),
      button(msg("invite-share"), () => shareLink(msg("invite-title"), address)),
    ),
    unreachableNote(),
  );
}

/**
 * Show the link that holds a key, with the way to take it back.
 * @param {TableLink} link
 * @param {Owner} owner
 * @param {Text} title
 */
export async function sharePart(link, owner, title) {
  // A teacher's key holds her whole class, so a link to one table gets a key of its own.
  const { host: own } = keysTo(link.code);
  const isTeachers = !own || Object.values(recall().classes).some(({ key }) => key === own);
  if (owner === "host" && isTeachers) await link.claim({ type: "change-key", owner });
  const changeKey = async () => {
    await link.claim({ type: "change-key", owner });
    dialog.close();
    // Once the question has gone, or the notice would go with it.
    setTimeout(() => notify(msg("invite-others-shut-out")));
  };
  const shutOut = () =>
    confirmFirst(
      msg("invite-shut-out-question"),
      msg("invite-shut-out-consequence"),
      msg("invite-shut-out-yes"),
      changeKey,
    );
  const dialog = shareLink(
    title,
    link.shared(owner),
    h("p", {}, owner === "host" ? t("invite-host-note") : t("invite-seat-note")),
    button(msg("invite-shut-out"), shutOut, { look: "danger" }),
  );
}
