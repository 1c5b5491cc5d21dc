// The list of orders: dragging, the keyboard, adding and ticking off.
import { Sortable, guard, html, live, nothing, repeat } from "./libraries.js";
import { безОтправки, кнопка, сКодом } from "./parts.js";
import { заказ } from "./plan-state.js";
import { обновить, слово } from "./state.js";

const СТРОК_ЗА_РАЗ = 500;
let показано = СТРОК_ЗА_РАЗ;

const рукоятка = (номер) => document.querySelector(`[data-order="${номер}"] .grip`);

/** Marks an order in the list and on the timeline. A new order goes in after it. */
export function выбрать(план, номер, сФокусом = false) {
  план.выбран = номер;
  обновить();
  if (сФокусом) queueMicrotask(() => рукоятка(номер)?.focus());
}

function переставить(план, откуда, куда) {
  const { заказы } = план.список;
  if (откуда === куда || !заказы[куда]) return;
  план.изменить({ заказы: заказы.toSpliced(откуда, 1).toSpliced(куда, 0, заказы[откуда]) });
  выбрать(план, заказы[откуда].номер, true);
}

function удалить(план, место) {
  const { заказы, отмечено } = план.список;
  план.изменить({ заказы: заказы.toSpliced(место, 1), отмечено: место < отмечено ? отмечено - 1 : отмечено });
  выбрать(план, (заказы[место + 1] ?? заказы[место - 1])?.номер, true);
}

function добавить(план, action) {
  const { заказы } = план.список;
  const новый = заказ({ action, units: "1" });
  const место = заказы.findIndex(({ номер }) => номер === план.выбран) + 1 || заказы.length;
  план.изменить({ заказы: заказы.toSpliced(место, 0, новый) });
  выбрать(план, новый.номер);
  queueMicrotask(() => рукоятка(новый.номер)?.scrollIntoView({ block: "nearest" }));
}

function клавиша(план, место, событие) {
  const сдвиг = { ArrowUp: -1, ArrowDown: 1 }[событие.key];
  if (!сдвиг && событие.key !== "Delete") return;
  событие.preventDefault();
  if (!сдвиг) удалить(план, место);
  else if (событие.altKey || событие.shiftKey) переставить(план, место, место + сдвиг);
  else выбрать(план, (план.список.заказы[место + сдвиг] ?? план.список.заказы[место]).номер, true);
}

function пояснение({ state, reasons, cost, waited }) {
  if (state === "illegal") return слово("order.illegal", reasons.join("; "));
  if (state && state !== "placed") return слово("order." + state);
  return [cost, waited && слово("order.waited", waited)].filter(Boolean).join(" · ");
}

function строка(план, надписи, текущий, свой, место) {
  const { отмечено } = план.список;
  const срок = план.строки.get(свой.номер) ?? {};
  const имя = срок.name ?? надписи.get(свой.action) ?? свой.action;
  const сЧислом = ({ target }) =>
    /^[1-9]\d*$/.test(target.value.trim())
      ? план.изменить({ заказы: план.список.заказы.with(место, { ...свой, units: target.value.trim() }) })
      : (target.value = свой.units);
  // Tab stops at one row only; the arrows go to the others.
  const вход = свой === текущий ? 0 : -1;
  return html`<li
    data-order=${свой.номер}
    data-state=${срок.state ?? ""}
    class="${свой.номер === план.выбран ? "chosen" : ""} ${место < отмечено ? "ticked" : ""}"
    @focusin=${() => выбрать(план, свой.номер)}
    @pointerdown=${() => выбрать(план, свой.номер)}
  >
    <button
      class="icon grip"
      tabindex=${вход}
      aria-label=${слово("order.move", место + 1, имя)}
      @keydown=${(событие) => клавиша(план, место, событие)}
    ></button>
    <input
      type="checkbox"
      tabindex=${вход}
      aria-label=${слово("order.tick", имя)}
      .checked=${live(место < отмечено)}
      @change=${({ target }) => план.отметить(target.checked ? место + 1 : место)}
    />
    <time>${срок.clock ?? "–"}</time>
    <div><b>${имя}</b><small>${сКодом(пояснение(срок))}</small></div>
    <input
      class="units"
      tabindex=${вход}
      inputmode="numeric"
      aria-label=${слово("order.units", имя)}
      .value=${свой.units}
      @change=${сЧислом}
    />
    <button
      class="icon delete"
      tabindex=${вход}
      aria-label=${слово("order.delete", имя)}
      @click=${() => удалить(план, место)}
    >
      ×
    </button>
  </li>`;
}

export function списокЗаказов(план) {
  const { заказы } = план.список;
  const действия = [...план.игра.actions, { name: "wait", label: слово("order.wait") }];
  const надписи = new Map(действия.map(({ name, label }) => [name, label]));
  const видные = заказы.slice(0, показано);
  const текущий = видные.find(({ номер }) => номер === план.выбран) ?? видные[0];
  const ширина = Math.max(2, ...видные.map(({ номер }) => план.строки.get(номер)?.clock?.length ?? 0));
  const ещё = () => {
    показано += СТРОК_ЗА_РАЗ;
    обновить();
  };
  return html`<fieldset ?disabled=${план.поиск.идёт}>
    <avt-sortable .переставить=${(откуда, куда) => переставить(план, откуда, куда)}>
      <ol
        class="orders"
        aria-busy=${план.расчёт.идёт && !план.расчёт.ход.best}
        style="--clock:${ширина}ch"
        aria-label=${слово("plan.orders")}
      >
        ${repeat(
          видные,
          (он) => он.номер,
          (он, место) =>
            guard(
              [
                он,
                место,
                план.строки,
                он === текущий,
                он.номер === план.выбран,
                место < план.список.отмечено,
              ],
              () => строка(план, надписи, текущий, он, место),
            ),
        )}
      </ol>
    </avt-sortable>
    ${заказы.length > показано ? кнопка("more", ещё) : nothing}
    <form class="tools" @submit=${безОтправки(({ target }) => добавить(план, target.elements.order.value))}>
      <select name="order" class="grow" aria-label=${слово("order.action")}>
        ${действия.map(({ name, label }) => html`<option value=${name}>${label}</option>`)}
      </select>
      <button data-do="order.add">${слово("order.add")}</button>
    </form>
    ${заказы.length ? html`<small>${слово("order.keys")}</small>` : nothing}
  </fieldset>`;
}

customElements.define(
  "avt-sortable",
  class extends HTMLElement {
    connectedCallback() {
      let сосед;
      this.сортировка = Sortable.create(this.firstElementChild, {
        handle: ".grip:enabled",
        animation: 120,
        forceFallback: true,
        fallbackOnBody: false,
        onChoose: ({ item }) => (сосед = item.nextSibling),
        onEnd: ({ item, oldIndex, newIndex }) => {
          // The template owns the elements' order, so the library's own move is taken back.
          сосед.before(item);
          this.переставить(oldIndex, newIndex);
        },
      });
    }

    disconnectedCallback() {
      this.сортировка.destroy();
    }
  },
);
