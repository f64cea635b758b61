// Makes the page in all its forms: BUILD/baem.html, BUILD/baem.jar, and the folder BUILD/site.
// usage: node web/app/build.mjs CORE_WASM BUILD
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { licenceText } from "./licences.mjs";

const HERE = path.dirname(fileURLToPath(import.meta.url));
const ROOT = path.join(HERE, "../..");
const [coreWasm, buildFolder] = process.argv.slice(2).map((each) => path.resolve(each));
const site = path.join(buildFolder, "site");

/** @param {string} file */
const read = (file) => fs.readFileSync(path.resolve(ROOT, file), "utf8");

/** @type {(folder: string, ...names: string[]) => string[]} */
const inPackage = (folder, ...names) => names.map((name) => `node_modules/${folder}/${name}`);

/** The files that each of workers/ needs. */
const PART_FILES = {
  core: [coreWasm],
  javascript: inPackage("@jitl/quickjs-wasmfile-release-sync/dist", "emscripten-module.wasm"),
  python: inPackage("pyodide", "pyodide.asm.wasm", "python_stdlib.zip"),
  wasi: [],
  compiler: inPackage("@yowasp/clang/gen", "llvm-resources.tar", "llvm.core.wasm",
                      "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"),
};
const PARTS_IN_ONE_FILE = ["core", "javascript", "python"];

/** What each form may fetch. */
const SOURCES = { site: "'self'", file: "data:", jar: "'self' data:" };
const DOWNLOADS = `<a href="baem.html" download data-say="oneFile"></a>
  <a href="baem.jar" download data-say="jarFile"></a>`;

/** @type {(name: string, file: string, part?: string) => object} */
const sample = (name, file, part) => ({
  file,
  // The first line gives the mistake away.
  code: read(`samples/mistakes/${name}`).replace(/^.*\n/, ""),
  part,
});

/** @type {Set<string>} Every source that went into a bundle. */
const inputs = new Set();

/** @type {esbuild.Plugin} `import text from "text:FILE"` */
const textFiles = {
  name: "text",
  setup(build) {
    build.onResolve({ filter: /^text:/ }, ({ path: name, resolveDir }) => ({
      path: path.relative(ROOT, path.resolve(resolveDir, name.slice("text:".length))),
      namespace: "text",
    }));
    build.onLoad({ filter: /./, namespace: "text" }, (file) => ({
      contents: read(file.path),
      loader: "text",
    }));
  },
};

/**
 * @param {string} entry
 * @param {esbuild.Format} format
 * @param {Record<string, unknown>} constants
 */
async function bundle(entry, format, constants = {}) {
  const defined = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: [path.join(HERE, entry)],
    format,
    bundle: true,
    minify: true,
    charset: "utf8",
    write: false,
    metafile: true,
    external: ["node:*", "ws"],
    // A worker's script has no address, and its files come to it from the page.
    define: { ...Object.fromEntries(defined), "import.meta.url": '"file:///"' },
    plugins: [textFiles],
  });
  for (const input of Object.keys(metafile.inputs)) inputs.add(input);
  return outputFiles[0].text;
}

/**
 * Named after its content, so that a browser may keep it for good. Not ".gz", which some hosts
 * would unpack on the way.
 * @param {string} name
 * @param {string | Buffer} content
 */
function pack(name, content) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 16);
  const file = path.join(site, `parts/${hash}.bin`);
  if (!fs.existsSync(file)) {
    fs.writeFileSync(`${file}.new`, gzipSync(content));
    fs.renameSync(`${file}.new`, file);
  }
  return { name, path: `parts/${hash}.bin`, size: fs.statSync(file).size };
}

/** @typedef {Record<string, ReturnType<typeof pack>[]>} Parts */

async function packParts() {
  const { info } = JSON.parse(read("node_modules/pyodide/pyodide-lock.json"));
  const constants = { PYODIDE_LOCK: JSON.stringify({ info, packages: {} }) };
  /** @type {Parts} */
  const parts = {};
  for (const [part, files] of Object.entries(PART_FILES))
    parts[part] = [
      pack("script", await bundle(`workers/${part}.js`, "esm", constants)),
      ...files.map((file) => pack(path.basename(file), fs.readFileSync(path.resolve(ROOT, file)))),
    ];
  return parts;
}

