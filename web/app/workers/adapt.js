// Fits a source that gcc takes to the page's clang, on the same lines.
//
// Which names a program may use, and which are free for its globals, depends on what its headers
// happen to include. The page's library differs from the judge's in that, so a name that only the
// judge's would declare gets its header, and one that only the page's would declare is renamed.
import tables from "text:../gcc-names.json";

/** A comment, a literal, an #include or the call of a method; or else a name, as the group. */
const TOKEN = new RegExp(
  [
    /\/\/.*|\/\*[^]*?\*\//,
    /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/,
    /#\s*include.*/,
    /(?:\.|->)\s*\w+(?=\s*\()/,
    /(\w+)/,
  ].map(({ source }) => source).join("|"),
  "g",
);
const INCLUDE = /^\s*#\s*include\s*[<"]([^>"\n]+)/gm;
const MEMBER = /(?:\.|->|(?<!\bstd\s*)::)\s*(\w+)/g;
const ONLY_MACROS = /^(climits|cfloat|limits\.h|float\.h|stdbool\.h)$/;

/** What clang, and then the linker, say of a name that the library has taken. */
const CLASH = /error: (?:redefinition of|reference to|call to|conflicting types for) '(\w+)'/g;
const LINKER_CLASH = /error: (?:duplicate symbol|symbol type mismatch): (\w+)$/gm;

const INITIALISED_ARRAY = /^main\.cpp:(\d+):\d+: error: variable-sized object may not be init/gm;
const ZEROED_ARRAY = /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{]*(?:0|false)?[\s,}]*\}/g;
/** One more declarator, so that it fits anywhere in a declaration. */
const WITH_MEMSET = "$1$2, *baem_$1 = (decltype(baem_$1))__builtin_memset($1, 0, sizeof $1)";

/** A new name repeats one of these letters. It is as wide as the old, and like no other. */
const [FIRST_LETTER, NEW_NAME] = [0x100, /([\u0100-\u024f])\1*/g];

/** @type {(text: string, pattern: RegExp) => string[]} */
const groupsIn = (text, pattern) => [...text.matchAll(pattern)].flatMap((found) => found[1] ?? []);

/**
 * @param {string} dialect
 * @returns {Map<string, Set<string>>} What each of gcc's headers declares, the smallest first.
 */
function gccHeaders(dialect) {
  /** @type {Map<string, Set<string>>} */
  const all = new Map();
  for (const [headers, names] of Object.entries(JSON.parse(tables)[dialect]))
    for (const header of headers.split(" "))
      all.set(header, new Set([...(all.get(header) ?? []), ...names.split(" ")]));
  return new Map([...all].sort(([, a], [, b]) => a.size - b.size));
}

export class AdaptedSource {
  /**
   * @param {string} source
   * @param {string} dialect
   */
  constructor(source, dialect) {
    // C needs only to know which clashes are real, and its headers are listed with those of C++.
    const isC = !dialect.includes("++");
    const headers = gccHeaders(isC ? "-std=gnu++17" : dialect);
    const included = groupsIn(source, INCLUDE).filter((header) => !ONLY_MACROS.test(header));
    const homeOf = (/** @type {string} */ name) =>
      [...headers.keys()].find((header) => headers.get(header)?.has(name));
    const names = [...new Set(groupsIn(source, TOKEN))].filter(homeOf);
    this.source = source;
    this.declared = names.filter((name) => included.some((one) => headers.get(one)?.has(name)));
    this.addedHeaders = isC ? [] : [...new Set(this.declared.map(homeOf))];
    // A member may be the library's, and an unlisted header may declare anything. Such names are
    // renamed only once they clash.
    const members = groupsIn(source, MEMBER);
    this.renamed = !isC && included.every((header) => headers.has(header))
      ? names.filter((name) => !this.declared.includes(name) && !members.includes(name))
      : [];
  }

  get text() {
    const includes = this.addedHeaders.map((header) => `#include <${header}>\n`).join("");
    const text = this.source.replace(TOKEN, (token, name) => {
      const index = this.renamed.indexOf(name);
      return index < 0 ? token : String.fromCharCode(FIRST_LETTER + index).repeat(name.length);
    });
    return `${includes}#line 1\n${text}`;
  }

  /**
   * @param {string} complaint
   * @returns {boolean} Whether it tells of a clash that the judge would not have.
   */
  renameClashes(complaint) {
    const clashes = [
      ...groupsIn(complaint, CLASH).filter((name) => !this.declared.includes(name)),
      ...groupsIn(complaint, LINKER_CLASH),
    ].filter((name) => !this.renamed.includes(name));
    this.renamed.push(...new Set(clashes));
    return clashes.length > 0;
  }

  /**
   * g++ takes `int a[n] = {0}`, and clang does not.
   * @param {string} complaint
   * @returns {boolean} Whether any was changed.
   */
  zeroArrays(complaint) {
    const [before, lines] = [this.source, this.source.split("\n")];
    for (const number of groupsIn(complaint, INITIALISED_ARRAY).map(Number))
      lines[number - 1] = lines[number - 1].replace(ZEROED_ARRAY, WITH_MEMSET);
    this.source = lines.join("\n");
    return this.source !== before;
  }

  /** @param {string} complaint */
  withOwnNames(complaint) {
    return complaint.replace(NEW_NAME, (found) => {
      const name = this.renamed[found.charCodeAt(0) - FIRST_LETTER];
      return name?.length === found.length ? name : found;
    });
  }
}
