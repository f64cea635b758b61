// The licences of all that the page is made of, to be shown at its foot.
import fs from "node:fs";
import path from "node:path";

/** @type {Record<string, string[]>} What is in a package that has no file of its own for it. */
const IN_PACKAGE = {
  pyodide: ["pyodide", "python", "emscripten"],
  "@yowasp/clang": ["llvm"],
};

const PACKAGE = /.*node_modules\/((@[^/]+\/)?[^/]+)/;

/** The C library is linked into the core. */
const ALWAYS = ["wasi-libc", "llvm"];

/**
 * @param {string} root
 * @param {Set<string>} inputs The paths of the bundled sources.
 */
export function licenceText(root, inputs) {
  const read = (/** @type {string[]} */ ...parts) =>
    fs.readFileSync(path.join(root, ...parts), "utf8").trim();
  /** @type {Map<string, Set<string>>} Each text, and what it covers. */
  const texts = new Map([[read("LICENSE"), new Set(["baem"])]]);
  /** @type {(text: string, name: string) => void} */
  const add = (text, name) => void texts.set(text, (texts.get(text) ?? new Set()).add(name));

  for (const name of ALWAYS) add(read("web/app/licences", `${name}.txt`), name);
  const names = [...inputs].flatMap((input) => PACKAGE.exec(input)?.[1] ?? []);
  // The parsers are linked into the core.
  names.push(...Object.keys(JSON.parse(read("package.json")).dependencies));
  for (const name of new Set(names.sort())) {
    const folder = path.join("node_modules", name);
    const files = IN_PACKAGE[name]?.map((part) => `web/app/licences/${part}.txt`) ??
      fs.readdirSync(path.join(root, folder)).filter((file) => /^licen[cs]e/i.test(file))
        .map((file) => path.join(folder, file));
    if (!files.length) throw new Error(`${name} has no licence file`);
    const { version } = JSON.parse(read(folder, "package.json"));
    for (const file of files) add(read(file), `${name} ${version}`);
  }
  const parts = [...texts].map(([text, covered]) => `== ${[...covered].join(", ")}\n\n${text}`);
  return parts.join("\n\n");
}
