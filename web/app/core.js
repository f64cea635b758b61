// The page's handle on the C core, and the check that is under way in it.
import { Host, Stopped } from "./host.js";
import { JarProgram, buildInJar, stopJar } from "./jar.js";
import { PartWorker } from "./parts.js";

/** @import { Program } from "./host.js" */
/** @import { Build, Job, RunOptions } from "./protocol.js" */

/** What the views listen to: "download", "building", "running" and "diagnosed". */
export const news = new EventTarget();

/** @type {(type: string, detail?: unknown) => void} */
const announce = (type, detail) => void news.dispatchEvent(new CustomEvent(type, { detail }));

export const host = new Host((part, done, total) => announce("download", { part, done, total }));

/**
 * @param {number} ticket
 * @returns {{ticket: number, runs: number, programs: (Program | JarProgram)[], lacks: Set<string>}}
 */
const newCheck = (ticket) => ({ ticket, runs: 0, programs: [], lacks: new Set() });
let check = newCheck(0);

/** @param {number} ticket */
function refuseIfStopped(ticket) {
  if (ticket !== check.ticket) throw new Stopped();
}

const handlers = {
  /** @type {(ticket: number, build: Build) => Promise<object>} */
  async build(ticket, build) {
    refuseIfStopped(ticket);
    announce("building");
    const built = await (build.language === "java" ? buildInJar(build) : host.build(build));
    refuseIfStopped(ticket);
    return { ...built, program: built.program && check.programs.push(built.program) };
  },

  /** @type {(ticket: number, id: number, jobs: Job[], options: RunOptions) => Promise<object>} */
  async run(ticket, id, jobs, options) {
    refuseIfStopped(ticket);
    announce("running", { runs: check.runs, lacks: [...check.lacks] });
    refuseIfStopped(ticket);
    const program = check.programs[id - 1];
    const results = await (program instanceof JarProgram
      ? program.run(jobs, options)
      : host.run(program, jobs, options));
    refuseIfStopped(ticket);
    check.runs += results.length;
    for (const { lacks } of results) if (lacks && !program.isQuick) check.lacks.add(lacks);
    return results;
  },

  /** @type {(ticket: number, id: number) => void} */
  release(ticket, id) {
    if (ticket !== check.ticket) return;
    const program = check.programs[id - 1];
    if (program instanceof JarProgram) program.release();
    delete check.programs[id - 1];
  },

  /** @param {number} ticket */
  diagnosed: (ticket) => ticket === check.ticket && announce("diagnosed", [...check.lacks]),
};

/** @type {PartWorker | undefined} */
let worker;

/**
 * @param {string} name
 * @param {unknown[]} values
 */
export async function askCore(name, ...values) {
  const asked = (worker ??= new PartWorker("core", handlers));
  await asked.ready.catch((error) => {
    asked.end(error);
    if (worker === asked) worker = undefined;
    throw error;
  });
  return asked.channel.ask(name, ...values);
}

/**
 * @param {string} name An export of src/wasm.
 * @param {unknown[]} values
 * @returns {Promise<string>}
 */
export const coreText = (name, ...values) => askCore("text", name, ...values);

export function stopCheck() {
  check = newCheck(check.ticket + 1);
  host.stop();
  stopJar();
}

/**
 * @param {string} file
 * @param {string} code
 * @param {string} language Its id, or "" to go by the file.
 * @param {string} game The only one to play, or "" for a whole check.
 * @returns {Promise<string[]>} What the program asked for that a browser lacks.
 */
export async function runCheck(file, code, language, game = "") {
  const { ticket, lacks } = check;
  await askCore("check", ticket, file, code, language, game);
  return [...lacks];
}
