// The Plan screen.
import { графики } from "./charts.js";
import { срок, число } from "./format.js";
import { html, nothing } from "./libraries.js";
import { списокЗаказов } from "./orders.js";
import { безОтправки, замечания, кнопка, команда, прогресс, пусто } from "./parts.js";
import { окна, открытьВставку, открытьОтметку } from "./plan-dialogs.js";
import { План, заказ } from "./plan-state.js";
import { формаВопроса, цель } from "./question.js";
import { слово } from "./state.js";
import { экранНадИгрой } from "./subject.js";
import { шкала } from "./timeline.js";

const значение = (вид) => (вид?.timed && "value" in вид ? срок(вид.value, 4) : вид?.valueText);

function сравнение(план) {
  const { вид, видЭталона: эталон } = план;
  if (!план.эталон) return nothing;
  const разница = эталон && "value" in вид && "value" in эталон ? вид.value - эталон.value : null;
  const лучше = разница < 0 === вид.timed;
  const насколько = вид.timed ? срок(Math.abs(разница)) : число(Math.abs(разница));
  const исход = разница === 0 ? слово("plan.same") : слово(лучше ? "plan.better" : "plan.worse", насколько);
  const вернуть = () =>
    план.изменить({ заказы: план.эталон.заказы.map(заказ), начало: план.эталон.начало, отмечено: 0 });
  return html`<div class="pinned-plan">
    <small>${слово("plan.pinned", значение(эталон) ?? "–")}</small>
    ${разница === null ? nothing : html`<b class=${разница === 0 ? "" : лучше ? "better" : "worse"}>${исход}</b>`}
    <div class="tools">
      ${кнопка("plan.restore", вернуть, { выключена: план.поиск.идёт })}${кнопка("plan.unpin", () => план.закрепить(null))}
    </div>
  </div>`;
}

function ответ(план) {
  const { вид } = план;
  const незаконных = вид.orders.filter((он) => он.state === "illegal").length;
  const фразы = [
    ...(вид.answer ?? []),
    вид.bound,
    вид.reason && слово("plan.short", вид.reason),
    незаконных && слово("plan.illegal", незаконных),
  ];
  return html`<div class="card result">
    <div role="status" class="headline">
      <div>
        <small>${вид.measure ?? слово("plan.no_goal")}</small>
        <strong id="value"
          >${значение(вид) ?? (вид.measure ? слово("plan.not_reached") : срок(вид.end))}</strong
        >
      </div>
      <p>${фразы.filter(Boolean).join(" ")}</p>
    </div>
    ${сравнение(план)}
  </div>`;
}

function инструменты(план) {
  const { заказы, начало } = план.список;
  const занят = план.поиск.идёт;
  const файлы = [
    "plan.json",
    "plan.txt",
    "orders.csv",
    план.игра.dated && "plan.ics",
    начало && "now.json",
  ].filter(Boolean);
  const скачать = (имя) => (событие) => {
    событие.target.closest("details").open = false;
    план.скачать(имя);
  };
  return html`<div class="tools edits">
    ${кнопка("plan.undo", план.отменить, { выключена: занят || !план.прошлое.length })}
    ${кнопка("plan.redo", план.повторить, { выключена: занят || !план.будущее.length })}
    ${кнопка("plan.paste", () => открытьВставку(план), { выключена: занят })}
    ${кнопка("plan.pin", () => план.закрепить(план.список), { выключена: !заказы.length })}
    ${кнопка("plan.replan", () => открытьОтметку(план), { выключена: занят || !цель(план.вопрос) })}
    <details class="menu" ?hidden=${!план.вид}>
      <summary class="button">${слово("plan.download")}</summary>
      <div>
        ${файлы.map((имя) => html`<button data-file=${имя} @click=${скачать(имя)}><b>${имя}</b><small>${слово("download." + имя)}</small></button>`)}
      </div>
    </details>
  </div>`;
}

function ход(план) {
  const { вид, видЭталона } = план;
  if (!вид) return пусто(план.поиск.идёт ? "plan.searching" : "plan.empty");
  const виды = [вид, видЭталона].filter(Boolean);
  const от = Math.min(...виды.map((он) => он.charts?.stocks[0]?.x[0] ?? 0));
  const отрезок = [от, Math.max(от + 1, ...виды.map((он) => он.end))];
  return html`<div class="card">
    <h3>${слово("plan.timeline")}</h3>
    ${шкала(план, отрезок)}${графики(план, отрезок)}
  </div>`;
}

function вид(план, документ) {
  const { поиск, расчёт, список, безПлана } = план;
  const кнопки = html`<div class="tools">
    <button class="primary" data-do="plan.find" ?disabled=${поиск.идёт}>${слово("plan.find")}</button>
    ${кнопка("plan.improve", () => план.искать({ отСвоего: true }), { выключена: поиск.идёт || !список.заказы.length })}
  </div>`;
  const сНачала = () => план.изменить({ заказы: [], отмечено: 0, начало: null });
  const текстКоманды = (безПлана ?? план.вид)?.command;
  const нужны = ["plan.json", "now.json"].filter((имя) => текстКоманды?.includes(" " + имя));
  return html`<form class="card" @submit=${безОтправки(() => план.искать())}>
      ${формаВопроса(план, документ, план.вопросИзменён, кнопки)}
      ${прогресс(поиск, "stop", () => поиск.остановить())}${замечания(поиск.ошибки ?? расчёт.ошибки)}
      ${замечания(
        безПлана?.answer.map((text) => ({ text })),
        "warn",
      )}${замечания(план.вид?.warnings, "warn")}
    </form>
    ${список.начало ? html`<div class="notice tools"><span class="status">${слово("plan.from", список.начало.time)}</span>${кнопка("plan.restart", сНачала, { выключена: поиск.идёт })}</div>` : nothing}
    ${план.вид ? ответ(план) : nothing}${окна(план)}
    <div class="two" aria-busy=${поиск.идёт || расчёт.идёт}>
      <div class="card">${инструменты(план)}${списокЗаказов(план)}</div>
      ${ход(план)}
    </div>
    ${команда(текстКоманды, нужны.length ? слово("plan.needs", нужны.join(", ")) : "")}`;
}

let показанный = null;

addEventListener("keydown", (событие) => {
  const вТексте = событие.target.matches("input:not([type=checkbox]), textarea, dialog *");
  if (
    событие.code !== "KeyZ" ||
    !(событие.ctrlKey || событие.metaKey) ||
    вТексте ||
    !document.querySelector(".orders")
  )
    return;
  событие.preventDefault();
  if (событие.shiftKey) показанный.повторить();
  else показанный.отменить();
});

export const экранПлана = экранНадИгрой(
  (файл) => new План(файл),
  (план, документ) => вид((показанный = план), документ),
);
