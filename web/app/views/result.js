// A report, told one step at a time. Its sentences are the core's.
import { find, listItem, setCurrent } from "../../player/dom.js";
import { say, showPlayers } from "../locale.js";
import { FollowPane } from "./follow.js";

/** @import { Editor } from "../editor.js" */

/**
 * @typedef {object} Report
 * @property {string | null} verdict
 * @property {number} seconds How long the counterexample lasts.
 * @property {string} facts HTML.
 * @property {{title: string, passed: boolean}[]} stages
 * @property {string[]} levels HTML for the input, the cause, and the line with its fix folded.
 * @property {number[]} lines
 */

const [INPUT, CAUSE, LINE] = [0, 1, 2];

/** @type {Record<number, "showCause" | "showLine">} */
const OFFERS = { [CAUSE]: "showCause", [LINE]: "showLine" };
const LEVEL_NAMES = ["input", "cause", "line"];

/** @type {Record<string, "inPython" | "inJavaScript" | "inC" | "inJava">} */
const DIFFERENCES = {
  python: "inPython", javascript: "inJavaScript", c: "inC", cpp: "inC", java: "inJava",
};

export class ResultPane {
  /** @type {Report | undefined} */
  report;
  level = INPUT;
  language = "";
  isSearching = false;
  /** Whether the code has changed since, so that the report's line numbers may not hold. */
  isStale = false;
  /** How far the check before this one got. */
  reachedBefore = Infinity;
  shownHtml = "";

  /**
   * @param {HTMLElement} root
   * @param {Editor} editor
   */
  constructor(root, editor) {
    this.root = root;
    this.editor = editor;
    this.more = find(root, "[name=more]", HTMLButtonElement);
    this.more.addEventListener("click", () => this.revealMore());
    this.follow = new FollowPane(this.part(".follow"), editor);
  }

  /** @param {string} selector */
  part(selector) {
    return find(this.root, selector, HTMLElement);
  }

  get reached() {
    const stages = this.report?.stages ?? [];
    const failed = stages.findIndex(({ passed }) => !passed);
    return failed < 0 ? stages.length : failed;
  }

  /** The next level that has something to add. */
  get nextLevel() {
    const levels = this.report?.levels ?? [];
    return levels.findIndex((html, level) => level > this.level && html !== levels[this.level]);
  }

  /** @param {boolean} isSameProgram Whether the next report is of this one, edited. */
  clear(isSameProgram) {
    if (this.report?.stages.length) this.reachedBefore = this.reached;
    if (!isSameProgram) this.reachedBefore = Infinity;
    Object.assign(this, { report: undefined, level: INPUT, isStale: false, isSearching: false });
    this.editor.markLines([]);
    this.follow.clear();
    this.draw();
  }

  revealMore() {
    this.level = Math.max(this.nextLevel, this.level);
    if (this.level >= LINE && !this.isStale) this.editor.markLines(this.report?.lines ?? []);
    this.follow.reveal(this.level);
    this.draw();
    const told = this.root.querySelector(`[data-reveal=${LEVEL_NAMES[this.level]}]:not(.replay)`);
    const next = this.root.querySelector(".change summary") ?? this.root;
    if (this.more.hidden && next instanceof HTMLElement) next.focus({ preventScroll: true });
    told?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Report} report */
  drawStages({ stages }) {
    const items = stages.map(({ title }, stage) => {
      const item = listItem(title);
      item.classList.toggle("passed", stage < this.reached);
      item.classList.toggle("new", stage < this.reached && stage >= this.reachedBefore);
      setCurrent(item, stage === this.reached);
      return item;
    });
    this.part(".stages").replaceChildren(...items);
    const gained = this.reached - this.reachedBefore;
    this.part(".gain").textContent = gained > 0 ? say("gained", gained) : "";
  }

  /** @param {Report} report */
  drawExplanation({ levels }) {
    const steps = this.part(".steps");
    if (this.shownHtml !== levels[this.level]) {
      const hadFocus = document.activeElement === this.more;
      this.shownHtml = levels[this.level];
      const told = this.part(".told");
      this.root.append(steps);
      told.innerHTML = this.shownHtml;
      told.querySelector(".explanation")?.append(steps);
      if (hadFocus) this.more.focus({ preventScroll: true });
      showPlayers();
    }
    const { nextLevel } = this;
    this.more.hidden = nextLevel < 0;
    this.more.textContent = nextLevel < 0 ? "" : say(OFFERS[nextLevel]);
    this.part(".searching").hidden = !this.isSearching || nextLevel >= 0;
  }

  draw() {
    const { report } = this;
    this.root.hidden = !report;
    if (!report) return void (this.shownHtml = "");
    this.part(".verdict").innerHTML = report.facts;
    this.part(".stale").hidden = !this.isStale;
    this.part(".differences").textContent = say(DIFFERENCES[this.language]);
    this.part(".follow").hidden = !report.stages.length;
    this.drawStages(report);
    this.drawExplanation(report);
  }
}
