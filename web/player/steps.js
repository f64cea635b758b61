// A learner's program, step by step. It draws the data that src/view/steps/page.c writes.
import { drawSnake } from "./board.js";
import { find, fromTemplate, make, shape, withCode } from "./dom.js";
import { listingPanel } from "./listing.js";
import { cellText, fill } from "./replay.js";
import { drawTests, drawVariables } from "./variables.js";

/** @import { Apple } from "./board.js" */
/** @import { Cell } from "./replay.js" */

/**
 * @typedef {object} Steps
 * @property {string} source
 * @property {string} language
 * @property {string} label Which input it is.
 * @property {string} input
 * @property {string} caveats What is not known, or not recorded.
 * @property {string} ending
 * @property {string | null} drawnFrom Names the snake's variables, if they are known.
 * @property {number} size
 * @property {number} span
 * @property {number} margin
 * @property {Apple[]} apples
 * @property {[line: number, second: number, scope: number, snake: number][]} steps
 * @property {number[][]} scopes The variables that a step can see.
 * @property {Variable[]} variables
 * @property {Part[]} parts
 * @property {Snake[]} snakes The program's own.
 * @property {Second[]} seconds From second 0, or none if they are not known.
 *
 * @typedef {{name: string, roles: string[], changes: Change[], isList: boolean}} Variable
 * @typedef {[step: number, value: Value]} Change
 * @typedef {string | string[][]} Value Text, or the rows of a grid.
 * @typedef {[step: number, code: string, value: boolean | string]} Part A test, or its operand.
 *
 * @typedef {object} Snake What is not known is null.
 * @property {Cell | null} head
 * @property {Cell[] | null} body
 * @property {number | null} heading
 * @property {boolean} [isFatal]
 *
 * @typedef {object} Second
 * @property {number} end The step at which it is over; past the last, if that was not recorded.
 * @property {Snake} right
 * @property {string} title Of the right game, like the story.
 * @property {string} story
 * @property {Cell[]} differs
 *
 * @typedef {object} Departure As much of it as may be told.
 * @property {number} step
 * @property {number} line Or 0.
 * @property {string} text
 * @property {boolean} isAsked Whether the reader has asked for its cause.
 */

const STEP_MS = 180;
const MAX_TICKS = 60;

export class StepsView {
  at = 0;
  /** The step after which a change counts as new. */
  since = 0;
  timer = 0;
  /** @type {Departure | null} */
  departure = null;
  /** @type {(line: number) => void} */
  onLine = () => {};

  /**
   * @param {HTMLElement} root
   * @param {Steps} data
   */
  constructor(root, data) {
    root.replaceChildren(fromTemplate("steps"));
    root.tabIndex = -1;
    this.root = root;
    this.data = data;
    this.last = data.steps.length - 1;
    this.slider = find(root, "[type=range]", HTMLInputElement);
    this.slider.max = String(this.last);
    this.drawListing = listingPanel(this.part(".listing"), data.source, data.language);
    this.part(".on span").textContent = data.label;
    this.part(".on samp").textContent = data.input;
    if (data.caveats) this.part(".caveats").append(...withCode(data.caveats.trim()));
    this.part(".own p").append(...withCode(data.drawnFrom ?? ""));
    this.part(".own").hidden = !data.drawnFrom;
    for (const selector of [".boards", "[name=previous]", "[name=next]", ".by-second"])
      this.part(selector).hidden = !data.seconds.length;

    for (const button of root.querySelectorAll("button"))
      button.addEventListener("click", () => this.act(button.name));
    this.slider.addEventListener("input", () => this.act("slide"));
    this.resizing = new ResizeObserver(() => this.drawBoards());
    this.resizing.observe(this.part(".boards"));
    this.seek(data.seconds[0]?.end ?? 0);
  }

  close() {
    clearInterval(this.timer);
    this.resizing.disconnect();
    this.root.replaceChildren();
  }

  /** @param {string} selector */
  part(selector) {
    return find(this.root, selector, HTMLElement);
  }

  /**
   * Marks the departure, and goes there once its cause has been asked for.
   * @param {Departure | null} departure
   */
  tell(departure) {
    this.departure = departure;
    for (const selector of ["[name=mark]", ".to-mark"]) this.part(selector).hidden = !departure;
    const tick = (/** @type {number} */ step, kind = "second") => {
      const x = `${(100 * Math.min(step, this.last)) / Math.max(this.last, 1)}%`;
      return shape("line", { class: kind, x1: x, x2: x, y1: 5, y2: 9 });
    };
    const every = Math.ceil(this.data.seconds.length / MAX_TICKS);
    find(this.root, ".ticks", SVGSVGElement).replaceChildren(
      ...this.data.seconds.filter((_, k) => k % every === 0).map(({ end }) => tick(end)),
      ...(departure ? [tick(departure.step, "marked")] : []),
    );
    if (departure?.isAsked) this.seek(departure.step);
    this.setPlaying(false);
  }

