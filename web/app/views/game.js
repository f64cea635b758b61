// The second view: a pasted game, its answer and its replay.
import { find } from "../../player/dom.js";
import { coreText } from "../core.js";
import { locale, showPlayers } from "../locale.js";
import { noticeBox, noticeOfFailure } from "../notice.js";
import { HAS_PUBLIC_ADDRESS, setRoute } from "../route.js";

/**
 * @typedef {object} Games
 * @property {string} html
 * @property {string} remarks HTML: what the reader refused or doubted.
 * @property {string} plain The games alone, each followed by an empty line.
 */

const PAUSE_MS = 300;

// In a link "-" is a space, "." ends a line, and ".." a game. No chat program breaks at these.
const toLink = (/** @type {string} */ plain) =>
  plain.trim().replaceAll(" ", "-").replaceAll("\n", ".");
const fromLink = (/** @type {string} */ link) => link.replaceAll("-", " ").replaceAll(".", "\n");

export class GameView {
  timer = 0;
  link = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.input = find(root, "textarea", HTMLTextAreaElement);
    this.input.addEventListener("input", () => {
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => this.answer(), PAUSE_MS);
    });
    root.querySelectorAll("[name=example]").forEach((button, i) =>
      button.addEventListener("click", () => {
        this.input.value = EXAMPLES[i];
        this.answer();
      }),
    );
  }

  /** @param {string} selector */
  part(selector) {
    return find(this.root, selector, HTMLElement);
  }

  /** The box has no line numbers, so each line that a remark cites is marked in it. */
  markCitedLines() {
    const remarks = this.part(".remarks").textContent ?? "";
    const lines = [...remarks.matchAll(/^[^:\n]*:(\d+): /gm)].map(([, line]) => Number(line));
    const { style } = this.input;
    const height = parseFloat(getComputedStyle(this.input).lineHeight);
    style.backgroundImage = lines.map(() => "var(--cited)").join();
    style.backgroundSize = `100% ${height}px`;
    style.backgroundPosition = lines.map((line) => `0 ${(line - 1) * height}px`).join();
    if (!lines.length) return;
    const top = (lines[lines.length - 1] - 1) * height;
    const { scrollTop, clientHeight } = this.input;
    if (top < scrollTop || top + 2 * height > scrollTop + clientHeight)
      this.input.scrollTop = top - clientHeight / 2;
  }

  async answer() {
    const text = this.input.value;
    try {
      /** @type {Games} */
      const { html, remarks, plain } = text.trim()
        ? JSON.parse(await coreText("games", text, locale))
        : { html: "", remarks: "", plain: "" };
      if (text !== this.input.value) return;
      this.part(".answers").innerHTML = html;
      this.part(".remarks").innerHTML = remarks;
      this.markCitedLines();
      this.part(".hint").hidden = Boolean(text.trim());
      this.part(".share").hidden = !plain;
      this.link = toLink(plain);
      if (!this.root.hidden) setRoute("game", this.link);
      this.part(".share pre").textContent = HAS_PUBLIC_ADDRESS ? location.href : plain.trim();
      await showPlayers();
    } catch (error) {
      this.part(".answers").replaceChildren(noticeBox(noticeOfFailure(error, () => this.answer())));
    }
  }

  /** @param {string} link */
  show(link) {
    if (link && link !== this.link) this.input.value = fromLink(link);
    return this.answer();
  }
}
