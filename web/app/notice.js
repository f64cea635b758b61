// A box that says why something could not be done, and what to do about it.
import { find, fromTemplate } from "../player/dom.js";
import { jar } from "./jar.js";
import { say } from "./locale.js";
import { DownloadError } from "./parts.js";

/**
 * @typedef {object} Notice
 * @property {string} title
 * @property {string} text
 * @property {string} [command] To be typed, once baem is installed.
 * @property {{text: string, href: string}} [link] Left out if there is no address.
 * @property {() => void} [retry]
 */

/** @param {Notice} notice */
export function noticeBox({ title, text, command, link, retry }) {
  const box = find(fromTemplate("notice"), ".notice", HTMLElement);
  const [button, pre] = ["button", "pre"].map((tag) => find(box, tag, HTMLElement));
  find(box, "h2", HTMLElement).textContent = title;
  find(box, "p", HTMLElement).textContent = text;
  Object.assign(button, { textContent: say("retry"), hidden: !retry });
  button.onclick = () => {
    // The button is about to go, and the focus would go with it.
    find(box.closest("main > div") ?? document, "[data-start]", HTMLElement).focus();
    retry?.();
  };
  Object.assign(pre, { textContent: command, hidden: !command });
  const anchor = { textContent: link?.text, href: link?.href, hidden: !link?.href };
  Object.assign(find(box, "a", HTMLElement), anchor);
  return box;
}

/** @returns {Notice} */
export const noticeOfEndedJar = () => ({ title: say("jarEnded"), text: say("jarEndedWhy") });

/**
 * @param {unknown} error
 * @param {() => void} retry
 * @param {string} [jarTrouble] What baem.jar said, if the failure was its own.
 * @returns {Notice}
 */
export function noticeOfFailure(error, retry, jarTrouble) {
  if (jarTrouble && jar.isGone) return noticeOfEndedJar();
  if (jarTrouble) return { title: say("broke"), text: say("jarBrokeWhy", jarTrouble), retry };
  const cause = error instanceof Error ? error.message : String(error);
  return error instanceof DownloadError
    ? { title: say("downloadFailed"), text: say("downloadFailedWhy", cause), retry }
    : { title: say("broke"), text: say("brokeWhy", cause), retry };
}
