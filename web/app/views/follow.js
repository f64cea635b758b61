// The steps of the learner's program: on the failing input, or on one that they type.
import { find } from "../../player/dom.js";
import { players } from "../../player/players.js";
import { StepsView } from "../../player/steps.js";
import { askCore, coreText } from "../core.js";
import { locale, showPlayers } from "../locale.js";

/** @import { Departure, Steps } from "../../player/steps.js" */
/** @import { Editor } from "../editor.js" */
/** @import { Games } from "./game.js" */

/**
 * @typedef {object} Followed It is empty for the check of a right program.
 * @property {string} [game]
 * @property {Steps} [steps]
 * @property {(Departure | null)[]} [departures] For each level of the report.
 * @property {string} [whyNot]
 *
 * @typedef {{code: string, isOfOneGame: boolean}} Run The check, or the latest of one game.
 */

export class FollowPane {
  /** @type {Run | undefined} */
  run;
  /** @type {Run | undefined} The check's own, if that has steps. */
  failing;
  /** @type {StepsView | undefined} */
  view;
  /** @type {(Departure | null)[]} */
  departures = [];
  level = 0;
  locale = locale;
  /** What was last put into the box, and so may be replaced. */
  offered = "";
  onRun = () => {};

  /**
   * @param {HTMLElement} root
   * @param {Editor} editor
   */
  constructor(root, editor) {
    this.root = root;
    this.editor = editor;
    this.input = find(root, "textarea", HTMLTextAreaElement);
    this.part("[name=follow]").addEventListener("click", () => this.onRun());
    this.part("[name=unfollow]").addEventListener("click", () => {
      if (this.failing) this.show(this.failing);
    });
    this.input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.stopPropagation();
      this.onRun();
    });
  }

  /** @param {string} selector */
  part(selector) {
    return find(this.root, selector, HTMLElement);
  }

  dropView() {
    this.view?.close();
    if (this.view) players.delete(this.view);
    this.view = undefined;
    this.part(".trace").hidden = true;
    this.editor.markNextLine(0);
  }

  clear() {
    this.dropView();
    Object.assign(this, { run: undefined, failing: undefined, level: 0 });
    this.part("[name=unfollow]").hidden = true;
    this.part(".objection").replaceChildren();
  }

  /** @returns {Promise<string>} The first game in the box, or "" once it has said what is wrong. */
  async readGame() {
    /** @type {Games} */
    const { remarks, plain } = JSON.parse(await coreText("games", this.input.value, locale));
    this.part(".objection").innerHTML = remarks;
    return plain.split("\n\n")[0];
  }

  /**
   * @param {Run} run
   * @param {number} [at] The step to stay on, if it is only to be told in other words.
   */
  async show(run, at) {
    const isAskedFor = this.run !== undefined && at === undefined;
    Object.assign(this, { run, locale });
    const [answer] = await Promise.all([askCore("steps", locale, run.isOfOneGame), showPlayers()]);
    if (this.run !== run) return;
    /** @type {Followed} */
    const { game = EXAMPLES[0], steps, departures = [], whyNot } = JSON.parse(answer);
    if (steps && !run.isOfOneGame) this.failing = run;
    if (!run.isOfOneGame && [this.offered, ""].includes(this.input.value))
      this.input.value = this.offered = game.trim();
    if (whyNot) this.part(".objection").textContent = whyNot;
    else if (!run.isOfOneGame) this.part(".objection").replaceChildren();
    this.part("[name=unfollow]").hidden = !this.failing || !run.isOfOneGame;
    this.departures = departures;
    this.dropView();
    if (steps) this.startView(steps, at, isAskedFor);
  }

  /**
   * @param {Steps} steps
   * @param {number | undefined} at
   * @param {boolean} takesFocus
   */
  startView(steps, at, takesFocus) {
    const root = this.part(".trace");
    root.hidden = false;
    const view = (this.view = new StepsView(root, steps));
    players.add(view);
    view.onLine = (line) => this.editor.markNextLine(this.isOutdated ? 0 : line);
    this.reveal(this.level);
    if (at !== undefined) view.seek(at);
    this.compare();
    if (!takesFocus) return;
    root.focus({ preventScroll: true });
    root.scrollIntoView({ block: "nearest" });
  }

  get isOutdated() {
    return this.run?.code !== this.editor.code;
  }

  compare() {
    // The editor takes no new mark while it is telling of an edit.
    queueMicrotask(() => this.view?.setOutdated(this.isOutdated));
  }

  /** @param {number} level */
  reveal(level) {
    this.level = level;
    this.view?.tell(this.departures[level]);
  }

  async translate() {
    if (this.run && this.locale !== locale) await this.show(this.run, this.view?.at ?? 0);
  }
}
