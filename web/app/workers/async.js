// QuickJS does not tell of a rejected promise that nobody handles, which in Node ends the program.
// So each async function is rewritten, on the same lines, to show its promise to guests/node.js.
import { parser } from "@lezer/javascript";

/**
 * `async function f() { BODY }` becomes `function f() { return WATCH((async () => { BODY })()) }`.
 * @param {string} source
 */
export function watchAsyncFunctions(source) {
  if (!source.includes("async")) return source;
  /** @type {{from: number, to: number, text: string}[]} */
  const edits = [];
  parser.parse(source).iterate({
    enter({ name, from, to, node: { parent } }) {
      const body = parent?.lastChild;
      // A generator's errors reach whoever reads from it.
      if (name !== "async" || !parent || !body || parent.getChild("Star")) return;
      const [open, close] = body.name === "Block" ? ["{ return ", " }"] : ["", ""];
      edits.push(
        { from, to, text: "" },
        { from: body.from, to: body.from, text: `${open}__watchPromise((async () => ` },
        { from: body.to, to: body.to, text: `)())${close}` },
      );
    },
  });
  // From the end. Of two that end in one place, the outer was found first and must close last.
  return edits
    .sort((a, b) => b.from - a.from || b.to - a.to)
    .reduce((all, { from, to, text }) => all.slice(0, from) + text + all.slice(to), source);
}
