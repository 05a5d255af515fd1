/** The files that ship with the page, and those that a person brings or takes away. */

import { LARGEST_RECORD } from "./limits.js";

/**
 * A file's address, in the same edition as this script.
 * @param {string} name
 */
export function shipped(name) {
  return new URL(`../../${name}`, import.meta.url).pathname;
}

/**
 * A file as a use case takes it.
 * @param {File} file
 */
export async function upload(file) {
  const reader = new FileReader();
  await new Promise((onload, onerror) =>
    // Just past the largest limit, so that a whole video is refused without being read.
    Object.assign(reader, { onload, onerror }).readAsDataURL(file.slice(0, LARGEST_RECORD + 1)),
  );
  return { name: file.name, data: String(reader.result).split(",")[1] ?? "" };
}

/**
 * Give the person a file to keep.
 * @param {{name: string, text: BlobPart}} file
 */
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
