// Stocks and income over time. A pinned plan's lines are dashed.
import { ШАГИ_ВРЕМЕНИ, срок, число } from "./format.js";
import { html, live, nothing, uPlot } from "./libraries.js";
import { обновить, сЗадержкой, слово } from "./state.js";

/** The lines on one list of times. Each time stands twice, for the values before and after a jump. */
function выровнять(ряды) {
  const времена = [...new Set(ряды.flatMap((ряд) => ряд.x))].sort((одно, другое) => одно - другое);
  const значения = ({ x, y }) => {
    let место = 0;
    return времена.flatMap((время) => {
      const первое = место;
      while (x[место] === время) место++;
      if (место > первое) return [y[первое], y[место - 1]];
      if (место === 0 || место === x.length) return [null, null];
      const между =
        y[место - 1] + ((y[место] - y[место - 1]) * (время - x[место - 1])) / (x[место] - x[место - 1]);
      return [между, между];
    });
  };
  return [времена.flatMap((время) => [время, время]), ...ряды.map(значения)];
}

class График extends HTMLElement {
  #наблюдатель = new ResizeObserver(() => this.график?.setSize(this.#размер()));

  connectedCallback() {
    this.#наблюдатель.observe(this);
    this.#нарисовать();
  }

  disconnectedCallback() {
    this.#наблюдатель.disconnect();
    this.график?.destroy();
    this.график = null;
  }

  /** It is drawn again only when something in `признаки` is another thing. */
  set данные(новые) {
    const прежние = this.свои?.признаки;
    this.свои = новые;
    if (this.isConnected && новые.признаки.some((признак, место) => признак !== прежние[место]))
      this.#нарисоватьПотом();
  }

  /** The list and the timeline are painted first. */
  #нарисоватьПотом = сЗадержкой(30, () => this.isConnected && this.#нарисовать());

  #размер() {
    return { width: this.clientWidth, height: 190 };
  }

  /** A canvas cannot read the style sheet's colours itself. */
  #цвет(имя, класс = "") {
    const проба = this.appendChild(Object.assign(document.createElement("span"), { className: класс }));
    проба.style.color = `var(${имя})`;
    const { color } = getComputedStyle(проба);
    проба.remove();
    return color;
  }

  #нарисовать() {
    const { ряды, отрезок } = this.свои;
    const логарифм = ряды.some((ряд) => ряд.log);
    const линия = { stroke: this.#цвет("--line"), width: 1 };
    const ось = {
      stroke: this.#цвет("--soft"),
      grid: линия,
      ticks: { show: false },
      font: "11px system-ui, sans-serif",
    };
    const или = (как) => (_, значение) => (значение === null ? "–" : как(значение));
    const [времена, ...значения] = выровнять(ряды);
    const вШкалу = (значение) =>
      логарифм && значение !== null ? Math.sign(значение) * Math.log10(1 + Math.abs(значение)) : значение;
    const изШкалы = (значение) =>
      логарифм ? Math.sign(значение) * (10 ** Math.abs(значение) - 1) : значение;
    const деление = (значение) =>
      число(логарифм && значение ? Math.sign(значение) * 10 ** Math.abs(значение) : значение);
    const настройки = {
      ...this.#размер(),
      padding: [8, 16, 0, 0],
      cursor: { sync: { key: "plan" }, drag: { x: false }, y: false },
      scales: { x: { time: false, range: отрезок } },
      axes: [
        {
          ...ось,
          size: 26,
          space: 90,
          incrs: ШАГИ_ВРЕМЕНИ,
          values: (_, деления) => деления.map((время) => срок(время)),
        },
        {
          ...ось,
          size: 56,
          incrs: логарифм ? [1, 2, 3, 6, 12, 30, 60, 150] : undefined,
          values: (_, деления) => деления.map(деление),
        },
      ],
      series: [
        { label: слово("plan.time"), value: или(срок) },
        ...ряды.map(({ label, цвет, эталон }) => ({
          label: эталон ? слово("plan.pinned_line", label) : label,
          stroke: this.#цвет("--c", "c" + цвет),
          width: эталон ? 1 : 1.75,
          dash: эталон ? [5, 4] : [],
          points: { show: false },
          value: или((значение) => число(изШкалы(значение))),
        })),
      ],
    };
    this.график?.destroy();
    this.график = new uPlot(настройки, [времена, ...значения.map((ряд) => ряд.map(вШкалу))], this);
  }
}

customElements.define("avt-chart", График);

export function графики(план, отрезок) {
  const { игра } = план;
  const [вид, видЭталона] = [план.вид.charts, план.видЭталона?.charts];
  if (!вид) return nothing;
  const все = [...new Map([...вид.stocks, ...вид.income].map((ряд) => [ряд.name, ряд.label]))];
  const главные = все.filter(
    ([имя]) =>
      вид.income.some((ряд) => ряд.name === имя) || (!вид.income.length && игра.currencies.includes(имя)),
  );
  const видные = план.видные ?? (главные.length ? главные : все).slice(0, 4).map(([имя]) => имя);
  const цвет = (имя) => игра.quantities.indexOf(имя) % 10;
  const флажок = ([имя, надпись]) => {
    const переключить = ({ target }) => {
      план.видные = target.checked ? [...видные, имя] : видные.filter((оно) => оно !== имя);
      обновить();
    };
    return html`<label class="chip c${цвет(имя)}"
      ><input
        type="checkbox"
        .checked=${live(видные.includes(имя))}
        @change=${переключить}
      />${надпись}</label
    >`;
  };
  const график = (что, заголовок) => {
    const из = (откуда, эталон) =>
      (откуда?.[что] ?? [])
        .filter((ряд) => видные.includes(ряд.name))
        .map((ряд) => ({ ...ряд, цвет: цвет(ряд.name), эталон }));
    const ряды = [...из(вид, false), ...из(видЭталона, true)];
    const признаки = [вид, видЭталона, видные.join(), document.documentElement.dataset.theme];
    return ряды.length
      ? html`<h3>${заголовок}</h3>
          <avt-chart role="img" aria-label=${заголовок} .данные=${{ ряды, отрезок, признаки }}></avt-chart>`
      : nothing;
  };
  return html`${график("stocks", слово("plan.stocks"))}${график("income", слово("plan.income", вид.period))}
    <div class="tools lines" role="group" aria-label=${слово("plan.lines")}>${все.map(флажок)}</div>`;
}
