// <python-editor source="…" fault-line="3">. It sends `edit` with its text after each change by the user, and `run` when
// they leave it or press Ctrl+Enter.
import * as cm from "./codemirror.js";

const FAULT = cm.Decoration.line({ class: "faulty" });

class PythonEditor extends HTMLElement {
  static observedAttributes = ["source", "fault-line"];

  #fault = new cm.Compartment();
  /** @type {cm.EditorView | undefined} */
  #view;
  #isFollowing = false;

  connectedCallback() {
    const run = () => this.dispatchEvent(new CustomEvent("run"));
    this.#view = new cm.EditorView({
      parent: this,
      doc: this.getAttribute("source") ?? "",
      extensions: [
        cm.pythonLanguage,
        cm.syntaxHighlighting(cm.classHighlighter),
        cm.lineNumbers(),
        cm.history(),
        cm.bracketMatching(),
        cm.indentOnInput(),
        cm.indentUnit.of("    "),
        cm.keymap.of([{ key: "Mod-Enter", run }, cm.indentWithTab, ...cm.defaultKeymap, ...cm.historyKeymap]),
        cm.EditorView.contentAttributes.of({ "aria-label": "Python code. Escape, then Tab, leaves it.", tabindex: "0" }),
        cm.EditorView.domEventHandlers({ blur: () => void run() }),
        cm.EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && !this.#isFollowing) this.dispatchEvent(new CustomEvent("edit", { detail: state.doc.toString() }));
        }),
        this.#fault.of([]),
      ],
    });
    this.attributeChangedCallback();
  }

  disconnectedCallback() {
    this.#view?.destroy();
  }

  attributeChangedCallback() {
    const view = this.#view;
    if (!view) return;
    const source = view.state.toText(this.getAttribute("source") ?? "");
    this.#isFollowing = true;
    if (!source.eq(view.state.doc)) view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: source } });
    this.#isFollowing = false;
    this.#markFault(view, Math.min(Number(this.getAttribute("fault-line")), source.lines));
  }

  /**
   * @param {cm.EditorView} view
   * @param {number} line From 1, or 0 for none.
   */
  #markFault(view, line) {
    const starts = line ? [view.state.doc.line(line).from] : [];
    const marks = cm.EditorView.decorations.of(cm.Decoration.set(starts.map((start) => FAULT.range(start))));
    // Scrolling would take the caret away from someone who is typing.
    const scrolls = view.hasFocus ? [] : starts.map((start) => cm.EditorView.scrollIntoView(start, { y: "center" }));
    view.dispatch({ effects: [this.#fault.reconfigure(marks), ...scrolls] });
  }
}

customElements.define("python-editor", PythonEditor);