  /** @param {boolean} isOutdated */
  setOutdated(isOutdated) {
    this.root.classList.toggle("is-outdated", isOutdated);
    this.part(".outdated").hidden = !isOutdated;
    this.draw();
  }

  /** @param {number} step */
  seek(step) {
    this.at = Math.max(0, Math.min(step, this.last));
    this.since = this.at - 1;
  }

  /** @param {number} step The end of a second. All that the second has changed is then new. */
  seekSecond(step) {
    this.seek(step);
    this.since = this.data.seconds[this.data.steps[this.at][1] - 1]?.end ?? this.since;
  }

  get playing() {
    return this.timer !== 0;
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    clearInterval(this.timer);
    const tick = () => {
      this.seek(this.at + 1);
      if (this.at === this.last || this.at === this.departure?.step) this.setPlaying(false);
      else this.draw();
    };
    this.timer = playing ? window.setInterval(tick, STEP_MS) : 0;
    this.draw();
  }

  /** @param {string} action */
  act(action) {
    const { at, last, departure } = this;
    const ends = this.data.seconds.map(({ end }) => end);
    /** @type {Record<string, () => void>} */
    const moves = {
      back: () => this.seek(at - 1),
      forward: () => this.seek(at + 1),
      previous: () => this.seekSecond(ends.findLast((end) => end < at) ?? 0),
      next: () => this.seekSecond(ends.find((end) => end > at) ?? last),
      start: () => this.seek(0),
      end: () => this.seek(last),
      mark: () => departure && this[departure.line ? "seek" : "seekSecond"](departure.step),
      slide: () => this.seek(this.slider.valueAsNumber),
      play: () => this.playing || at < last || this.seek(0),
    };
    if (!(action in moves)) return;
    moves[action]();
    this.setPlaying(action === "play" && !this.playing);
  }

  drawBoards() {
    const { data, at } = this;
    const [, second, , own] = data.steps[at];
    if (!data.seconds.length) return;
    const { end, right, title, story, differs } = data.seconds[second];
    const marked = at === end ? differs : [];
    /** @type {(selector: string, snake: Snake, apples: Apple[]) => void} */
    const draw = (selector, snake, apples) => {
      const svg = find(this.root, `${selector} .board`, SVGSVGElement);
      drawSnake(svg, data, snake, { apples, second, marked });
      const cells = [snake.head && cellText(snake.head), snake.body?.map(cellText).join(" ")];
      svg.ariaLabel = fill(svg.dataset.text ?? "", cells.map((text) => text ?? "?"));
    };
    if (data.drawnFrom) draw(".own", data.snakes[own], []);
    draw(".right", right, data.apples);
    this.part(".right figcaption").textContent = title;
    this.part(".right p").textContent = story;
  }

  drawControls() {
    const { data, at, playing } = this;
    const second = data.steps[at][1];
    const [name, count, play] = [".when b", ".when span", "[name=play]"].map((s) => this.part(s));
    const isOver = at === data.seconds[second]?.end;
    const phase = second ? (isOver ? "after" : "within") : isOver ? "start" : "before";
    name.textContent = data.seconds.length ? fill(name.dataset[phase] ?? "", [second]) : "";
    count.textContent = fill(count.dataset.text ?? "", [at + 1, this.last + 1]);
    this.slider.value = String(at);
    this.slider.ariaValueText = `${name.textContent} ${count.textContent}`;
    play.title = play.ariaLabel = play.dataset[playing ? "pause" : "play"] ?? "";
    this.root.classList.toggle("playing", playing);
    // A screen reader could never keep up with a program that is playing.
    for (const live of [".when", ".now"]) this.part(live).ariaLive = playing ? "off" : "polite";
  }

  drawNow() {
    const { data, at, departure } = this;
    const parts = data.parts.filter(([step]) => step === at);
    const caption = this.part(".line");
    const sentence = caption.dataset[parts.length ? "tests" : "next"] ?? "";
    caption.textContent = fill(sentence, [data.steps[at][0]]);
    drawTests(this.part(".tests"), parts);
    const isThere = at === departure?.step;
    const told = [isThere && departure.text.trim(), at === this.last && data.ending];
    this.part(".now").classList.toggle("there", isThere);
    this.part(".told-here").replaceChildren(
      ...told.flatMap((text) => (text ? [make("p", "", ...withCode(text))] : [])),
    );
  }

  draw() {
    const { data, at } = this;
    const [line, , scope] = data.steps[at];
    const variables = data.scopes[scope].map((index) => data.variables[index]);
    this.drawControls();
    this.drawBoards();
    this.drawNow();
    drawVariables(this.part(".variables"), variables, at, this.since);
    this.drawListing(line, this.departure?.line ?? 0);
    this.onLine(line);
  }
}
