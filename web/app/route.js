// The page's links: #v1/VIEW or #v1/VIEW/DETAIL. Code never goes into one.
import { inJar } from "./jar.js";

export const VERSION = "v1";

/** A file's address is of no use to anyone else, and the jar's is a secret. */
export const HAS_PUBLIC_ADDRESS = location.protocol.startsWith("http") && !inJar;

export function currentRoute() {
  const [version, view = "check", detail = ""] = location.hash.slice(1).split("/");
  return { version: version || VERSION, view, detail };
}

/**
 * Changes the address, and neither the page nor the history.
 * @param {string} view
 * @param {string} detail
 */
export function setRoute(view, detail) {
  history.replaceState(null, "", `#${[VERSION, view, detail].filter(Boolean).join("/")}`);
}
