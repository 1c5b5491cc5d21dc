// The Study screen: the comparison's report, worked out again when a value changes.
import { html, live, nothing, unsafeHTML } from "./libraries.js";
import { замечания, кнопка, команда, поле, прогресс, пусто } from "./parts.js";
import { часыИгрока } from "./question.js";
import { Работа } from "./server.js";
import { адрес, вспомнить, запомнить, обновить, общее, сЗадержкой, слово } from "./state.js";
import { экранНадИгрой } from "./subject.js";

class Исследование {
  работа = new Работа();
  итог = null;
  свежий = false;

  constructor(файл) {
    const { вопрос = {}, замены = {} } = вспомнить("study", файл) ?? {};
    Object.assign(this, { файл, вопрос, замены });
  }

  войти(файлыИзменились, языкИзменился) {
    if (this.игра.study && (файлыИзменились || языкИзменился)) this.сравнить();
  }

  уйти() {
    this.работа.отменить();
  }

  изменено = () => {
    запомнить("study", this.файл, { вопрос: this.вопрос, замены: this.замены });
    this.свежий = false;
    this.#потом();
    обновить();
  };

  #потом = сЗадержкой(350, () => this.сравнить());

  async сравнить() {
    const заменено = ({ name, value }) => this.замены[name]?.trim() && this.замены[name] !== value;
    const пары = [...this.игра.start, ...this.игра.define]
      .filter(заменено)
      .map(({ name }) => [name, this.замены[name].trim()]);
    this.свежий = false;
    const итог = await this.работа.запустить("compare", {
      file: this.файл,
      ask: this.вопрос,
      set: Object.fromEntries(пары),
    });
    if (итог) Object.assign(this, { итог, свежий: true });
  }
}

/** A value as a number and as a slider, which runs to a few times the file's own. */
function значение(исследование, { name, label, value }) {
  const своё = исследование.замены[name] ?? value;
  const ввод = ({ target }) => {
    исследование.замены[name] = target.value;
    исследование.изменено();
  };
  const целое = Number.isInteger(Number(value));
  const размах = целое ? Math.max(10, 3 * Math.abs(value)) : 3 * Math.abs(value);
  return html`<div class="knob ${своё === value ? "" : "changed"}">
    <label
      ><span>${label}</span
      ><input
        name=${name}
        inputmode="decimal"
        autocomplete="off"
        placeholder=${value}
        .value=${live(своё)}
        @input=${ввод}
    /></label>
    <input
      type="range"
      tabindex="-1"
      aria-label=${label}
      min=${value < 0 ? -размах : 0}
      max=${размах}
      step=${целое ? 1 : 10 ** Math.floor(Math.log10(размах) - 2)}
      .value=${live(своё)}
      @input=${ввод}
    />
  </div>`;
}

function неИсследование() {
  const есть = общее.папка.files.filter((файл) => файл.kind === "study");
  const ссылки = есть.map(({ name }) => html`<a class="button" href=${адрес("study", name)}>${name}</a>`);
  return есть.length
    ? пусто("study.choose", html`<div class="tools">${ссылки}</div>`)
    : пусто("study.none", html`<a class="button" href=${адрес("library")}>${слово("library")}</a>`);
}

function вид(исследование) {
  const { игра, вопрос, работа, итог, свежий, изменено } = исследование;
  if (!игра.study) return неИсследование();
  const сбросить = () => {
    исследование.замены = {};
    изменено();
  };
  const группа = (имя) =>
    игра[имя].length
      ? html`<details open>
          <summary>${слово("study." + имя)}</summary>
          <div class="knobs">${игра[имя].map((оно) => значение(исследование, оно))}</div>
        </details>`
      : nothing;
  return html`<div class="two wide-second">
    <aside class="card">
      ${поле(слово("study.horizon"), вопрос, "horizon", изменено, { пример: слово("study.final") })}
      ${часыИгрока(вопрос, изменено)}${группа("start")}${группа("define")}
      <div class="tools">
        ${кнопка("study.reset", сбросить, { выключена: !Object.keys(исследование.замены).length })}
      </div>
    </aside>
    <div>
      ${прогресс(работа, "cancel", () => работа.отменить())}${замечания(работа.ошибки)}
      ${свежий || работа.идёт ? nothing : html`<div class="working"><span>${слово("study.stale")}</span>${кнопка("study.run", () => исследование.сравнить())}</div>`}
      ${
        итог
          ? html`<div class="report" aria-busy=${!свежий}>${unsafeHTML(итог.html)}</div>
              ${команда(итог.command)}`
          : nothing
      }
    </div>
  </div>`;
}

export const экранИсследования = экранНадИгрой((файл) => new Исследование(файл), вид);
