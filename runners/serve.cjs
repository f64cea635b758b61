// Plays game after game with one JavaScript program. README.md gives the protocol.
// The program gets Node's real modules and event loop. A game is over when that loop is empty.
"use strict";
const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const vm = require("node:vm");

const [REQUESTS, REPLIES, REQUEST_BYTES] = [3, 4, 256];
const { readSync, writeSync, createReadStream } = fs;
const exit = process.exit.bind(process);
const file = process.argv[2];
const source = fs.readFileSync(file, "utf8");
const isModule = file.endsWith(".mjs");
const EXITED = new Error("process.exit");

// With these a program could outlive an imitation of process.exit, or keep the runner's events.
const needsRealExit =
  /\b(catch|finally|setTimeout|setInterval|setImmediate|nextTick)\b/.test(source);
const spoils =
  /uncaught|unhandled|beforeExit|removeAll|closeSync|chdir|defineProperty|freeze/.test(source) ||
  /\benv\b.*[^=!]=[^=>]/.test(source);

/** @type {Map<object, {size: number, keys: PropertyKey[], values: unknown[]}>} */
const watched = new Map();

/** Notes an object's members, to see afterwards whether a game has changed them.
 * @template {object} T
 * @param {T} object
 * @param {PropertyKey[]} [members] Those whose values matter, if not all. */
function watch(object, members) {
  if (Object(object) !== object || watched.has(object)) return object;
  const keys = (members ?? Reflect.ownKeys(object)).filter(
    (key) => Object.getOwnPropertyDescriptor(object, key)?.writable,
  );
  const values = keys.map((key) => Reflect.get(object, key));
  watched.set(object, { size: Reflect.ownKeys(object).length, keys, values });
  return object;
}

/** @param {string} name */
const load = (name) => watch(require(name));

const PARAMETERS = ["exports", "require", "module", "__filename", "__dirname"];
const compiled = isModule ? undefined : vm.compileFunction(source, PARAMETERS, { filename: file });

const game = { count: 0, ended: false, status: 0 };
/** @type {import("node:fs").ReadStream | undefined} */
let stdin;

/** @param {number} status */
function end(status) {
  if (game.ended) return;
  game.ended = true;
  process.exitCode = status;
  stdin?.removeAllListeners().pause();
  process.emit("exit", status);
  game.status = Number(process.exitCode);
}

/** @param {unknown} error */
function crash(error) {
  if (game.ended) return;
  writeSync(2, `${error}\n`);
  if (needsRealExit) exit(1);
  end(1);
}

function play() {
  Object.assign(game, { count: game.count + 1, ended: false });
  if (!compiled) return void import(`${require("node:url").pathToFileURL(file)}?${game.count}`);
  const own = new Module(file);
  const requireOwn = Object.assign((/** @type {string} */ name) => load(name), { main: own });
  compiled.call(own.exports, own.exports, requireOwn, own, file, path.dirname(file));
}

/** Returns false if the game has left something behind that cannot be taken away. */
function restore() {
  process.removeAllListeners("exit");
  process.exitCode = undefined;
  stdin = undefined;
  for (const name of Reflect.ownKeys(globalThis))
    if (!globals.has(name) && !Reflect.deleteProperty(globalThis, name)) return false;
  for (const [object, { size, keys, values }] of watched) {
    if (Reflect.ownKeys(object).length !== size) return false;
    if (keys.some((key, i) => !Object.is(Reflect.get(object, key), values[i]))) return false;
  }
  return !spoils;
}

function serveNext() {
  if (game.count) {
    end(Number(process.exitCode ?? 0));
    if (!restore()) exit(game.status);
  }
  const request = Buffer.alloc(REQUEST_BYTES);
  writeSync(REPLIES, Buffer.from([0, game.status]));
  if (readSync(REQUESTS, request) < request.length) exit(0);
  Reflect.set(globalThis, "baem_request", request.toString("ascii", 0, request.indexOf(0)));
  setImmediate(play);
}

process.argv.splice(1, 1);
Object.defineProperty(process, "stdin", {
  get: () => (stdin ??= createReadStream("", { fd: 0, autoClose: false })),
});
process.exit = (status) => {
  if (needsRealExit) exit(status);
  end(Number(status ?? process.exitCode ?? 0));
  throw EXITED;
};
process.on("uncaughtException", crash);
process.on("beforeExit", serveNext);

const types = [Object, Function, Array, String, Number, Boolean, Map, Set, Promise, RegExp, Date];
for (const object of [...types, ...types.map((type) => type.prototype), Math, JSON, console, fs])
  watch(object);
for (const name of ["stdout", "stderr"]) Reflect.get(process, name);
// Node loads many globals when they are first read, which is slow and adds others. So only those
// that the program names are read, and before the globals are counted.
const words = new Set(source.match(/\w+/g));
watch(globalThis, Object.getOwnPropertyNames(globalThis).filter((name) => words.has(name)));
watch(process, []);
const globals = new Set(Reflect.ownKeys(globalThis));
