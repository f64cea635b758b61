// The C core, whose side of this is src/wasm. No program of a learner's runs in this worker.
import { Channel } from "../channel.js";

/** @import { Result } from "../protocol.js" */

const SAVED_STACK_BYTES = 1 << 20;
const [UNWINDING, REWINDING] = [1, 2];

/** @type {WebAssembly.Module} */
let compiled;

class Core {
  /** @type {Record<string, any>} */
  exports = {};
  /** @type {Promise<number> | undefined} What the check waits for. */
  awaited;
  answer = 0;
  savedStack = 0;

  /** @param {Record<string, Function>} imports */
  async start(imports = {}) {
    const unused = (/** @type {string} */ name) => () => {
      throw new Error(`the core called ${name}`);
    };
    const orUnused = (/** @type {object} */ given) =>
      new Proxy(given, { get: (_, name) => Reflect.get(given, name) ?? unused(String(name)) });
    // All that the core ever prints is that it has no memory left.
    const fd_write = () => {
      throw new Error("out of memory");
    };
    /** @type {any} */
    const all = { page: orUnused(imports), wasi_snapshot_preview1: orUnused({ fd_write }) };
    this.exports = (await WebAssembly.instantiate(compiled, all)).exports;
    this.exports._initialize();
    return this;
  }

  get bytes() {
    return new Uint8Array(this.exports.memory.buffer);
  }

  /**
   * A copy with a NUL after it, to be freed.
   * @param {string | Uint8Array} value
   */
  copyIn(value) {
    const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
    const address = this.exports.malloc(bytes.length + 1);
    if (!address) throw new Error("out of memory");
    this.bytes.set(bytes, address);
    this.bytes[address + bytes.length] = 0;
    return address;
  }

  /** @param {number} address */
  textAt(address) {
    return new TextDecoder().decode(this.bytes.subarray(address, this.bytes.indexOf(0, address)));
  }

  /**
   * @param {string} name
   * @param {(number | string | Uint8Array)[]} values
   */
  call(name, ...values) {
    const passed = values.map((value) => (typeof value === "number" ? value : this.copyIn(value)));
    const result = this.exports[name](...passed);
    passed.forEach((address, i) => typeof values[i] === "number" || this.exports.free(address));
    return result;
  }

  /**
   * @param {string} name An export that returns text.
   * @param {(number | string | Uint8Array)[]} values
   */
  text(name, ...values) {
    const address = this.call(name, ...values);
    const text = this.textAt(address);
    this.exports.free(address);
    return text;
  }

  /**
   * Makes an import of an asynchronous function. The core calls it twice: once to be unwound, and
   * once more, rewound, for the answer.
   * @param {(...values: number[]) => Promise<number>} work
   */
  waitingFor(work) {
    return (/** @type {number[]} */ ...values) => {
      if (this.exports.asyncify_get_state() === REWINDING) {
        this.exports.asyncify_stop_rewind();
        return this.answer;
      }
      this.awaited = work(...values);
      const at = (this.savedStack ||= this.exports.malloc(SAVED_STACK_BYTES));
      new Uint32Array(this.bytes.buffer, at, 2).set([at + 8, at + SAVED_STACK_BYTES]);
      this.exports.asyncify_start_unwind(at);
      return 0;
    };
  }

  /** @param {string[]} texts The arguments of `check`, which stay for the report to refer to. */
  async check(texts) {
    const addresses = texts.map((text) => this.copyIn(text));
    this.exports.check(...addresses);
    while (this.exports.asyncify_get_state() === UNWINDING) {
      this.exports.asyncify_stop_unwind();
      this.answer = (await this.awaited) ?? 0;
      this.exports.asyncify_start_rewind(this.savedStack);
      this.exports.check(...addresses);
    }
  }
}

/**
 * @param {Core} core
 * @param {number} ticket Tells this check from those before it.
 */
function hostImports(core, ticket) {
  return {
    build: core.waitingFor(async (about, address, size, complaintAt, versionAt) => {
      const source = core.bytes.slice(address, address + size);
      const build = { ...JSON.parse(core.textAt(about)), source };
      const { program = 0, complaint, toolVersion = 0 } = await page.ask("build", ticket, build);
      const said = complaint ? core.copyIn(complaint) : 0;
      const memory = new DataView(core.bytes.buffer);
      memory.setUint32(complaintAt, said, true);
      memory.setInt32(versionAt, toolVersion, true);
      return program;
    }),

    run: core.waitingFor(async (program, batch, jobsAt) => {
      const { jobs, ...options } = JSON.parse(core.textAt(batch));
      /** @type {Result[]} */
      const results = await page.ask("run", ticket, program, jobs, options);
      results.forEach(({ end, code, ms, out, err }, i) => {
        core.call("set_result", jobsAt, i, end, code, ms);
        for (const [isStderr, { bytes, total }] of [out, err].entries())
          if (total) core.call("set_output", jobsAt, i, isStderr, bytes, bytes.length, total);
      });
      return 0;
    }),

    release: (/** @type {number} */ program) => page.tell("release", ticket, program),
    diagnosed: () => page.tell("diagnosed", ticket),
  };
}

/** @type {Core} For all but checks, each of which has an instance of its own. */
let views;
/** @type {Core} */
let latest;
/** @type {Core} The latest that was given one game to play. */
let latestOfOneGame;

const page = new Channel(self, {
  async start(files) {
    compiled = await WebAssembly.compile(files["core.wasm"]);
    views = await new Core().start();
  },

  text: (name, ...values) => views.text(name, ...values),

  async check(ticket, file, code, language, game) {
    const core = new Core();
    await core.start(hostImports(core, ticket));
    if (!game) latest = core;
    await core.check([file, code, language, game]);
    if (game) latestOfOneGame = core;
  },

  report: (locale) => JSON.parse(latest.text("report", locale)),
  steps: (locale, isOfOneGame) => (isOfOneGame ? latestOfOneGame : latest).text("steps", locale),
});
