/** The files that ship with the page. */

/**
 * A file's address, in the same edition as this script.
 * @param {string} name
 */
export function shipped(name) {
  return new URL(`../../${name}`, import.meta.url).pathname;
}
