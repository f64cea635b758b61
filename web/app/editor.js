// CodeMirror, set up for a short solution.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @import { Extension } from "@codemirror/state" */
/** @import { DecorationSet } from "@codemirror/view" */

/** @type {Record<string, () => Extension>} */
const SYNTAXES = { python, javascript, c: cpp, cpp, java: cpp }; // near enough to colour Java

/** @type {import("@codemirror/state").StateEffectType<DecorationSet>} */
const setMarks = StateEffect.define();

/** A mark follows its line as the text around it changes. */
const marks = StateField.define({
  create: () => Decoration.none,
  update: (marked, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? marked.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** @type {import("@codemirror/state").StateEffectType<DecorationSet>} */
const setNextLine = StateEffect.define();

/** The line that runs next, which holds only for the text that was run. */
const nextLine = StateField.define({
  create: () => Decoration.none,
  update: (marked, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setNextLine))?.value ??
    (docChanged ? Decoration.none : marked),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  syntax = new Compartment();
  words = new Compartment();
  language = "";

  /**
   * @param {Element} parent
   * @param {string} doc
   * @param {(isNewText: boolean) => void} onEdit Told whether most of the text was replaced.
   */
  constructor(parent, doc, onEdit) {
    const listener = EditorView.updateListener.of(({ transactions, changes, startState }) => {
      if (!transactions.some((one) => one.docChanged && !one.isUserEvent("load"))) return;
      let removed = 0;
      changes.iterChangedRanges((from, to) => (removed += to - from));
      onEdit(removed > Math.max(1, startState.doc.length / 2));
    });
    const extensions = [
      lineNumbers(),
      history(),
      bracketMatching(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      // Ctrl-Enter is the page's, and so is a dropped file.
      keymap.of(defaultKeymap.filter(({ key }) => key !== "Mod-Enter")),
      keymap.of([...historyKeymap, indentWithTab]),
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      this.syntax.of([]),
      this.words.of([]),
      marks,
      nextLine,
      listener,
    ];
    this.view = new EditorView({ parent, doc, extensions });
    // Whoever comes by Tab goes on by Tab, until they click or press another key.
    addEventListener("keydown", ({ key }) => {
      if (key === "Tab" && !this.view.hasFocus) this.view.setTabFocusMode(Infinity);
    });
    parent.addEventListener("pointerdown", () => this.view.setTabFocusMode(false));
  }

  get code() {
    return this.view.state.doc.toString();
  }

  set code(insert) {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert },
      effects: [setMarks.of(Decoration.none), EditorView.scrollIntoView(0)],
      userEvent: "load",
    });
  }

  /** @param {string} language */
  setSyntax(language) {
    if (language === this.language) return;
    this.language = language;
    this.view.dispatch({ effects: this.syntax.reconfigure(SYNTAXES[language]?.() ?? []) });
  }

  /**
   * @param {string} label
   * @param {string} hint
   */
  setWords(label, hint) {
    const attributes = { "aria-label": label, "aria-describedby": "editor-keys" };
    const words = [placeholder(hint), EditorView.contentAttributes.of(attributes)];
    this.view.dispatch({ effects: this.words.reconfigure(words) });
  }

  /** @param {number[]} numbers */
  markLines(numbers) {
    const { doc } = this.view.state;
    const starts = numbers.filter((n) => n >= 1 && n <= doc.lines).map((n) => doc.line(n).from);
    const lines = starts.map((at) => Decoration.line({ class: "faulty" }).range(at));
    this.view.dispatch({ effects: setMarks.of(Decoration.set(lines, true)) });
    if (!starts.length) return;
    this.view.dispatch({ selection: { anchor: starts[0] } });
    // Not scrollIntoView, which on a phone would also move the page away from the result.
    const { scrollDOM } = this.view;
    scrollDOM.scrollTop = this.view.lineBlockAt(starts[0]).top - scrollDOM.clientHeight / 2;
  }

  /** @param {number} number Or 0 for none. */
  markNextLine(number) {
    const { state, scrollDOM } = this.view;
    const starts = number >= 1 && number <= state.doc.lines ? [state.doc.line(number).from] : [];
    const lines = starts.map((at) => Decoration.line({ class: "runs-next" }).range(at));
    this.view.dispatch({ effects: setNextLine.of(Decoration.set(lines)) });
    if (!starts.length) return;
    const { top, bottom } = this.view.lineBlockAt(starts[0]);
    if (top < scrollDOM.scrollTop || bottom > scrollDOM.scrollTop + scrollDOM.clientHeight)
      scrollDOM.scrollTop = top - scrollDOM.clientHeight / 3;
  }
}
