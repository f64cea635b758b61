// Prints gcc-names.json: for each dialect, the names that headers of the judge's gcc 11 declare,
// globally or in std. It needs clang, and Debian's libstdc++-11-dev installed or unpacked in ROOT.
// usage: node web/app/list-gcc-names.mjs [ROOT] > web/app/gcc-names.json
import { execFileSync } from "node:child_process";

const DIALECTS = ["-std=gnu++17", "-std=gnu++20"];
const HEADERS = `bits/stdc++.h algorithm array bitset chrono complex deque forward_list fstream
  functional iomanip ios iostream istream iterator limits list map memory numeric optional ostream
  queue random set sstream stack string string_view tuple unordered_map unordered_set utility
  variant vector cassert cctype cmath cstddef cstdint cstdio cstdlib cstring ctime assert.h ctype.h
  malloc.h math.h memory.h stdint.h stdio.h stdlib.h string.h strings.h time.h sys/select.h
  sys/types.h unistd.h`.split(/\s+/);

const root = process.argv[2] ?? "";
const folders = ["c++/11", "x86_64-linux-gnu/c++/11"].map((name) => `${root}/usr/include/${name}`);

/**
 * What clang would offer to complete, less the reserved names.
 * @param {string} firstLine
 * @param {string} dialect
 */
function namesAfter(firstLine, dialect) {
  const input = `${firstLine}\nnamespace std {} using namespace std; int _ =\n`;
  const words = ["-xc++", dialect, "-fsyntax-only", "-nostdinc++", "-"];
  words.push(...folders.flatMap((folder) => ["-isystem", folder]));
  words.push("-Xclang", "-code-completion-at=-:3:1");
  const said = execFileSync("clang++", words, { input, encoding: "utf8", maxBuffer: Infinity });
  return new Set(said.match(/(?<=^COMPLETION: )[A-Za-z]\w*(?= :)/gm));
}

/**
 * @param {string} dialect
 * @returns {Record<string, string>} From some headers to the names that just those declare.
 */
function tableFor(dialect) {
  const builtIn = namesAfter("", dialect);
  /** @type {Map<string, string>} */
  const headersOf = new Map();
  for (const header of HEADERS)
    for (const name of namesAfter(`#include <${header}>`, dialect))
      if (!builtIn.has(name)) headersOf.set(name, `${headersOf.get(name) ?? ""} ${header}`.trim());
  /** @type {Record<string, string>} */
  const table = {};
  for (const [name, headers] of headersOf)
    table[headers] = `${table[headers] ?? ""} ${name}`.trim();
  return table;
}

const tables = Object.fromEntries(DIALECTS.map((dialect) => [dialect, tableFor(dialect)]));
console.log(JSON.stringify(tables, null, 1));
