// C and C++, through clang as WebAssembly. The flags are the command's, and then the browser's.
import supportSource from "text:../guests/support.c";
import { Channel } from "../channel.js";
import { fetchFrom } from "./files.js";
import { AdaptedSource } from "./adapt.js";

/** @import { Build } from "../protocol.js" */

const FLAGS = [
  // The library has no exceptions. With this a `try` still compiles, and a `throw` is a crash.
  "-fignore-exceptions",
  // Address 0 is ordinary memory in WebAssembly.
  "-fsanitize=null",
  "-fsanitize-trap=all",
  // Calls support.c all the time, which is how an endless loop is stopped.
  "-Xclang",
  "-fsanitize-coverage-trace-pc",
  "-Xclang",
  "-fsanitize-coverage-type=3",
  // gcc only warns of this.
  "-Wno-reserved-user-defined-literal",
  "-fno-color-diagnostics",
  `-Wl,--wrap=sbrk,--stack-first,-z,stack-size=${32 << 20}`,
];

/** @type {typeof import("@yowasp/clang")} */
let clang;

/**
 * @param {Build} build
 * @param {string} source In place of the build's own.
 * @returns {Promise<{binary?: unknown, complaint?: string}>}
 */
async function runClang({ language, name, command, dialect, support }, source) {
  /** @type {Record<string, any>} */
  const files = { [name]: source };
  for (const [path, text] of Object.entries(support)) {
    const [folder, file] = path.split("/");
    // The command's runner forks. Ours takes its place.
    files[folder] = file ? { [file]: text } : path.includes("serve") ? supportSource : text;
  }
  const tool = language === "cpp" ? "clang++" : "clang";
  const words = command.slice(1).map((word) => word.replace("{dialect}", dialect));
  const decoder = new TextDecoder();
  let complaint = "";
  const stderr = (/** @type {Uint8Array | null} */ bytes) => {
    if (bytes) complaint += decoder.decode(bytes, { stream: true });
  };
  try {
    const options = { stdout: stderr, stderr, decodeASCII: false };
    return { binary: (await clang.commands[tool]([...words, ...FLAGS], files, options))?.main };
  } catch (error) {
    if (error instanceof clang.Exit) return { complaint };
    throw error;
  }
}

new Channel(self, {
  /** @param {Record<string, ArrayBuffer>} files */
  async start(files) {
    fetchFrom(files);
    clang = await import("@yowasp/clang"); // only now, since it keeps the `fetch` that it finds
    await clang.runLLVM(undefined, {}, { fetchProgress() {} });
  },

  /** @param {Build} build */
  async compile(build) {
    const source = new AdaptedSource(new TextDecoder().decode(build.source), build.dialect);
    for (;;) {
      const { binary, complaint = "" } = await runClang(build, source.text);
      if (!source.renameClashes(complaint) && !source.zeroArrays(complaint))
        return { binary, complaint: source.withOwnNames(complaint) };
    }
  },
});
