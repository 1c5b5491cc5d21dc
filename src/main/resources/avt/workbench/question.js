// The form of a goal and the player's hours. Its fields are named as the flags are.
import { html, live, nothing } from "./libraries.js";
import { варианты, поле } from "./parts.js";
import { вспомнить, слово } from "./state.js";

const ЧАСЫ = { "check-in": "6h", sleep: "23:00-07:00", stay: "15m" };

/** A screen's own question, or else the plan's. */
export const прежнийВопрос = (экран, файл) =>
  вспомнить(экран, файл)?.вопрос ?? {
    ...(вспомнить("plan", файл)?.вопрос ?? { until: "" }),
    "time-limit": "",
  };

export const цель = (вопрос) => (вопрос.until ?? вопрос.maximize).trim();

/** The questions that a file's comments suggest, as `avt optimize` commands. */
function предложенные(текст) {
  return [...текст.matchAll(/^#.*\bavt optimize \S+ (--.*)/gm)]
    .map(([, флаги]) => {
      const пары = [...флаги.matchAll(/--([a-z-]+)[ =](?:'([^']*)'|"([^"]*)"|(\S+))/g)];
      return Object.fromEntries(пары.map(([, имя, ...значения]) => [имя, значения.join("")]));
    })
    .filter((вопрос) => "until" in вопрос !== "maximize" in вопрос)
    .filter((вопрос) =>
      Object.keys(вопрос).every((имя) => имя in ЧАСЫ || ["until", "maximize", "horizon"].includes(имя)),
    );
}

export function часыИгрока(вопрос, изменён) {
  const заданы = Object.keys(ЧАСЫ).filter((имя) => вопрос[имя]?.trim());
  const сводка = заданы.map((имя) => `${слово("ask." + имя).toLowerCase()} ${вопрос[имя]}`).join(", ");
  return html`<details class="hours">
    <summary>${слово("ask.hours")}: <span>${сводка || слово("ask.always")}</span></summary>
    <div class="fields">
      ${Object.entries(ЧАСЫ).map(([имя, пример]) => поле(слово("ask." + имя), вопрос, имя, изменён, { пример }))}
    </div>
  </details>`;
}

export function формаВопроса({ вопрос, игра }, документ, изменён, кнопки) {
  const вид = "maximize" in вопрос ? "maximize" : "until";
  const заменить = (новый) => {
    for (const имя of Object.keys(вопрос)) if (имя !== "time-limit") delete вопрос[имя];
    Object.assign(вопрос, новый);
    изменён();
  };
  const сменить = ({ target }) => {
    const { until, maximize, ...прочее } = вопрос;
    заменить({ ...прочее, [target.value]: "" });
  };
  const сЛимитом = ({ target }) => {
    вопрос["time-limit"] = target.value;
    изменён(true);
  };
  const пример = вид === "until" ? `${игра.quantities[0]} >= 1000` : игра.quantities[0];
  const подсказка = (готовый) =>
    html`<button type="button" class="chip" @click=${() => заменить(готовый)}>
      ${слово("until" in готовый ? "ask.until" : "ask.maximize")}: ${Object.values(готовый).join(" · ")}
    </button>`;
  const подсказки = цель(вопрос) ? [] : предложенные(документ.текст);
  return html`<div class="fields">
      <label class="field"
        ><span>${слово("ask.goal")}</span>
        <select name="goal" @change=${сменить}>
          ${["until", "maximize"].map((он) => html`<option value=${он} .selected=${live(он === вид)}>${слово("ask." + он)}</option>`)}
        </select>
      </label>
      ${поле(слово(`ask.${вид}.what`), вопрос, вид, изменён, { пример, список: "quantities", класс: "grow formula" })}
      ${варианты("quantities", игра.quantities)}
      ${поле(слово(`ask.${вид}.when`), вопрос, "horizon", изменён, { пример: вид === "until" ? "" : "2h" })}
      <label class="field"
        ><span>${слово("ask.limit")}</span>
        <select name="time-limit" @change=${сЛимитом}>
          ${["", "2s", "5s", "1m", "5m"].map((он) => html`<option value=${он} .selected=${live(он === (вопрос["time-limit"] ?? ""))}>${он || слово("ask.usual")}</option>`)}
        </select>
      </label>
      ${кнопки}
    </div>
    ${подсказки.length ? html`<div class="tools">${подсказки.map(подсказка)}</div>` : nothing}
    ${часыИгрока(вопрос, изменён)}`;
}
