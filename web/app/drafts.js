// The learner's drafts. Each has a key of its own, so that no tab writes over another's.
import {
  discard, listenToOtherTabs, load, storageTrouble, store, storedNames, unlessRefused,
} from "./storage.js";

/**
 * @typedef {object} Draft
 * @property {string} code
 * @property {string} file Its name, or "" if it was pasted.
 * @property {string} language An id, or "" to go by the code.
 * @property {boolean} isEdited False for a file or a sample that is as it was loaded.
 *
 * @typedef {Draft & {id: string, time: number}} KeptDraft
 */

/** Counted apart, so that opening many files pushes out nothing that was typed. */
export const [MAX_EDITED, MAX_UNEDITED] = [20, 5];

const ID_PREFIX = "draft.";
const OLD_KEY = "baem.v1";
/** In sessionStorage, so that a reload gives each tab its own draft. */
const TAB_KEY = "baem.v2.tab";

/** @returns {Draft} */
const draftOf = (/** @type {any} */ value) => ({
  code: String(value?.code ?? ""),
  file: String(value?.file ?? ""),
  language: String(value?.language ?? ""),
  isEdited: value?.isEdited !== false,
});

/** @returns {KeptDraft[]} The latest first. */
const allDrafts = () =>
  storedNames()
    .filter((id) => id.startsWith(ID_PREFIX))
    .map((id) => ({ id, value: load(id) }))
    .map(({ id, value }) => ({ ...draftOf(value), id, time: Number(value?.time) || 0 }))
    .filter(({ code }) => code.trim())
    .sort((a, b) => b.time - a.time);

/**
 * @param {Draft} draft
 * @param {string} id Or "" for a new one, unless its code is kept already.
 * @returns {string} The id that it has now.
 */
function keep(draft, id) {
  const all = allDrafts();
  const old = all.find((one) => (id ? one.id === id : one.code === draft.code));
  const keptId = old?.id ?? ID_PREFIX + Math.random().toString(36).slice(2);
  const time = Math.max(Date.now(), (all[0]?.time ?? 0) + 1);
  store(keptId, { ...draft, isEdited: draft.isEdited || Boolean(old?.isEdited), time });
  return keptId;
}

function dropOldest() {
  if (storageTrouble()) return; // or a saved draft could give way to one that is not
  const all = allDrafts();
  const edited = all.filter(({ isEdited }) => isEdited).slice(MAX_EDITED);
  const unedited = all.filter(({ isEdited }) => !isEdited).slice(MAX_UNEDITED);
  for (const { id } of [...edited, ...unedited]) discard(id);
}

/** Takes over what an older page has kept. Its key goes only when all of that is saved anew. */
export function migrate() {
  const old = unlessRefused(() => JSON.parse(localStorage[OLD_KEY]));
  if (!old) return;
  if (old.locale && !load("locale")) store("locale", old.locale);
  for (const draft of [old.replaced, old.draft].map(draftOf))
    if (draft.code.trim()) keep(draft, "");
  if (!storageTrouble()) localStorage.removeItem(OLD_KEY);
}

/** The draft that this tab edits, and those before it. */
export class Drafts {
  /** @param {() => void} onOtherTab */
  constructor(onOtherTab) {
    const [all, own] = [allDrafts(), unlessRefused(() => sessionStorage.getItem(TAB_KEY))];
    const first = own === "" ? undefined : (all.find(({ id }) => id === own) ?? all[0]);
    this.id = first?.id ?? "";
    this.current = draftOf(first);
    if (first) this.markAsOwn();
    listenToOtherTabs((id) => {
      if (id === this.id && !this.isKept) this.save(this.current);
      onOtherTab();
    });
  }

  /** False once another tab, which had the same draft open, has changed it. */
  get isKept() {
    return load(this.id)?.code === this.current.code;
  }

  get earlier() {
    return allDrafts().filter(({ id }) => id !== this.id);
  }

  markAsOwn() {
    unlessRefused(() => sessionStorage.setItem(TAB_KEY, this.id));
  }

  /** @param {Draft} draft What the current one has become. */
  save(draft) {
    const id = this.isKept ? this.id : "";
    this.current = draft;
    this.id = draft.code.trim() ? keep(draft, id) : "";
    if (id && !this.id) discard(id);
    this.markAsOwn();
  }

  /** @param {Draft} draft Takes the place of the current one, which is kept. */
  start(draft) {
    this.save(this.current);
    this.id = "";
    this.save(draftOf(draft));
    dropOldest();
  }
}
