// The left half of the first view: the learner's code, where it came from, and its language.
import { find } from "../../player/dom.js";
import { coreText } from "../core.js";
import { Drafts } from "../drafts.js";
import { Editor } from "../editor.js";
import { say } from "../locale.js";
import { listenToTrouble, storageTrouble } from "../storage.js";
import { DraftList } from "./drafts.js";

/** @import { Draft } from "../drafts.js" */
/** @typedef {{id: string, title: string, file: string}} Language */

export const MAX_FILE_BYTES = 20 << 20; // a notebook may be full of pictures
const PAUSE_MS = 250;

export class CodePane {
  /** @type {Language | null} */
  language = null;
  timer = 0;

  /**
   * @param {HTMLElement} root
   * @param {() => void} onEdit
   * @param {() => void} onLanguage
   */
  constructor(root, onEdit, onLanguage) {
    this.root = root;
    this.onEdit = onEdit;
    this.onLanguage = onLanguage;
    this.drafts = new Drafts(() => this.draw());
    this.chooser = find(root, "select", HTMLSelectElement);
    this.showLanguage();
    this.chooser.addEventListener("change", () => {
      this.drafts.save({ ...this.draft, language: this.chooser.value });
      this.changed();
      onEdit();
    });
    this.editor = new Editor(this.part(".editor"), this.draft.code, (isNewText) => {
      const draft = { ...this.draft, code: this.editor.code, isEdited: true };
      // The file's extension would misname the new code's language.
      if (isNewText) this.drafts.start({ ...draft, file: "" });
      else this.drafts.save(draft);
      this.changed();
      onEdit();
    });
    const details = find(root, ".drafts", HTMLDetailsElement);
    this.list = new DraftList(details, this.drafts, (draft) => this.reopen(draft), () => {
      this.draw();
      if (details.hidden) this.part("[name=check]").focus();
    });
    this.part("[name=restore]").addEventListener("click", () => this.reopen(this.lastEdited));
    listenToTrouble(() => this.draw());
    addEventListener("beforeunload", (event) => {
      if (storageTrouble() && (this.draft.isEdited || this.lastEdited)) event.preventDefault();
    });
  }

  /** @param {string} selector */
  part(selector) {
    return find(this.root, selector, HTMLElement);
  }

  get draft() {
    return this.drafts.current;
  }

  get lastEdited() {
    return this.drafts.earlier.find(({ isEdited }) => isEdited);
  }

  showLanguage() {
    this.chooser.value = this.draft.language;
    this.chooser.selectedIndex = Math.max(this.chooser.selectedIndex, 0);
  }

  changed() {
    clearTimeout(this.timer);
    // A core that failed to load is reported by the check, which cannot do without it.
    this.timer = window.setTimeout(() => this.findLanguage().catch(() => {}), PAUSE_MS);
    this.draw();
  }

  /** @param {Draft} draft */
  replace(draft) {
    this.editor.code = draft.code;
    this.drafts.start({ ...draft, code: this.editor.code });
    this.showLanguage();
    this.changed();
  }

  /** @param {Draft | undefined} draft */
  reopen(draft) {
    if (!draft) return;
    this.replace(draft);
    this.part("[name=check]").focus();
    this.onEdit();
  }

  /**
   * @param {string} code
   * @param {string} file
   */
  load(code, file) {
    this.replace({ code, file, language: "", isEdited: false });
  }

  /** @param {File} file */
  async open(file) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const code = await coreText("decode", file.name, bytes, bytes.length);
    // Of a notebook only the code is left, which is no notebook.
    this.load(code, /\.ipynb$/i.test(file.name) ? "" : file.name);
  }

  async findLanguage() {
    clearTimeout(this.timer);
    const { code, file, language } = this.draft;
    this.language = JSON.parse(await coreText("language", file, code, language));
    this.editor.setSyntax(this.language?.id ?? "");
    this.draw();
    this.onLanguage();
    return this.language;
  }

  draw() {
    const found = !this.chooser.value && this.language;
    this.chooser.options[0].text = found ? say("foundLanguage", found.title) : say("anyLanguage");
    this.part(".name").textContent = this.draft.file || say("myCode");
    this.part("[name=restore]").hidden = this.draft.isEdited || !this.lastEdited;
    const trouble = storageTrouble();
    const warning = trouble ? say(trouble) : "";
    // Or a screen reader would read it out at every key.
    if (this.part(".unkept").textContent !== warning) this.part(".unkept").textContent = warning;
    this.list.draw();
  }

  translate() {
    this.editor.setWords(say("myCode"), say("pasteHere"));
    this.draw();
  }
}
