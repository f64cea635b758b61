// The list of earlier drafts, above the editor.
import { find, fromTemplate } from "../../player/dom.js";
import { MAX_EDITED, MAX_UNEDITED } from "../drafts.js";
import { TAGS, locale, say } from "../locale.js";
import { discard } from "../storage.js";

/** @import { Draft, Drafts, KeptDraft } from "../drafts.js" */

const PREVIEW_LENGTH = 48;

const linesOf = (/** @type {string} */ code) =>
  code.split("\n").map((line) => line.trim()).filter(Boolean);

export class DraftList {
  drawn = "";

  /**
   * @param {HTMLDetailsElement} root
   * @param {Drafts} drafts
   * @param {(draft: Draft) => void} onOpen
   * @param {() => void} onDelete
   */
  constructor(root, drafts, onOpen, onDelete) {
    this.root = root;
    this.drafts = drafts;
    this.onOpen = onOpen;
    this.onDelete = onDelete;
    this.summary = find(root, "summary", HTMLElement);
    root.addEventListener("toggle", () => this.draw());
  }

  /** @param {KeptDraft} draft */
  item(draft) {
    const item = fromTemplate("draft");
    const part = (/** @type {string} */ selector) => find(item, selector, HTMLElement);
    const name = draft.file || say("myCode");
    const time = new Date(draft.time).toLocaleString(TAGS[locale], {
      month: "short", day: "numeric", hour: "numeric", minute: "2-digit",
    });
    // Most drafts begin alike, so show a line that the editor does not have.
    const [lines, shown] = [linesOf(draft.code), new Set(linesOf(this.drafts.current.code))];
    const preview = lines.find((line) => !shown.has(line)) ?? lines[0];
    part("bdi").textContent = name;
    part("time").textContent = time;
    part("code").textContent =
      preview.length > PREVIEW_LENGTH ? `${preview.slice(0, PREVIEW_LENGTH)}…` : preview;
    part("[name=draft]").onclick = () => {
      this.root.open = false;
      this.onOpen(draft);
    };
    Object.assign(part("[name=delete]"), {
      textContent: say("delete"),
      ariaLabel: say("deleteDraft", name, time),
      onclick: () => {
        if (!confirm(say("deleteForGood", name, time))) return;
        discard(draft.id);
        this.summary.focus();
        this.onDelete();
      },
    });
    return item;
  }

  draw() {
    const { earlier, current } = this.drafts;
    // New items would take the focus from one that has it.
    const state = JSON.stringify([locale, earlier, this.root.open && current.code]);
    if (state === this.drawn) return;
    this.drawn = state;
    this.root.hidden = !earlier.length;
    this.summary.textContent = say("earlierDrafts", earlier.length);
    find(this.root, "p", HTMLElement).textContent = say("draftsKept", MAX_EDITED, MAX_UNEDITED);
    const items = this.root.open ? earlier.map((draft) => this.item(draft)) : [];
    find(this.root, "ul", HTMLElement).replaceChildren(...items);
  }
}
