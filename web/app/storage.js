// What the page keeps in the browser, one JSON value to a key. docs/page.md gives the format.

const PREFIX = "baem.v2.";

/** @type {Map<string, string>} What the browser would not take. It lasts until the tab closes. */
const unsaved = new Map();
let isFull = false;

/**
 * Some browsers refuse even to name their storage, as for a page on disk.
 * @template T
 * @param {() => T} use
 */
export function unlessRefused(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @returns {"full" | "refused" | undefined} Why something is not saved. */
export const storageTrouble = () => (!unsaved.size ? undefined : isFull ? "full" : "refused");

export function storedNames() {
  const keys = unlessRefused(() => Object.keys(localStorage)) ?? [];
  const saved = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...saved, ...unsaved.keys()])];
}

/** @param {string} name */
export const load = (name) =>
  unlessRefused(() => JSON.parse(unsaved.get(name) ?? localStorage[PREFIX + name]));

function saveWhatFits() {
  for (const [name, text] of unsaved) {
    try {
      localStorage.setItem(PREFIX + name, text);
      unsaved.delete(name);
    } catch (error) {
      isFull = Object(error).name === "QuotaExceededError";
    }
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function store(name, value) {
  unsaved.set(name, JSON.stringify(value));
  saveWhatFits();
}

/** @param {string} name */
export function discard(name) {
  unsaved.delete(name);
  unlessRefused(() => localStorage.removeItem(PREFIX + name));
  saveWhatFits();
}

/** @param {(name: string) => void} listener Told what another tab has changed. */
export function listenToOtherTabs(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}
