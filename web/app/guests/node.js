// As much of Node as a solution uses, for a program in QuickJS. Whatever else of Node it asks
// for is reported through `lack`, so that it is never blamed for what is missing here.
/**
 * @param {string} file
 * @param {string} deepStack What is lacking when the stack runs out.
 * @param {(descriptor: number, text: string) => void} write
 * @param {(status: number) => void} exit
 * @param {(name: string) => void} lack
 */
(file, deepStack, write, exit, lack) => {
  /** @typedef {(...values: any[]) => any} Callback */

  const MAX_FRAMES = 10;
  const UNSETTLED_AWAIT = 13; // Node's exit status

  /** @type {{at: number, run: Callback, every?: number}[]} Time passes only between tasks. */
  let tasks = [];
  let [input, position, now, isEnding, isAwaiting] = ["", 0, 0, false, false];
  /** @type {(run: Callback, delay?: number, every?: number) => object} */
  const later = (run, delay = 0, every = undefined) => {
    tasks.push({ at: now + delay, run, every });
    return tasks[tasks.length - 1];
  };
  const cancel = (/** @type {object} */ task) => (tasks = tasks.filter((one) => one !== task));

  /** @type {<T extends object>(name: string, members: T) => T} */
  const partOf = (name, members) =>
    new Proxy(members, {
      get(target, key) {
        if (!(key in target) && typeof key === "string" && key !== "then") lack(`${name}.${key}`);
        return Reflect.get(target, key);
      },
    });

  /** @type {Map<unknown, unknown>} Each promise that was rejected in this turn, and why. */
  const rejected = new Map();
  const handled = new WeakSet();
  const NativePromise = Promise;
  const { then } = Promise.prototype;

  /** @param {Promise<unknown>} promise */
  function watchPromise(promise) {
    then.call(promise, undefined, (error) => rejected.set(promise, error));
    handled.delete(promise);
    return promise;
  }

  // Both `then` and `await` ask a promise for its constructor.
  Object.defineProperty(Promise.prototype, "constructor", {
    get() {
      handled.add(this);
      return NativePromise;
    },
  });
  /** @type {any} */ (Promise.prototype).then = function (/** @type {any} */ ...handlers) {
    return watchPromise(then.apply(this, handlers));
  };
  globalThis.Promise = new Proxy(Promise, {
    construct: (...values) => watchPromise(Reflect.construct(...values)),
  });

  class EventEmitter {
    /** @type {Record<string, {listener: Callback, isOnce: boolean}[]>} */
    _events = {};
    addListener = this.on;
    removeListener = this.off;

    /** @type {(event: string, listener: Callback, isOnce?: boolean) => unknown} */
    on(event, listener, isOnce = false) {
      this._events[event] = [...(this._events[event] ?? []), { listener, isOnce }];
      return this;
    }

    /** @type {(event: string, listener: Callback) => unknown} */
    once(event, listener) {
      return this.on(event, listener, true);
    }

    /** @type {(event: string, listener: Callback) => unknown} */
    off(event, listener) {
      this._events[event] = (this._events[event] ?? []).filter((one) => one.listener !== listener);
      return this;
    }

    /** @type {(event: string, ...values: unknown[]) => boolean} */
    emit(event, ...values) {
      const all = this._events[event] ?? [];
      this._events[event] = all.filter(({ isOnce }) => !isOnce);
      for (const { listener } of all) listener.apply(this, values);
      return all.length > 0;
    }
  }

  /** @type {<T extends object>(members: T) => T & EventEmitter} */
  const emitter = (members) =>
    Object.setPrototypeOf(Object.assign(members, new EventEmitter()), EventEmitter.prototype);

  /** @type {(source: EventEmitter, event: string) => Promise<unknown[]>} */
  const once = (source, event) =>
    new Promise((resolve) => source.once(event, (...values) => resolve(values)));

  /** @type {(call: Callback) => Callback} */
  const promisify = (call) => (...values) =>
    new Promise((resolve, reject) =>
      call(...values, (/** @type {unknown} */ error, /** @type {unknown} */ result) =>
        error ? reject(error) : resolve(result)),
    );

  /** @type {(value: any, depth?: number) => string} */
  function show(value, depth = 0) {
    if (typeof value === "string") return depth ? `'${value}'` : value;
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value !== "object" || !value || value instanceof Error)
      return Object.is(value, -0) ? "-0" : String(value);
    const isList = Symbol.iterator in value;
    if (depth > 2) return isList ? "[Array]" : "[Object]";
    const parts = isList
      ? Array.from(value, (item) => show(item, depth + 1))
      : Object.entries(value).map(([key, item]) => `${key}: ${show(item, depth + 1)}`);
    return (isList ? `[ ${parts.join(", ")} ]` : `{ ${parts.join(", ")} }`).replace("  ", "");
  }

  /** @param {any[]} values */
  function format(...values) {
    const take = (/** @type {string} */ blank) => (values.length ? show(values.shift()) : blank);
    const first = typeof values[0] === "string" ? [values.shift().replace(/%[sdi]/g, take)] : [];
    return [...first, ...values.map((value) => show(value))].join(" ");
  }

  class Buffer extends Uint8Array {
    static from = (/** @type {any} */ data) =>
      new Buffer(typeof data === "string" ? Array.from(data, (c) => c.charCodeAt(0)) : data);
    static alloc = (/** @type {number} */ size) => new Buffer(size);
    static allocUnsafe = Buffer.alloc;
    static concat = (/** @type {Buffer[]} */ parts) => Buffer.from(parts.join(""));
    /** @param {any[]} options The encoding, the start and the end. */
    toString(...options) {
      return String.fromCharCode(...this.subarray(options[1], options[2]));
    }
  }

  const take = (length = Infinity) => {
    const text = input.slice(position, position + length);
    position += text.length;
    return text;
  };

  /** @param {unknown} path */
  function readFile(path) {
    if (path === 0) return take();
    if (path === "/dev/stdin" || path === "/dev/fd/0") return input;
    const message = `ENOENT: no such file or directory, open '${path}'`;
    throw Object.assign(new Error(message), { code: "ENOENT" });
  }

  /** @param {() => string} read */
  function readStream(read) {
    let encoding = "";
    /** @type {any} */
    const stream = emitter({
      fd: 0,
      isTTY: undefined,
      read() {
        const text = read();
        return !text ? null : encoding ? text : Buffer.from(text);
      },
      setEncoding: (/** @type {string} */ name) => ((encoding = name), stream),
      resume: () => stream,
      pause: () => stream,
      async *[Symbol.asyncIterator]() {
        yield stream.read() ?? "";
      },
    });
    later(() => {
      stream.emit("readable");
      const chunk = stream.read();
      if (chunk) stream.emit("data", chunk);
      for (const event of ["end", "close"]) stream.emit(event);
    });
    return stream;
  }

  /**
   * @param {any} options
   * @param {boolean} givesPromises
   */
  function createInterface(options, givesPromises) {
    const lines = `${(options.input ?? options).read() ?? ""}`.split("\n").slice(0, -1);
    /** @type {Callback | undefined} */
    let asked;
    /** @type {string[]} */
    const unread = [];
    let isOpen = true;
    /** @type {any} */
    const reader = emitter({
      close: () => isOpen && ((isOpen = false), reader.emit("close")),
      question(/** @type {string} */ prompt, /** @type {Callback} */ answer) {
        options.output?.write(prompt);
        if (givesPromises) return new Promise((resolve) => (asked ??= resolve));
        asked ??= answer;
      },
      prompt: () => options.output?.write(options.prompt ?? "> "),
      setPrompt: (/** @type {string} */ prompt) => (options.prompt = prompt),
      pause() {},
      async *[Symbol.asyncIterator]() {
        if (isOpen) await once(reader, "close");
        while (unread.length) yield unread.shift();
      },
    });
    // As in Node, the lines come in one go, and closing does not hold back the rest of them.
    later(() => {
      for (const line of lines) {
        const answer = asked ?? ((text) => (unread.push(text), reader.emit("line", text)));
        asked = undefined;
        answer(line);
      }
      later(reader.close);
    });
    return partOf("readline", reader);
  }

  /** @type {(to: unknown, data: unknown) => void} */
  const writeTo = (to, data) =>
    to === 1 || to === "/dev/stdout" ? write(1, String(data)) : write(2, to === 2 ? `${data}` : "");
  const writeStream = (/** @type {number} */ fd) =>
    partOf("process.stdout", { fd, isTTY: undefined, write: writeTo.bind(null, fd), end() {} });

  /** @param {number} status */
  function end(status) {
    process.exitCode = status;
    if (!isEnding) ((isEnding = true), process.emit("exit", status));
    exit(process.exitCode);
  }

  /** @type {object | undefined} */
  let stdin;
  const process = emitter({
    platform: "linux",
    argv: ["node", file],
    execArgv: [],
    env: {},
    exitCode: 0,
    get stdin() {
      return (stdin ??= partOf("process.stdin", readStream(take)));
    },
    stdout: writeStream(1),
    stderr: writeStream(2),
    cwd: () => "/",
    nextTick: (/** @type {Callback} */ run) => Promise.resolve().then(() => run()),
    exit(/** @type {number | undefined} */ status) {
      end(status ?? process.exitCode);
      for (;;); // until the host, which now knows, interrupts
    },
  });

  const joinPath = (/** @type {string[]} */ ...parts) =>
    parts.join("/").replace(/^.*(\/dev\/stdin)$/, "$1");
  /** @type {(path: unknown, encoding?: unknown) => unknown} */
  const readFileSync = (path, encoding) =>
    encoding ? readFile(path) : Buffer.from(readFile(path));

  /** @type {(path: unknown, ...rest: any[]) => void} */
  function readFileLater(path, ...rest) {
    const done = rest.pop();
    try {
      later(done.bind(null, null, readFileSync(path, rest[0])));
    } catch (error) {
      later(() => done(error));
    }
  }

  const fsPromises = {
    readFile(/** @type {unknown} */ path, /** @type {unknown} */ encoding) {
      if (typeof path !== "number") return promisify(readFileLater)(path, encoding);
      return Promise.reject(new TypeError('The "path" argument must not be a number'));
    },
  };
  const readlinePromises = {
    createInterface: (/** @type {unknown} */ options) => createInterface(options, true),
  };

  /** @type {Record<string, object>} */
  const modules = {
    "fs/promises": fsPromises,
    "readline/promises": readlinePromises,
    events: Object.assign(EventEmitter, { EventEmitter, once }),
    fs: {
      readFileSync,
      readFile: readFileLater,
      promises: partOf("fs.promises", fsPromises),
      /** @type {(fd: number, into: Buffer, at?: number, length?: number) => number} */
      readSync(_, into, at = 0, length = into.length - at) {
        const bytes = Buffer.from(take(length));
        into.set(bytes, at);
        return bytes.length;
      },
      createReadStream(/** @type {unknown} */ path) {
        const chunks = [readFile(path)];
        return readStream(() => chunks.pop() ?? "");
      },
      existsSync: (/** @type {string} */ path) => path === "/dev/stdin",
      writeSync: writeTo,
      writeFileSync: writeTo,
    },
    readline: {
      createInterface: (/** @type {unknown} */ options) => createInterface(options, false),
      promises: partOf("readline.promises", readlinePromises),
    },
    path: { join: joinPath, resolve: joinPath },
    os: { EOL: "\n", platform: () => "linux", type: () => "Linux" },
    util: { format, inspect: show, promisify },
    process,
    console: {
      log: (/** @type {unknown[]} */ ...values) => write(1, `${format(...values)}\n`),
      info: (/** @type {unknown[]} */ ...values) => write(1, `${format(...values)}\n`),
      error: (/** @type {unknown[]} */ ...values) => write(2, `${format(...values)}\n`),
      warn: (/** @type {unknown[]} */ ...values) => write(2, `${format(...values)}\n`),
      table: (/** @type {unknown} */ value) => write(1, `${show(value)}\n`),
      time() {},
      timeEnd: (label = "default") => write(1, `${label}: 0.1ms\n`),
    },
  };

  const OTHER_MODULES = new RegExp(
    "^(node:.*|(fs|readline|stream|timers)/.*|assert|buffer|child_process|cluster|constants|" +
      "crypto|dgram|dns|domain|https?|http2|inspector|module|net|perf_hooks|querystring|" +
      "repl|stream|string_decoder|timers|tls|tty|url|v8|vm|worker_threads|zlib)$",
  );

  /** @param {string} name */
  function require(name) {
    const plain = name.replace(/^node:/, "");
    // An editor adds imports unasked, so only using a module counts as needing it.
    if (Object.hasOwn(modules, plain) || OTHER_MODULES.test(name))
      return partOf(plain, modules[plain] ?? {});
    const message = `Cannot find module '${name}' (MODULE_NOT_FOUND)`;
    throw Object.assign(new Error(message), { code: "MODULE_NOT_FOUND" });
  }

  /** @type {(value: any) => any} */
  function structuredClone(value) {
    if (typeof value !== "object" || !value) return value;
    if (Array.isArray(value)) return value.map(structuredClone);
    if (Symbol.iterator in value) return new value.constructor(structuredClone([...value]));
    return Object.fromEntries(structuredClone(Object.entries(value)));
  }

  const module = { exports: {} };
  Object.assign(globalThis, {
    global: globalThis,
    process: partOf("process", process),
    console: require("console"),
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    __filename: file,
    __dirname: "",
    __watchPromise: watchPromise,
    Buffer: partOf("Buffer", Buffer),
    structuredClone,
    queueMicrotask: process.nextTick,
    performance: { now: Date.now },
    setTimeout: (/** @type {Callback} */ run, delay = 1) => later(run, delay),
    setInterval: (/** @type {Callback} */ run, delay = 1) => later(run, delay, delay),
    setImmediate: (/** @type {Callback} */ run) => later(run),
    clearTimeout: cancel,
    clearInterval: cancel,
  });
  for (const name of ["fetch", "TextDecoder", "TextEncoder", "URL", "Intl", "WebAssembly"])
    Object.defineProperty(globalThis, name, { get: () => lack(name) });

  /** @param {any} error */
  function crash(error) {
    if (error?.message === "stack overflow") lack(deepStack);
    if (process.emit("uncaughtException", error)) return;
    const frames = String(error?.stack ?? "").split("\n")
      .filter((line) => line.includes(file) && !line.includes("<eval>"));
    write(2, [show(error), ...frames.slice(0, MAX_FRAMES), ""].join("\n"));
    end(1);
  }

  /** @returns {boolean} Whether there were any. */
  function reportRejections() {
    const unhandled = [...rejected].filter(([promise]) => !handled.has(Object(promise)));
    rejected.clear();
    for (const [promise, error] of unhandled)
      if (!process.emit("unhandledRejection", error, promise)) crash(error);
    return unhandled.length > 0;
  }

  return {
    crash,

    /** @type {(text: string, request: string) => void} */
    begin(text, request) {
      input = text;
      Object.assign(globalThis, { baem_request: request });
    },

    /** @param {unknown} result For a module, the promise that its top level ends. */
    watch(result) {
      if (!(result instanceof Promise) || !file.endsWith(".mjs")) return;
      isAwaiting = true;
      result.catch(crash).then(() => (isAwaiting = false));
    },

    /** One turn of the event loop. */
    turn() {
      const task = tasks.reduce((a, b) => (b.at < a.at ? b : a), tasks[0]);
      try {
        if (reportRejections()) return;
        if (!task) return end(process.exitCode || (isAwaiting ? UNSETTLED_AWAIT : 0));
        now = task.at;
        if (task.every === undefined) cancel(task);
        else task.at += task.every;
        task.run();
      } catch (error) {
        crash(error);
      }
    },

    /** @param {string} name */
    moduleText(name) {
      const names = Object.keys(modules[name.replace(/^node:/, "")] ?? {}).join();
      return `const all = require("${name}"); export default all; export const {${names}} = all;`;
    },
  };
};
