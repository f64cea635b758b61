// Runs a compiled program. Each game gets a new instance, and a file system that holds its input.
import {
  ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI,
} from "@bjorn3/browser_wasi_shim";
import { End, Signal } from "../protocol.js";
import { finishAsKilled, serve } from "./runner.js";

/** @import { Meter } from "./meter.js" */

/** @type {WebAssembly.Module} */
let compiled;

/** /dev/stdout, for a program that opens it by name. */
class Device extends File {
  /** @param {ConsoleStdout} stream */
  constructor(stream) {
    super([]);
    this.stream = stream;
  }

  /** @returns {any} */
  path_open() {
    return { ret: 0, fd_obj: this.stream };
  }
}

/**
 * @param {string} input
 * @param {Meter} meter
 */
function systemFor(input, meter) {
  const stdin = new File(new TextEncoder().encode(input));
  const [stdout, stderr] = [1, 2].map((fd) => new ConsoleStdout((bytes) => meter.write(fd, bytes)));
  const devices = new Directory([["stdin", stdin], ["stdout", new Device(stdout)]]);
  const root = new PreopenDirectory("/", new Map([["dev", devices]]));
  return new WASI(["main"], [], [new OpenFile(stdin), stdout, stderr, root], { debug: false });
}

serve({
  async start() {},

  async load({ source }) {
    compiled = await WebAssembly.compile(/** @type {BufferSource} */ (source));
  },

  async play({ input, request }, meter) {
    const system = systemFor(input, meter);
    const heapBytes = () => system.inst.exports.memory.buffer.byteLength;
    const look = () => {
      if (heapBytes() - bytesAtStart > 1024 * meter.options.memoryKb)
        meter.finish(End.OUT_OF_MEMORY);
      return meter.mustStop();
    };
    const stopIfDue = () => {
      if (look()) throw new Error("stopped");
    };
    const calls = Object.entries(system.wasiImport).map(([name, call]) => [
      name,
      (/** @type {unknown[]} */ ...values) => (stopIfDue(), call(...values)),
    ]);
    const onThrow = () => (meter.finish(End.SIGNALLED, Signal.ABRT, "throw"), stopIfDue());
    const giveRequest = (/** @type {number} */ at) =>
      new TextEncoder().encodeInto(request, new Uint8Array(instance.exports.memory.buffer, at));
    /** @type {(address: number, size: number) => void} */
    const log = (address, size) =>
      meter.write(2, new Uint8Array(instance.exports.memory.buffer, address, size));
    /** @type {any} */
    const instance = await WebAssembly.instantiate(compiled, {
      wasi_snapshot_preview1: Object.fromEntries(calls),
      baem: { look: stopIfDue, throw: onThrow, request: giveRequest, log },
    });
    const bytesAtStart = instance.exports.memory.buffer.byteLength;
    try {
      meter.finish(End.EXITED, system.start(instance) & 0xff);
    } catch (error) {
      look();
      finishAsKilled(meter, error);
    }
  },
});
