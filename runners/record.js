// Records a JavaScript program, at whose start it is put. README.md gives the format.
// eslint-disable-next-line no-unused-vars
const baem = (() => {
  const { Array, ArrayBuffer, JSON, Map, Object, Set, process } = globalThis;
  const left = { events: 12000, bytes: 600000 };
  /** @type {Map<number, string>} */
  const last = new Map();
  let changes = "";

  /** @type {(items: unknown[], depth: number, lists: number) => string} */
  function describeItems(items, depth, lists) {
    let [text, count] = ["", 0];
    for (; count < items.length && count < (lists ? 14 : 64) && text.length < 1400; count++)
      text += (count ? ", " : "") + describe(items[count], depth + 1, lists + 1);
    return count < items.length ? `${text}, ...` : text;
  }

  /** @type {(value: any, depth?: number, lists?: number) => string} */
  function describe(value, depth = 0, lists = 0) {
    if (typeof value === "string") return value.length < 30 ? JSON.stringify(value) : "?";
    if (typeof value === "function" || typeof value === "symbol" || depth > 4) return "?";
    if (typeof value !== "object" || !value) return `${value}`;
    if (Array.isArray(value) || ArrayBuffer.isView(value))
      return `[${describeItems(Object(value), depth, lists)}]`;
    if (value instanceof Set) return `{${describeItems([...value], depth, lists)}}`;
    const isMap = value instanceof Map;
    const pairs = isMap ? [...value] : Object.entries(value);
    if (pairs.length > 64 || "on" in value) return "?"; // a module, or a stream
    const texts = pairs.map(([key, item]) => {
      const name = isMap || /\W/.test(key) ? describe(key, depth + 1, 1) : key;
      return `${name}: ${describe(item, depth + 1, lists)}`;
    });
    return `{${texts.join(", ")}}`;
  }

  /** @param {string} lines */
  function log(lines) {
    left.bytes -= lines.length;
    const isOver = --left.events < 0 || left.bytes < 0;
    process.stderr.write(isOver ? "\x1e!\n" : lines);
    if (isOver) process.exit(1);
  }

  return {
    /** @type {(number: number, read: () => unknown) => void} */
    see(number, read) {
      try {
        const text = describe(read());
        if (last.get(number) !== text) changes += `\x1e=${number} ${text}\n`;
        last.set(number, text);
      } catch {
        // Its declaration has not run yet.
      }
    },

    /** @param {number} node */
    step(node) {
      log(`${changes}\x1es${node}\n`);
      changes = "";
    },

    /** @type {<T>(node: number, value: T) => T} */
    test: (node, value) => (log(`\x1et${node} ${value ? 1 : 0}\n`), value),

    /** @type {<T>(node: number, value: T) => T} */
    operand: (node, value) => (log(`\x1eo${node} ${describe(value)}\n`), value),
  };
})();
