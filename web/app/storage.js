// What the page keeps in the browser, one JSON value to a key. docs/page.md gives the format.
import { inJar, keptByJar, storeInJar } from "./jar.js";

const PREFIX = "baem.v2.";
/** Holds the address of the run of baem.jar that filled this storage. */
const JAR_KEY = "baem.jar";

/** @type {Map<string, string>} What the browser would not take. It lasts until the tab closes. */
const unsaved = new Map();
let isFull = false;

/** @type {Map<string, string>} What is yet to reach the jar, whose copy outlasts its port. */
const unsent = new Map();
let [isSending, isUndelivered] = [false, false];
let onTrouble = () => {};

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

/** @returns {"storageFull" | "storageRefused" | "storageInJar" | undefined} What to say of it. */
export function storageTrouble() {
  if (inJar) return isUndelivered ? "storageInJar" : undefined;
  return !unsaved.size ? undefined : isFull ? "storageFull" : "storageRefused";
}

/** @param {() => void} listener Told when storageTrouble has changed by itself. */
export function listenToTrouble(listener) {
  onTrouble = listener;
}

/** One at a time, so that they arrive in order. What fails goes again with the next change. */
async function sendToJar() {
  if (isSending) return;
  isSending = true;
  try {
    for (const [name, text] of unsent) {
      await storeInJar(PREFIX + name, text);
      if (unsent.get(name) === text) unsent.delete(name);
    }
    isUndelivered = false;
  } catch {
    isUndelivered = true;
  }
  isSending = false;
  if (unsent.size && !isUndelivered) sendToJar();
  onTrouble();
}

/**
 * @param {string} name
 * @param {string} text Or "" for none.
 */
function copyToJar(name, text) {
  if (!inJar) return;
  unsent.set(name, text);
  sendToJar();
}

/** The first tab of each run of the jar fills the browser's storage, and the others share it. */
export function restoreFromJar() {
  if (!inJar || unlessRefused(() => localStorage[JAR_KEY]) === location.pathname) return;
  for (const name of storedNames()) localStorage.removeItem(PREFIX + name);
  for (const [key, text] of keptByJar) unsaved.set(key.slice(PREFIX.length), text);
  saveWhatFits();
  if (!unsaved.size) unlessRefused(() => localStorage.setItem(JAR_KEY, location.pathname));
}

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
  copyToJar(name, JSON.stringify(value));
}

/** @param {string} name */
export function discard(name) {
  unsaved.delete(name);
  unlessRefused(() => localStorage.removeItem(PREFIX + name));
  saveWhatFits();
  copyToJar(name, "");
}

/** @param {(name: string) => void} listener Told what another tab has changed. */
export function listenToOtherTabs(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}
