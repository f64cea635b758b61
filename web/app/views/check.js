// The first view: from pressing Check to the report, and all that may come between.
import { find } from "../../player/dom.js";
import { askCore, host, news, runCheck, stopCheck } from "../core.js";
import { PARTS_OF } from "../host.js";
import { inJar, jar, javaVersion } from "../jar.js";
import { locale, say } from "../locale.js";
import { noticeBox, noticeOfEndedJar, noticeOfFailure } from "../notice.js";
import { hasPart } from "../parts.js";
import { DEEP_STACK } from "../protocol.js";
import { CodePane, MAX_FILE_BYTES } from "./code.js";
import { ResultPane } from "./result.js";

/** @import { Notice } from "../notice.js" */
/** @import { Language } from "./code.js" */
/** @import { Report } from "./result.js" */

/** A stack that runs out in a shorter game than this would run out on the judge as well. */
const DEEP_GAME_SECONDS = 200;

const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
const typed = (/** @type {string} */ file) => (/^[\p{L}\p{N}_.+-]+$/u.test(file) ? file : "FILE");
const commandFor = (/** @type {string} */ file) => ({
  command: `make\nbuild/baem check ${typed(file)}`,
  link: { text: say("getCommand"), href: HOME },
});

/**
 * @param {string} file
 * @returns {Notice | undefined}
 */
function refusalOfJava(file) {
  if (javaVersion) return undefined;
  const jdk = { text: say("getJdk"), href: "https://adoptium.net/" };
  if (inJar) return { title: say("needsJdk"), text: say("needsJdkWhy"), link: jdk };
  return {
    title: say("needsJar"),
    text: `${say("needsJarWhy")} ${say(JAR_ADDRESS ? "howToUseJar" : "howToGetJar")}`,
    command: `java -jar baem.jar ${typed(file)}`,
    link: { text: say("getJar"), href: JAR_ADDRESS },
  };
}

/**
 * Why this page cannot check a language, if it cannot.
 * @param {Language} language
 * @returns {Notice | undefined}
 */
function refusalOf({ id, title, file }) {
  if (id === "java") return refusalOfJava(file);
  if (PARTS_OF[id]?.every(hasPart)) return undefined;
  const why = id in PARTS_OF ? say("needsSiteWhy") : say("needsCommandWhy");
  const text = `${why} ${say("howToGetCommand")}`;
  return { title: say("needsCommand", title), text, ...commandFor(file) };
}

/**
 * Whether a verdict may be down to what the browser lacks, and not to the program.
 * @param {string} lack
 * @param {string} code
 * @param {Report} [report]
 */
function spoilsVerdict(lack, code, report) {
  if (lack === DEEP_STACK) return report?.verdict === "RE" && report.seconds >= DEEP_GAME_SECONDS;
  return lack !== "throw" || /\bcatch\b/.test(code);
}

/**
 * Whether one is the other, edited: it may have been pasted or opened anew.
 * @param {string[]} codes
 */
function areOneProgram(...codes) {
  const [a, b] = codes.map((code) => new Set(code.split("\n").map((line) => line.trim())));
  return [...a].filter((line) => b.has(line)).length > 0.7 * Math.max(a.size, b.size);
}