/**
 * @param {Parts} parts
 * @param {"site" | "file" | "jar"} form
 */
async function page(parts, form) {
  const published = process.env.BAEM_SITE && `${process.env.BAEM_SITE.replace(/\/$/, "")}/baem.jar`;
  const script = await bundle("main.js", "iife", {
    PARTS: parts,
    HOME: process.env.BAEM_HOME ?? "",
    JAR_ADDRESS: form === "site" ? "baem.jar" : (published ?? ""),
    EXAMPLES: [1, 2, 3].map((number) => read(`examples/sample-${number}.in`)),
    SAMPLES: {
      python: sample("start-unmarked.py", "snake.py", "python"),
      javascript: sample("turn-late.js", "snake.js", "javascript"),
      c: sample("growth-late.c", "snake.c", "compiler"),
      cpp: sample("apple-cell-unmarked.cpp", "snake.cpp", "compiler"),
      java: sample("wall-tight.java", "Main.java"),
    },
  });
  const hash = createHash("sha256").update(script).digest("base64");
  const embedded = Object.values(form === "site" ? {} : parts).flat().map(({ path: file }) => {
    const base64 = fs.readFileSync(path.join(site, file), "base64");
    return `<script type="application/gzip" id="${file}">${base64}</script>`;
  });
  /** @type {Record<string, string>} */
  const blanks = {
    script,
    style: await bundle("app.css", "esm"),
    // The workers inherit this. It allows no eval, and no address but the site's own.
    policy:
      `default-src 'none'; script-src 'sha256-${hash}' 'wasm-unsafe-eval' blob:; ` +
      "worker-src data: blob:; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; " +
      `form-action 'none'; connect-src ${SOURCES[form]}`,
    jar: form === "jar" ? '<meta name="jar" content="">' : "", // which the jar fills in
    privacy: form === "jar" ? "privacyInJar" : "privacy",
    download: form === "site" ? DOWNLOADS : "",
    licences: licenceText(ROOT, inputs).replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    parts: embedded.join("\n"),
  };
  return read("web/app/index.html").replace(/\{\{(\w+)\}\}/g, (_, name) => blanks[name]);
}

/** @param {string} html */
function buildJar(html) {
  const [classes, sources] = [path.join(buildFolder, "jvm"), path.join(ROOT, "jvm/baem/jar")];
  /** @type {(tool: string, ...words: string[]) => void} */
  const run = (tool, ...words) => void execFileSync(tool, words, { stdio: "inherit" });
  fs.rmSync(classes, { recursive: true, force: true });
  run("javac", "--release", "8", "-Xlint:-options", "-encoding", "UTF-8", "-d", classes,
      ...fs.readdirSync(sources).map((name) => path.join(sources, name)));
  fs.writeFileSync(path.join(classes, "baem/jar/page.html"), html);
  run("jar", "cfe", path.join(buildFolder, "baem.jar"), "baem.jar.Main", "-C", classes, ".");
}

fs.mkdirSync(path.join(site, "parts"), { recursive: true });
const parts = await packParts();
const used = Object.values(parts).flat().map((file) => path.basename(file.path));
for (const name of fs.readdirSync(path.join(site, "parts")))
  if (!used.includes(name)) fs.rmSync(path.join(site, "parts", name));

const fewParts = Object.fromEntries(PARTS_IN_ONE_FILE.map((part) => [part, parts[part]]));
fs.writeFileSync(path.join(buildFolder, "baem.html"), await page(fewParts, "file"));
buildJar(await page(fewParts, "jar"));
for (const name of ["baem.html", "baem.jar"])
  fs.copyFileSync(path.join(buildFolder, name), path.join(site, name));
fs.writeFileSync(path.join(site, "index.html"), await page(parts, "site"));
