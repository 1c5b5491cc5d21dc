// The orders on a time axis: a lane for each queue, or for each action that needs none.
import { ШАГИ_ВРЕМЕНИ, срок } from "./format.js";
import { guard, html, nothing } from "./libraries.js";
import { выбрать } from "./orders.js";
import { слово } from "./state.js";

const ПРЕДЕЛ_ДОРОЖЕК = 12;
const ПРЕДЕЛ_РЯДОВ = 6;
const ПРЕДЕЛ_ПОЛОС = 2000;

function дорожки(план) {
  const действия = new Map(план.игра.actions.map((оно) => [оно.name, оно]));
  const цвета = new Map();
  const все = new Map();
  for (const [номер, строка] of [...план.строки].slice(0, ПРЕДЕЛ_ПОЛОС)) {
    const { action } = строка;
    if (!строка.clock) continue;
    const семья = (действия.get(action)?.label ?? action).replace(/[ _]\d+$/, "");
    if (!цвета.has(семья)) цвета.set(семья, цвета.size % 10);
    const своя = действия.get(action)?.queue || семья;
    const имя = все.has(своя) || все.size < ПРЕДЕЛ_ДОРОЖЕК ? своя : слово("plan.others");
    if (!все.has(имя)) все.set(имя, { имя, концы: [], полосы: [] });
    // Orders that overlap go one under another.
    const { концы, полосы } = все.get(имя);
    const свободный = концы.findIndex((конец) => конец <= строка.time);
    const ряд = свободный >= 0 ? свободный : Math.min(концы.length, ПРЕДЕЛ_РЯДОВ - 1);
    концы[ряд] = строка.done;
    полосы.push({ номер, строка, ряд, цвет: цвета.get(семья) });
  }
  return [...все.values()];
}

function нарисовать(план, [от, до]) {
  const доля = (время) => (100 * (Math.min(время, до) - от)) / (до - от);
  const полоса = ({ номер, строка, ряд, цвет }) =>
    html`<i
      class="c${цвет} ${номер === план.выбран ? "chosen" : ""}"
      title="${строка.clock} ${строка.name} × ${строка.units}"
      style="left:${доля(строка.time)}%;width:${доля(строка.done) - доля(строка.time)}%;--row:${ряд}"
      @click=${() => выбрать(план, номер, true)}
      >${доля(строка.done) - доля(строка.time) > 6 ? строка.name : ""}</i
    >`;
  const шаг = ШАГИ_ВРЕМЕНИ.find((он) => (до - от) / он <= 5) ?? до - от;
  const деления = Array.from({ length: 6 }, (_, номер) => (Math.ceil(от / шаг) + номер) * шаг).filter(
    (время) => время <= до,
  );
  const финиш = (вид, класс) =>
    вид?.timed && "value" in вид ? html`<u class=${класс} style="left:${доля(вид.value)}%"></u>` : nothing;
  return html`<div class="timeline" role="img" aria-label=${слово("plan.timeline")}>
    ${дорожки(план).map(
      ({ имя, концы, полосы }) =>
        html`<small>${имя}</small>
          <div class="lane" style="--rows:${концы.length}">${полосы.map(полоса)}</div>`,
    )}
    ${финиш(план.вид, "")}${финиш(план.видЭталона, "pinned")}
    <div class="marks">
      ${деления.map((время) => html`<span style="left:${доля(время)}%">${срок(время)}</span>`)}
    </div>
  </div>`;
}

export const шкала = (план, отрезок) =>
  guard([план.вид, план.видЭталона, план.выбран, план.игра, ...отрезок], () => нарисовать(план, отрезок));
