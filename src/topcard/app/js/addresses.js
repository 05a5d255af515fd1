/**
 * The app's addresses. A plain file server has only the one page, wherever it was put, so a path
 * goes in the query: /t/CODE?watch#key=K is at ?at=/t/CODE&watch#key=K.
 */

const BASE = new URL(".", location.href);

/** @param {string} path Or an address that was made from one, which stays as it is. */
export function address(path) {
  const { pathname, search, hash } = new URL(path, BASE.origin);
  const at = !["/", BASE.pathname].includes(pathname) && `at=${pathname}`;
  const query = [at, search.slice(1)].filter(Boolean).join("&");
  return `${BASE.pathname}${query && `?${query}`}${hash}`;
}

export function pathHere() {
  const at = new URLSearchParams(location.search).get("at") ?? "";
  return encodeURI(at.startsWith("/") ? at : "/");
}

/** @param {string} path */
export const sharedLink = (path) => BASE.origin + address(path);
