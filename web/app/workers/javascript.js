// JavaScript, in QuickJS. The browser's own engine can be neither interrupted nor held to a limit
// of memory, and a program that filled its heap would take the whole page with it.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import nodeSource from "text:../guests/node.js";
import { DEEP_STACK, End } from "../protocol.js";
import { watchAsyncFunctions } from "./async.js";
import { finishAsKilled, serve } from "./runner.js";

/** @import { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core" */
/** @import { Meter } from "./meter.js" */

/** About 900 calls. The browser's own stack ends soon after. */
const STACK_BYTES = 160_000;

const encoder = new TextEncoder();
const utf8 = (/** @type {string} */ text) => encoder.encode(text);
const program = { name: "", text: "" };

/** @type {WebAssembly.Module} */
let wasmModule;
/** @type {Meter | undefined} */
let meter;
/** @type {QuickJSContext} */
let context;
/** @type {QuickJSHandle} What guests/node.js returns. */
let node;
/**
 * Far cheaper than a new context, and as fresh. No handle that is made later outlives it, not even
 * one that the context keeps for itself, such as `context.global`.
 * @type {() => void}
 */
let restore;

function imitateNode() {
  const text = (/** @type {QuickJSHandle} */ handle) => context.getString(handle);
  const number = (/** @type {QuickJSHandle} */ handle) => context.getNumber(handle);
  const setUp = context.unwrapResult(context.evalCode(nodeSource, "node", { type: "global" }));
  const made = context.callFunction(setUp, context.null, [
    context.newString(program.name),
    context.newString(DEEP_STACK),
    context.newFunction("write", (fd, data) => meter?.write(number(fd), utf8(text(data)))),
    context.newFunction("exit", (status) => meter?.finish(End.EXITED, number(status) & 0xff)),
    context.newFunction("lack", (name) => meter?.finish(End.EXITED, 1, text(name))),
  ]);
  node = context.unwrapResult(made);
}

/**
 * Calls a method of `node`, which throws only when the program is being stopped.
 * @param {string} name
 * @param {QuickJSHandle[]} values
 */
function tell(name, ...values) {
  const result = context.callFunction(context.getProp(node, name), node, values);
  return result.error ? "" : context.getString(result.value);
}

async function startEngine() {
  const options = { wasmModule, wasmLocation: "quickjs.wasm" };
  const engine = await newQuickJSWASMModuleFromVariant(newVariant(variant, options));
  context = engine.newContext();
  imitateNode();
  context.runtime.setMaxStackSize(STACK_BYTES);
  context.runtime.setInterruptHandler(() => meter?.mustStop());
  context.runtime.setModuleLoader((name) => tell("moduleText", context.newString(name)));
  const words = () => new Uint32Array(engine.getWasmMemory().buffer);
  const all = words();
  let end = all.length;
  while (!all[end - 1]) end--;
  const used = all.slice(0, end);
  restore = () => words().set(used);
}

/**
 * A script is wrapped as Node wraps it, on its first line so that the numbers hold.
 * @param {string} source
 */
function evaluate(source, compileOnly = false) {
  const type = program.name.endsWith(".mjs") ? "module" : "global";
  const text = source.replace(/^#!/, "//");
  const wrapped = type === "module" ? text : `(function () {${text}\n}).call(exports)`;
  return context.evalCode(wrapped, program.name, { type, compileOnly });
}

/**
 * A source that was misread in rewriting runs as it is.
 * @param {string} source
 */
function rewrite(source) {
  const rewritten = watchAsyncFunctions(source);
  return rewritten === source || evaluate(rewritten, true).error ? source : rewritten;
}

/** @param {string} source */
function complaintAbout(source) {
  const { error } = evaluate(source, true);
  const { name, message, stack } = error ? context.dump(error) : Object();
  // Not an import that cannot be found, which is a runtime error.
  if (name !== "SyntaxError" || !/:\d/.test(stack)) return undefined;
  const lines = source.trimEnd().split("\n");
  const line = Math.min(Number(/:(\d+)/.exec(stack)?.[1]), lines.length);
  return `${program.name}:${line}\n${lines[line - 1]}\n\n${name}: ${message}`;
}

serve({
  async start(files) {
    wasmModule = await WebAssembly.compile(files["emscripten-module.wasm"]);
  },

  async load({ name, source }) {
    const text = new TextDecoder().decode(source);
    program.name = name;
    await startEngine();
    program.text = rewrite(text);
    return complaintAbout(text);
  },

  async play({ input, request }, runMeter) {
    restore();
    meter = runMeter;
    try {
      tell("begin", context.newString(input), context.newString(request));
      const result = evaluate(program.text);
      tell(result.error ? "crash" : "watch", result.error ?? result.value);
      while (!meter.mustStop()) {
        context.runtime.executePendingJobs();
        tell("turn");
      }
      meter = undefined;
    } catch (error) {
      finishAsKilled(runMeter, error);
      meter = undefined;
      await startEngine();
    }
  },
});
