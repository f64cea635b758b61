// Python, in Pyodide. There is no fork here, so a copy of the interpreter's memory stands in for
// one: whatever a game did to it, exit or crash included, putting the copy back undoes.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import serveSource from "text:../../../runners/serve.py";
import playSource from "text:../guests/play.py";
import { End } from "../protocol.js";
import { fetchFrom } from "./files.js";
import { finishAsKilled, serve } from "./runner.js";

/** @import { Meter } from "./meter.js" */

const SIGINT = 2;
const INPUT = "/tmp/input";
const LOOK_EVERY = 16;

/** What the functions of play.py return, besides an exit status. */
const NEEDS_FRESH = 256;

/** @type {any} Emscripten's view of the interpreter. */
let python;
/** @type {Record<string, number>} The addresses of play.py's functions. */
let functions;
/** @type {Meter | undefined} */
let meter;
/** @type {() => void} */
let restoreEmpty;
/** @type {() => void} */
let restoreLoaded;

/** @returns {() => void} What brings the interpreter back to this moment. */
function remember() {
  const [memory, stack] = [python.HEAPU8.slice(0, python._sbrk(0)), python.stackSave()];
  const streams = [...python.FS.streams];
  return () => {
    python.HEAPU8.set(memory);
    python.stackRestore(stack);
    python.FS.streams = [...streams];
    streams.forEach((stream, fd) => stream && (stream.fd = fd));
  };
}

/**
 * Not through Pyodide's own calls, which refuse all further work after an exit or a crash.
 * @param {string} name
 * @param {number} argument
 * @returns {number}
 */
function call(name, argument) {
  const result = python._PyObject_CallOneArg(functions[name], python._PyLong_FromLong(argument));
  if (!result) throw new Error(`${name} failed`);
  return python._PyLong_AsLong(result);
}

/**
 * @param {string} name Of a file in which play.py may have left something.
 * @returns {string | undefined}
 */
function takeNote(name) {
  if (!python.FS.analyzePath(`/tmp/${name}`).exists) return undefined;
  const text = python.FS.readFile(`/tmp/${name}`, { encoding: "utf8" });
  python.FS.unlink(`/tmp/${name}`);
  return text;
}

/** @param {Record<string, ArrayBuffer>} files */
async function start(files) {
  fetchFrom(files);
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    lockFileContents: PYODIDE_LOCK,
    createPyodideModule,
    stderr() {}, // Emscripten's own remarks, as when a program aborts
    jsglobals: Object.create(null),
    env: { PYTHONINSPECT: "", PYTHONWARNINGS: "ignore" },
  });
  python = Reflect.get(pyodide, "_module");
  const writer = (/** @type {number} */ descriptor) => ({
    write: (/** @type {Uint8Array} */ bytes) => (meter?.write(descriptor, bytes), bytes.length),
  });
  pyodide.setStdout(writer(1));
  pyodide.setStderr(writer(2));
  python.FS.writeFile(INPUT, "");
  python.FS.unlink("/dev/stdin");
  python.FS.symlink(INPUT, "/dev/stdin");
  python.FS.writeFile("serve.py", serveSource);
  python.FS.writeFile("play.py", playSource);
  functions = JSON.parse(pyodide.runPython("import play; play.start()"));

  // Python looks into this buffer for a signal after every few dozen steps.
  let looks = 0;
  const get = () => (++looks % LOOK_EVERY === 0 && meter?.mustStop() ? SIGINT : 0);
  pyodide.setInterruptBuffer(Object.defineProperty(Object(), 0, { get, set() {} }));
  restoreEmpty = remember();
}

serve({
  start,

  async load({ source }) {
    restoreEmpty();
    python.FS.writeFile("main.py", source);
    call("load", 0);
    restoreLoaded = remember();
    return takeNote("complaint");
  },

  play({ input, request }, runMeter) {
    const { length } = request;
    if (length) python.FS.writeFile("/tmp/request", request);
    python.FS.writeFile(INPUT, input);
    python.FS.streams[0].position = 0;
    meter = runMeter;
    try {
      const status = meter.options.isFresh ? NEEDS_FRESH : call("play_warm", length);
      meter.finish(End.EXITED, status === NEEDS_FRESH ? call("play_fresh", length) : status);
    } catch (error) {
      if (error instanceof python.ExitStatus)
        meter.finish(End.EXITED, Object(error).status & 0xff, takeNote("lacks"));
      else finishAsKilled(meter, error);
      restoreLoaded();
    }
    meter = undefined;
  },
});
