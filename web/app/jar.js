// baem.jar, if it serves this page: it builds and runs Java, keeps the drafts and watches a file.
// Its side of this is jvm/baem/jar/Page.java.

/** @import { Build, Built, Job, Result, RunOptions } from "./protocol.js" */

const start = document.querySelector("meta[name=jar]")?.getAttribute("content");
const given = new URLSearchParams(start ?? "");

export const inJar = typeof start === "string";

/** As VERSION in src/lang/language.h has it, or 0 if there is no JDK. */
export const javaVersion = (([major, minor = 0]) => 100 * major + minor)(
  (given.get("java") ?? "").split(".").map(Number),
);

/** The keys and values of the page's storage, as the jar had them when the page was opened. */
export const keptByJar = given.getAll("key").map((key, i) => [key, given.getAll("value")[i]]);

const RETRY_MS = 2000;

export const jar = {
  isGone: false,
  /** Why it last failed to build or run, in its JVM's words. */
  trouble: "",
};

/**
 * @param {string} call
 * @param {Record<string, unknown>} fields An array is given item by item.
 */
async function ask(call, fields) {
  const body = new URLSearchParams();
  for (const [name, values] of Object.entries(fields))
    for (const value of [values].flat()) body.append(name, String(value));
  const response = await fetch(call, { method: "POST", body, keepalive: call === "release" }).catch(
    (error) => {
      jar.isGone = true;
      throw error;
    },
  );
  jar.isGone = false;
  const answer = new URLSearchParams(await response.text());
  const trouble = response.ok ? answer.get("trouble") : `HTTP ${response.status}`;
  if (trouble) throw new Error(trouble);
  return answer;
}

function bytesOf(/** @type {string} */ base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @type {Set<JarProgram>} */
const programs = new Set();

export class JarProgram {
  id = crypto.randomUUID();

  /** @param {boolean} isQuick */
  constructor(isQuick) {
    this.isQuick = isQuick;
    programs.add(this);
  }

  /**
   * @param {string} call
   * @param {Record<string, unknown>} fields
   */
  async ask(call, fields) {
    try {
      return await ask(call, { program: this.id, ...fields });
    } catch (error) {
      if (programs.has(this)) jar.trouble = Object(error).message;
      throw error;
    } finally {
      if (!programs.has(this)) this.release(); // Stop may have overtaken this request
    }
  }

  /**
   * @param {Job[]} jobs
   * @param {RunOptions} options
   * @returns {Promise<Result[]>}
   */
  async run(jobs, options) {
    const [input, request] = [jobs.map((job) => job.input), jobs.map((job) => job.request)];
    const answer = await this.ask("run", { ...options, input, request });
    const [ends, codes, ms] = ["end", "code", "ms"].map((key) => answer.getAll(key).map(Number));
    const [outs, errs] = ["out", "err"].map((key) => {
      const totals = answer.getAll(`${key}Total`).map(Number);
      return answer.getAll(key).map((text, i) => ({ bytes: bytesOf(text), total: totals[i] }));
    });
    return ends.map((end, i) => ({ end, code: codes[i], ms: ms[i], out: outs[i], err: errs[i] }));
  }

  release() {
    programs.delete(this);
    ask("release", { program: this.id }).catch(() => {}); // a jar that has ended runs nothing
  }
}

/**
 * @param {Build} build
 * @returns {Promise<Built<JarProgram>>}
 */
export async function buildInJar(build) {
  if (build.needsIsolation) return {}; // the jar has no sandbox
  const dialect = javaVersion < build.dialectSince ? "" : build.dialect;
  /** @type {Record<string, string>} */
  const blanks = { dialect, entry: build.entry, heap: String(build.memoryKb), tool: "", tool2: "" };
  const fill = (/** @type {string[]} */ words) =>
    words.map((word) => word.replace(/\{(\w+)\}/, (all, key) => blanks[key] ?? all))
      .filter(Boolean);
  const files = { ...build.support, [build.name]: new TextDecoder().decode(build.source) };
  const program = new JarProgram(build.isQuick);
  const answer = await program.ask("build", {
    name: Object.keys(files),
    text: Object.values(files),
    build: fill(build.command),
    run: fill(build.run),
    serve: fill(build.serve),
  });
  const complaint = answer.get("complaint");
  if (complaint) program.release();
  return { ...(complaint ? { complaint } : { program }), toolVersion: javaVersion };
}

export function stopJar() {
  jar.trouble = "";
  for (const program of programs) program.release();
}

/**
 * @param {string} key
 * @param {string} value Or "", to remove the key.
 */
export const storeInJar = (key, value) => ask("store", { key, value });

/**
 * Never returns. The asking also tells the jar that a tab is open.
 * @param {(file: File) => void} onSave
 * @param {() => void} onGoneOrBack
 */
export async function watchJar(onSave, onGoneOrBack) {
  addEventListener("pagehide", stopJar);
  // A browser does not put a tab to sleep while it holds a lock.
  navigator.locks?.request("baem", { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  for (let seen = "", wasGone = false; ; wasGone = jar.isGone) {
    const answer = await ask("watch", { seen }).catch(() => undefined);
    const [stamp, name, bytes] = ["stamp", "name", "bytes"].map((key) => answer?.get(key) ?? "");
    if (stamp) onSave(new File([bytesOf(bytes)], name));
    seen = stamp || seen;
    if (wasGone !== jar.isGone) onGoneOrBack();
    if (!answer) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
