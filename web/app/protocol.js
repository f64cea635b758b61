// What the page and its workers say to each other. The numbers are those of src/run/host.h.

export const End = Object.freeze({
  EXITED: 1,
  SIGNALLED: 2,
  OUT_OF_TIME: 3,
  OUT_OF_MEMORY: 4,
  FLOODED: 5,
});

export const Signal = Object.freeze({ ABRT: 6, FPE: 8, SEGV: 11 });

const [STOP_AT_RUNAWAY, STOP_AT_CRASH] = [1, 2];

/**
 * @typedef {object} Build
 * @property {string} language
 * @property {string} name Of the source file.
 * @property {Uint8Array} source
 * @property {boolean} isQuick
 * @property {boolean} needsIsolation A changed copy, of a program that could do harm.
 * @property {string[]} command This and the next two are as src/lang has them.
 * @property {string[]} run
 * @property {string[]} serve
 * @property {string} dialect
 * @property {number} dialectSince
 * @property {string} entry
 * @property {number} memoryKb
 * @property {Record<string, string>} support Files to lay beside the source.
 *
 * @typedef {object} Job
 * @property {string} input
 * @property {string} request For a bundle, as in runners/README.md.
 *
 * @typedef {object} RunOptions
 * @property {number} cpuMs
 * @property {number} wallMs
 * @property {number} memoryKb
 * @property {boolean} isFresh
 * @property {boolean} isAlone One game at a time.
 * @property {boolean} keepsErrors All of standard error is wanted, for it is a recording.
 * @property {number} stop
 *
 * @typedef {object} Output
 * @property {Uint8Array} bytes The start and the end.
 * @property {number} total
 *
 * @typedef {object} Result
 * @property {number} end
 * @property {number} code
 * @property {number} ms
 * @property {Output} out
 * @property {Output} err
 * @property {string} [lacks] What the program asked for that only the browser does not have.
 */

/**
 * With neither a program nor a complaint, the build is declined.
 * @template Program
 * @typedef {{program?: Program, complaint?: string, toolVersion?: number}} Built
 */

/** What `lacks` is when the browser's stack ran out, which is far smaller than the judge's. */
export const DEEP_STACK = "a deeper stack";

/**
 * @param {Result} result
 * @param {number} rule
 */
export const stopsBatch = ({ end, code }, rule) =>
  rule === STOP_AT_CRASH
    ? end !== End.EXITED || code !== 0
    : rule === STOP_AT_RUNAWAY && end >= End.OUT_OF_TIME;
