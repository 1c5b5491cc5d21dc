// The Balance screen: the designer's report, and tuning one value.
import { html, nothing, unsafeHTML } from "./libraries.js";
import { безОтправки, варианты, замечания, команда, поле, прогресс, пусто } from "./parts.js";
import { прежнийВопрос, формаВопроса } from "./question.js";
import { Работа } from "./server.js";
import { вспомнить, запомнить, обновить, слово } from "./state.js";
import { экранНадИгрой } from "./subject.js";

class Баланс {
  работа = new Работа();
  итог = null;
  свежий = false;

  constructor(файл) {
    this.файл = файл;
    this.вопрос = прежнийВопрос("balance", файл);
    this.подбор = вспомнить("balance", файл)?.подбор ?? { name: "", from: "", to: "", target: "" };
  }

  войти(файлыИзменились) {
    if (файлыИзменились) this.свежий = false;
  }

  уйти() {
    this.работа.отменить();
  }

  изменено = () => {
    запомнить("balance", this.файл, { вопрос: this.вопрос, подбор: this.подбор });
    обновить();
  };

  async рассчитать(путь) {
    const { name, from, to, target } = this.подбор;
    const ask = { ...this.вопрос, target, vary: `${name.trim()}=${from.trim()}..${to.trim()}` };
    const итог = await this.работа.запустить(путь, { file: this.файл, ask });
    if (итог) Object.assign(this, { итог, свежий: true });
  }
}

function формаПодбора(баланс) {
  const { игра, подбор, вопрос, работа, изменено } = баланс;
  const имена = [
    ...игра.define.map(({ name }) => name),
    ...игра.actions.map(({ name }) => name + ".cost"),
    ...игра.start.map(({ name }) => name),
  ];
  const наВремя = "until" in вопрос;
  const заполнена = Object.values(подбор).every((текст) => текст.trim());
  return html`<form class="fields tune" @submit=${безОтправки(() => баланс.рассчитать("tune"))}>
    ${поле(слово("tune.name"), подбор, "name", изменено, { пример: имена[0], список: "values", класс: "grow formula" })}${варианты("values", имена)}
    ${поле(слово("tune.from"), подбор, "from", изменено, { пример: "10" })}
    ${поле(слово("tune.to"), подбор, "to", изменено, { пример: "1e6" })}
    ${поле(слово(наВремя ? "tune.time" : "tune.value"), подбор, "target", изменено, { пример: наВремя ? "2h" : "1000" })}
    <button data-do="tune.run" ?disabled=${работа.идёт || !заполнена}>${слово("tune.run")}</button>
  </form>`;
}

function вид(баланс, документ) {
  const { работа, итог, свежий } = баланс;
  const кнопки = html`<button class="primary" data-do="balance.run" ?disabled=${работа.идёт}>
    ${слово("balance.run")}
  </button>`;
  const отчёт = () =>
    html`${свежий || работа.идёт ? nothing : html`<div class="notice warn">${слово("balance.stale")}</div>`}
      <div class="report" aria-busy=${работа.идёт || !свежий}>${unsafeHTML(итог.html)}</div>
      ${команда(итог.command)}`;
  return html`<div class="narrow">
    <div class="card">
      <form @submit=${безОтправки(() => баланс.рассчитать("balance"))}>
        ${формаВопроса(баланс, документ, баланс.изменено, кнопки)}
      </form>
      ${формаПодбора(баланс)}${прогресс(работа, "stop", () => работа.остановить())}${замечания(работа.ошибки)}
    </div>
    ${итог ? отчёт() : пусто("balance.empty")}
  </div>`;
}

export const экранБаланса = экранНадИгрой((файл) => new Баланс(файл), вид);
