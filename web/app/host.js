// Builds and runs programs for the check, each language in a worker that can be ended at any time.
import { PartWorker } from "./parts.js";
import { End, Signal, stopsBatch } from "./protocol.js";

/** @import { Build, Built, Job, Result, RunOptions } from "./protocol.js" */

/** @type {Record<string, string[]>} The parts that each language needs, its runner last. */
export const PARTS_OF = {
  python: ["python"],
  javascript: ["javascript"],
  c: ["compiler", "wasi"],
  cpp: ["compiler", "wasi"],
  java: [], // jar.js runs it
};

/** A runner stops a program by itself. One that is silent for this much longer is stuck. */
const GRACE_MS = 2000;

const NO_OUTPUT = { bytes: new Uint8Array(), total: 0 };

export class Stopped extends Error {}
class Stuck extends Error {}

/**
 * @typedef {object} Program
 * @property {string} part Its runner.
 * @property {string} name
 * @property {Uint8Array} source
 * @property {boolean} isQuick
 */

export class Host {
  /** @type {Map<string, PartWorker>} */
  workers = new Map();
  /** @type {WeakMap<PartWorker, Program>} What each runner has loaded. */
  loaded = new WeakMap();
  /** @type {PartWorker | undefined} */
  busy;
  stops = 0;
  /** @type {(result: Result) => void} */
  onResult = () => {};

  /** @param {(part: string, done: number, total: number) => void} progress */
  constructor(progress) {
    this.progress = progress;
  }

  /**
   * Starts it if need be. One that fails to start is forgotten, so that it can be tried again.
   * @param {string} part
   */
  async worker(part) {
    const { stops } = this;
    const worker =
      this.workers.get(part) ??
      new PartWorker(part, { result: (result) => this.onResult(result) }, (done, total) =>
        this.progress(part, done, total),
      );
    this.workers.set(part, worker);
    await worker.ready.catch((error) => {
      this.end(worker, error);
      throw error;
    });
    if (stops !== this.stops) throw new Stopped();
    return worker;
  }

  /**
   * @param {PartWorker} worker
   * @param {Error} reason
   */
  end(worker, reason) {
    worker.end(reason);
    for (const [part, known] of this.workers) if (known === worker) this.workers.delete(part);
  }

  /** @param {string} language */
  prepare(language) {
    return Promise.all(PARTS_OF[language].map((part) => this.worker(part)));
  }

  /** Whatever is under way throws Stopped. A download goes on, for the next check. */
  stop() {
    this.stops++;
    if (this.busy) this.end(this.busy, new Stopped());
  }

  /**
   * @param {PartWorker} worker
   * @param {string} name
   * @param {unknown[]} values
   */
  async ask(worker, name, ...values) {
    this.busy = worker;
    try {
      return await worker.channel.ask(name, ...values);
    } catch (error) {
      this.end(worker, new Stopped());
      throw error;
    } finally {
      if (this.busy === worker) this.busy = undefined;
    }
  }

  /**
   * @param {PartWorker} worker
   * @param {Program} program
   * @returns {Promise<string | undefined>} The complaint about its syntax.
   */
  load(worker, program) {
    this.loaded.set(worker, program);
    return this.ask(worker, "load", program);
  }

  /**
   * @param {Build} build
   * @returns {Promise<Built<Program>>}
   */
  async build(build) {
    const { name, source, isQuick } = build;
    const [part, runner] = PARTS_OF[build.language];
    if (!runner) {
      const program = { part, name, source, isQuick };
      const complaint = await this.load(await this.worker(part), program);
      return complaint ? { complaint } : { program };
    }
    const { binary, complaint } = await this.ask(await this.worker(part), "compile", build);
    return binary ? { program: { part: runner, name, source: binary, isQuick } } : { complaint };
  }

  /**
   * Adds to `results` until the jobs are done, or one of them takes its worker with it.
   * @param {Program} program
   * @param {Job[]} jobs
   * @param {RunOptions} options
   * @param {Result[]} results
   */
  async runInOneWorker(program, jobs, options, results) {
    const worker = await this.worker(program.part);
    if (this.loaded.get(worker) !== program) await this.load(worker, program);
    const watch = () => setTimeout(() => this.end(worker, new Stuck()), options.wallMs + GRACE_MS);
    let watchdog = watch();
    this.onResult = (result) => {
      results.push(result);
      clearTimeout(watchdog);
      watchdog = watch();
    };
    try {
      await this.ask(worker, "run", jobs, options);
    } catch (error) {
      if (error instanceof Stopped) throw error;
      const ending =
        error instanceof Stuck
          ? { end: End.OUT_OF_TIME, code: 0, ms: options.wallMs }
          : { end: End.SIGNALLED, code: Signal.ABRT, ms: 0 };
      results.push({ ...ending, out: NO_OUTPUT, err: NO_OUTPUT });
    } finally {
      clearTimeout(watchdog);
    }
  }

  /**
   * @param {Program} program
   * @param {Job[]} jobs
   * @param {RunOptions} options
   */
  async run(program, jobs, options) {
    /** @type {Result[]} */
    const results = [];
    while (results.length < jobs.length && !results.some((one) => stopsBatch(one, options.stop)))
      await this.runInOneWorker(program, jobs.slice(results.length), options, results);
    return results.slice(0, jobs.length);
  }
}
