/** The teacher's link and QR code, which take her class and today's game to each tablet. */

import { ask, host } from "../host/host.js";
import { msg, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { LONGEST_QR, shareLink } from "../ui/share.js";
import { button } from "../ui/widgets.js";
import { written } from "./invitation.js";

/** @import { AtRoster, GameChoice } from "../protocol.js" */

/**
 * @param {AtRoster} at
 * @param {() => Promise<GameChoice>} choice
 */
export function sendButton(at, choice) {
  return button(msg("tablet-send"), async () => send(at, await choice()), { look: "primary" });
}

/**
 * @param {AtRoster} at
 * @param {GameChoice} choice
 */
async function send(at, choice) {
  const { players, erased } = await ask("keep_players", at);
  const invitation = await written({ roster: at.roster, players, erased, choice });
  const link = host.sharedLink(`/tablet#class=${invitation}`);
  const dialog = shareLink(
    msg("tablet-send"),
    link,
    link.length > LONGEST_QR && h("p", { class: "note" }, t("tablet-send-long")),
    h("p", { class: "hint" }, t("tablet-send-how")),
    button(msg("tablet-save-file"), () => download({ name: "topcard-class.txt", text: link })),
  );
  dialog.classList.add("large-code");
}
