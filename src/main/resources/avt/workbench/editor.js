// The text editor, as an element that follows a document.
import { дополнить } from "./completion.js";
import { CodeMirror } from "./libraries.js";
import { слово } from "./state.js";

const СЛОВО = /^[\p{L}\d_.]+/u;

function пометка(редактор, замечание, severity) {
  const line = Math.min(замечание.line, редактор.lineCount()) - 1;
  const строка = редактор.getLine(line);
  const ch = Math.max(0, Math.min(замечание.column, строка.length) - 1);
  const длина = СЛОВО.exec(строка.slice(ch))?.[0].length ?? 1;
  const message = `${замечание.text}\n${замечание.advice}`.trim();
  return { from: { line, ch }, to: { line, ch: ch + длина }, message, severity };
}

class Редактор extends HTMLElement {
  connectedCallback() {
    this.поле ??= this.#создать();
    this.#следовать();
    new ResizeObserver(() => this.поле.refresh()).observe(this);
  }

  set документ(документ) {
    this.свой = документ;
    if (this.поле) this.#следовать();
  }

  #создать() {
    const поле = CodeMirror(this, {
      lineNumbers: true,
      indentUnit: 2,
      gutters: ["CodeMirror-lint-markers"],
      lint: { lintOnChange: false, highlightLines: true, getAnnotations: () => this.#пометки() },
      extraKeys: {
        "Ctrl-Space": () => this.#предложить(),
        Tab: () =>
          this.свой.таблица
            ? CodeMirror.Pass
            : поле.execCommand(поле.somethingSelected() ? "indentMore" : "insertSoftTab"),
        "Shift-Tab": "indentLess",
        Enter: () => {
          const { line, ch } = поле.getCursor("from");
          const до = поле.getLine(line).slice(0, ch);
          поле.replaceSelection("\n" + /^ */.exec(до)[0] + (/:( [|>])? *$/.test(до) ? "  " : ""));
        },
        Esc: () => this.nextElementSibling.focus(),
      },
      tabSize: 2,
    });
    поле.on("changes", () => поле.getValue() !== this.свой.текст && this.свой.править(поле.getValue()));
    поле.on("inputRead", (_, правка) => /^[\p{L}_]$/u.test(правка.text[0]) && this.#предложить());
    return поле;
  }

  #следовать() {
    const { поле, свой } = this;
    if (this.показан !== свой) {
      this.показан = свой;
      поле.swapDoc(new CodeMirror.Doc(свой.текст, свой.таблица ? null : "yaml"));
    } else if (поле.getValue() !== свой.текст) {
      // As an edit, so that it can be undone.
      const [курсор, { left, top }] = [поле.getCursor(), поле.getScrollInfo()];
      поле.setValue(свой.текст);
      поле.setCursor(курсор, null, { scroll: false });
      поле.scrollTo(left, top);
    }
    поле.setOption("screenReaderLabel", `${свой.имя}. ${слово("editor.keys")}`);
    if (this.итог !== свой.итог) {
      this.итог = свой.итог;
      поле.performLint();
    }
    if (свой.строка) {
      const место = { line: свой.строка - 1, ch: 0 };
      свой.строка = 0;
      requestAnimationFrame(() => {
        поле.refresh();
        поле.focus();
        поле.setCursor(место);
        поле.scrollIntoView(null, 120);
      });
    }
  }

  #пометки() {
    const { поле, свой } = this;
    const здесь = (вид, важность) => свой.здесь(вид).map((оно) => пометка(поле, оно, важность));
    return поле ? [...здесь("mistakes", "error"), ...здесь("warnings", "warning")] : [];
  }

  #предложить() {
    if (this.свой.таблица || this.поле.state.completionActive) return;
    this.поле.showHint({ hint: (поле) => дополнить(поле, this.свой), completeSingle: false });
  }
}

customElements.define("avt-editor", Редактор);