export class CheckView {
  /** @type {{code: string, language?: Language, isOfOneGame?: boolean} | undefined} Under way. */
  job;
  /** @type {(() => Notice) | undefined} A function, so that it follows the page's language. */
  notice;
  /** @type {() => string} */
  status = () => "";
  lastChecked = "";
  shownNotice = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.progress = find(root, "progress", HTMLProgressElement);
    this.code = new CodePane(this.part(".code"), () => this.edited(), () => this.languageFound());
    this.result = new ResultPane(this.part(".result"), this.code.editor);
    this.listenToControls();
    this.listenToCheck();
    this.code.findLanguage().catch(() => {});
  }

  /** @param {string} selector */
  part(selector) {
    return find(this.root, selector, HTMLElement);
  }

  listenToControls() {
    const picker = find(this.root, "[type=file]", HTMLInputElement);
    this.part("[name=check]").addEventListener("click", () => this.check());
    this.result.follow.onRun = () => this.runOneGame();
    this.part("[name=stop]").addEventListener("click", () => this.stop());
    this.part("[name=open]").addEventListener("click", () => picker.click());
    picker.addEventListener("change", async () => {
      await this.open(picker.files?.[0]);
      picker.value = ""; // so that the same file can be picked again, once it has been saved
    });
    for (const button of this.root.querySelectorAll("button[name=sample]")) {
      const { code, file, part } = SAMPLES[button.getAttribute("value") ?? ""];
      button.toggleAttribute("hidden", part ? !hasPart(part) : !javaVersion);
      button.addEventListener("click", () => {
        this.code.load(code, file);
        this.check();
      });
    }
  }

  listenToCheck() {
    /** @type {(type: string, listener: (detail: any) => void) => void} */
    const on = (type, listener) =>
      news.addEventListener(type, (event) => this.job && listener(Object(event).detail));
    on("download", ({ part, done, total }) => {
      const { id = "", title = "" } = this.job?.language ?? {};
      if (PARTS_OF[id]?.[0] !== part) return;
      const sizes = [done, total].map(megabytes);
      if (done < total) this.setStatus(() => say("downloading", title, ...sizes), done / total);
      else this.setStatus(() => say("starting", title));
    });
    on("building", () => this.result.report || this.setStatus(() => say("building")));
    on("running", ({ runs, lacks }) => {
      if (this.blamesBrowser(lacks) || this.job?.isOfOneGame) return;
      this.setStatus(() => say(this.result.report ? "searchingRuns" : "running", runs));
    });
    on("diagnosed", (lacks) => this.showReport(lacks, true));
  }

  /** @param {File | undefined} file */
  async open(file) {
    if (!file) return;
    try {
      if (file.size > MAX_FILE_BYTES)
        return this.end(() => ({ title: say("tooLarge"), text: say("tooLargeWhy", file.name) }));
      await this.code.open(file);
      await this.check();
    } catch (error) {
      this.end(() => noticeOfFailure(error, () => this.open(file)));
    }
  }

  edited() {
    this.result.follow.compare();
    if (this.result.isStale && !this.notice) return;
    this.result.isStale = true;
    this.notice = undefined;
    this.draw();
  }

  /** Its runner starts behind the editor, but the compiler is too large to fetch unasked. */
  languageFound() {
    const id = this.code.language?.id ?? "python";
    if (PARTS_OF[id]?.length === 1) host.prepare(id).catch(() => {});
    this.draw();
  }

  async check() {
    stopCheck();
    const { code, language: chosen } = this.code.draft;
    /** @type {NonNullable<CheckView["job"]>} */
    const job = (this.job = { code });
    this.notice = undefined;
    this.result.clear(areOneProgram(code, this.lastChecked));
    this.lastChecked = code;
    this.setStatus(() => say("preparing"));
    this.part(".outcome").scrollIntoView({ block: "nearest" });
    try {
      if (!code.trim()) return this.end(() => ({ title: say("noCode"), text: say("noCodeWhy") }));
      const language = await this.code.findLanguage();
      if (this.job !== job) return;
      if (!language) return this.end(() => ({ title: say("which"), text: say("whichWhy") }));
      if (refusalOf(language)) return this.end();
      job.language = language;
      this.result.language = language.id;
      this.setStatus(() => say("starting", language.title));
      await host.prepare(language.id);
      const lacks = this.job === job ? await runCheck(language.file, code, chosen) : [];
      if (this.job === job) await this.showReport(lacks, false);
      if (this.job === job) this.end();
    } catch (error) {
      if (this.job === job) this.fail(error);
    }
  }

  /** Runs the code as it now is on the learner's own input, and leaves the report as it is. */
  async runOneGame() {
    if (this.job?.isOfOneGame) return;
    if (this.job) this.stop(); // the search for a fix, which may take a minute
    const { follow } = this.result;
    const { code, language: chosen } = this.code.draft;
    /** @type {NonNullable<CheckView["job"]>} */
    const job = (this.job = { code, isOfOneGame: true });
    this.setStatus(() => say("following"));
    try {
      const [game, language] = await Promise.all([follow.readGame(), this.code.findLanguage()]);
      if (this.job !== job) return;
      if (!language) return this.end(() => ({ title: say("which"), text: say("whichWhy") }));
      if (!game || refusalOf(language)) return this.end();
      job.language = language;
      await host.prepare(language.id);
      const lacks = this.job === job ? await runCheck(language.file, code, chosen, game) : [];
      if (this.job !== job || this.blamesBrowser(lacks)) return;
      await follow.show({ code, isOfOneGame: true });
      if (this.job === job) this.end();
    } catch (error) {
      if (this.job === job) this.fail(error);
    }
  }

  /** @param {unknown} error */
  fail(error) {
    const { trouble } = jar; // which the end of the check forgets
    this.end(() => noticeOfFailure(error, () => this.check(), trouble));
  }

  /**
   * @param {string[]} lacks
   * @param {boolean} isSearching
   */
  async showReport(lacks, isSearching) {
    const { job } = this;
    const report = await askCore("report", locale);
    if (this.job !== job || this.blamesBrowser(lacks, report)) return;
    const isFirst = !this.result.report;
    Object.assign(this.result, { report, isSearching });
    this.draw();
    if (!isFirst) return;
    this.part(".result header").scrollIntoView({ block: "nearest" });
    await this.result.follow.show({ code: job?.code ?? "", isOfOneGame: false });
  }

  /**
   * Ends the check with no verdict, if the browser is to blame.
   * @param {string[]} lacks
   * @param {Report} [report]
   */
  blamesBrowser(lacks, report) {
    const { code = "", language } = this.job ?? {};
    const missing = lacks.find((lack) => spoilsVerdict(lack, code, report));
    if (!missing || !language) return false;
    this.end(() => {
      const why = missing === DEEP_STACK ? say("tooDeep") : say("lacks", missing);
      const text = `${why} ${say("howToGetCommand")}`;
      return { title: say("cannotJudge"), text, ...commandFor(language.file) };
    });
    return true;
  }

  /** What was found before the search for the line began stays. */
  stop() {
    const why = this.result.isSearching ? "stoppedSearch" : "stoppedWhy";
    this.end();
    this.notice = () => ({ title: say("stopped"), text: say(why) });
    this.languageFound();
  }

  /** @param {() => Notice} [notice] Stands in place of any report. */
  end(notice) {
    stopCheck();
    if (notice) this.result.clear(true);
    if (document.activeElement === this.part("[name=stop]")) this.part("[name=check]").focus();
    this.job = undefined;
    this.notice = notice;
    this.result.isSearching = false;
    this.draw();
  }

  /**
   * @param {() => string} status
   * @param {number} [fraction]
   */
  setStatus(status, fraction) {
    this.status = status;
    if (fraction === undefined) this.progress.removeAttribute("value");
    else this.progress.value = fraction;
    this.part(".status span").textContent = status();
    if (this.part(".status").hidden) this.draw();
  }

  draw() {
    const { language } = this.code;
    const refusal = language && !this.job ? refusalOf(language) : undefined;
    const notice = this.notice?.() ?? (jar.isGone ? noticeOfEndedJar() : refusal);
    this.part(".status").hidden = this.part("[name=stop]").hidden = !this.job;
    this.part(".outcome").ariaBusy = String(Boolean(this.job));
    this.part(".status span").textContent = this.status();
    // A new box would take the focus from the old one's button.
    if (this.shownNotice !== JSON.stringify([notice]))
      this.part(".notices").replaceChildren(...(notice ? [noticeBox(notice)] : []));
    this.shownNotice = JSON.stringify([notice]);
    this.part(".welcome").hidden = Boolean(this.job || this.result.report);
    this.part(".samples").hidden = Boolean(this.job && !this.result.report);
    this.result.draw();
  }

  async show() {
    this.code.translate();
    this.draw();
    const { report } = this.result;
    const translated = report && (await askCore("report", locale));
    if (report && this.result.report === report) this.result.report = translated;
    await this.result.follow.translate();
    this.draw();
  }
}
