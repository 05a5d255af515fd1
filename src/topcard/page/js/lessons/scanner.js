/** Reading QR codes with the camera, or their text from a file. No picture leaves the device. */

import { msg, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { attempt, problemLine } from "../ui/feedback.js";
import { openDialog } from "../ui/frame.js";
import { fileButton } from "../ui/widgets.js";

/** @import { Text } from "../lib/catalogue.js" */
/** @import { Child } from "../lib/dom.js" */

const LOOK_EVERY_MS = 60;
const RETRY_MS = 2000;
const LARGEST_FILE = 4_000_000;

/**
 * @param {Text} title
 * @param {{code: (text: string) => unknown, file: (text: string) => unknown}} take Each may throw.
 * @param {...Child} notes
 */
export function openScanner(title, take, ...notes) {
  const video = h("video", {
    class: "camera",
    playsinline: true,
    "aria-label": t("tablet-camera"),
  });
  const problem = problemLine();
  const open = async (/** @type {File} */ file) => {
    if (file.size > LARGEST_FILE) throw new Error(t("tablet-too-large"));
    await take.file((await file.text()).trim());
  };
  const dialog = openDialog(
    title,
    ...notes,
    problem,
    video,
    fileButton(msg("tablet-open-file"), ".txt,text/plain", open, { problem }),
  );
  watch(video, (text) => attempt(() => take.code(text), problem)).catch(() => {
    video.replaceWith(h("p", { class: "note" }, t("tablet-no-camera")));
  });
  return dialog;
}

/**
 * Look for codes for as long as `video` is on the page.
 * @param {HTMLVideoElement} video
 * @param {(text: string) => Promise<boolean>} found If it fails, the same code is tried again.
 */
async function watch(video, found) {
  const { decodeQR } = await import("../../vendor/qr-decode.js");
  const wanted = { facingMode: "environment", width: { ideal: 1280 } };
  const stream = await navigator.mediaDevices.getUserMedia({ video: wanted });
  try {
    video.muted = true;
    video.srcObject = stream;
    await video.play();
    const canvas = h("canvas");
    const context = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext("2d", { willReadFrequently: true })
    );
    let last = "";
    while (video.isConnected) {
      // A tablet that is turned round changes the picture's shape.
      [canvas.width, canvas.height] = [video.videoWidth, video.videoHeight];
      context.drawImage(video, 0, 0);
      let text = last;
      try {
        text = decodeQR(context.getImageData(0, 0, canvas.width, canvas.height));
      } catch {
        // Most pictures have no code in them.
      }
      const isTaken = text === last || (await found(text));
      last = isTaken ? text : "";
      await new Promise((done) => setTimeout(done, isTaken ? LOOK_EVERY_MS : RETRY_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
