// Holds one run to its limits, and keeps what it prints.
import { End } from "../protocol.js";

/** @import { Output, Result, RunOptions } from "../protocol.js" */

/** As in src/run/host.h and capture.h. */
const [OUTPUT_LIMIT_BYTES, CAPTURE_HALF, MAX_WHOLE_BYTES] = [16 << 20, 4096, 1 << 20];

/** A browser has no CPU clock. A longer gap between two looks is taken for waiting for a core. */
const MAX_GAP_MS = 2;

class Capture {
  bytes = new Uint8Array();
  total = 0;

  constructor(half = CAPTURE_HALF) {
    this.half = half;
  }

  /** @param {Uint8Array} more */
  add(more) {
    const { half } = this;
    const used = Math.min(this.total, 2 * half);
    const fitting = more.subarray(0, 2 * half - used);
    const late = more.subarray(Math.max(fitting.length, more.length - half));
    if (!this.bytes.length) this.bytes = new Uint8Array(2 * half);
    this.bytes.set(fitting, used);
    if (late.length) this.bytes.copyWithin(half, half + late.length);
    this.bytes.set(late, 2 * half - late.length);
    this.total += more.length;
  }

  /** @returns {Output} */
  get output() {
    return { bytes: this.bytes.slice(0, this.total), total: this.total };
  }
}

export class Meter {
  out = new Capture();
  started = performance.now();
  lastLook = this.started;
  cpuMs = 0;
  /** @type {{end: number, code: number, lacks?: string} | undefined} */
  ending;

  /** @param {RunOptions} options */
  constructor(options) {
    this.options = options;
    this.err = new Capture(options.keepsErrors ? MAX_WHOLE_BYTES / 2 : CAPTURE_HALF);
  }

  /**
   * The first ending stands.
   * @param {number} end
   * @param {string} [lacks]
   */
  finish(end, code = 0, lacks = undefined) {
    this.ending ??= { end, code, lacks };
  }

  /** To be asked often while the program runs. */
  mustStop() {
    const now = performance.now();
    this.cpuMs += Math.min(now - this.lastLook, MAX_GAP_MS);
    this.lastLook = now;
    if (this.cpuMs > this.options.cpuMs || now - this.started > this.options.wallMs)
      this.finish(End.OUT_OF_TIME);
    return this.ending !== undefined;
  }

  /**
   * @param {number} descriptor
   * @param {Uint8Array} bytes
   */
  write(descriptor, bytes) {
    if (this.ending) return;
    (descriptor === 1 ? this.out : this.err).add(bytes);
    if (this.out.total + this.err.total > OUTPUT_LIMIT_BYTES) this.finish(End.FLOODED);
  }

  /** @returns {Result} */
  get result() {
    const { end = End.EXITED, code = 0, lacks } = this.ending ?? {};
    const ms = Math.ceil(end === End.OUT_OF_TIME ? this.lastLook - this.started : this.cpuMs);
    return { end, code, lacks, ms, out: this.out.output, err: this.err.output };
  }
}
