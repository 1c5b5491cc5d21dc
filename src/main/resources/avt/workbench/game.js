// The Game screen: one file as text or as grids, and what is wrong with it.
import "./editor.js";
import { сетка } from "./grid.js";
import { html, nothing } from "./libraries.js";
import { замечания, кнопка, команда } from "./parts.js";
import { адрес, обновить, слово } from "./state.js";

function переключатель(документ, сетки) {
  const вид = (ключ, включает) => {
    const выбрать = () => {
      документ.сетками = включает;
      обновить();
    };
    return html`<button data-do=${ключ} aria-pressed=${сетки === включает} @click=${выбрать}>
      ${слово(ключ)}
    </button>`;
  };
  return html`<div class="switch">${вид("game.text", false)}${вид("game.tables", true)}</div>`;
}

const конфликт = (документ) =>
  html`<div class="notice warn" role="alert">
    <p>${слово("game.conflict", документ.имя)}</p>
    <div class="tools">
      ${кнопка("game.copy", () => документ.сохранитьКопию())}
      ${кнопка("game.reload", () => документ.править(документ.диск.text))}
    </div>
  </div>`;

function проверка({ итог, проверка, диск }) {
  const чисто = итог.summary && !проверка.ошибки;
  return html`<aside class="card" id="check">
    <h2>${слово(чисто ? "game.fine" : итог.mistakes || проверка.ошибки ? "game.mistakes" : "game.check")}</h2>
    ${замечания(проверка.ошибки ?? итог.mistakes)}${замечания(итог.warnings, "warn")}
    ${диск.game ? nothing : html`<p>${слово("game.orphan")}</p>`}
    ${
      чисто
        ? html`<pre>${итог.summary.replace(/,\r?\n +/g, ", ")}</pre>
            <a class="button" href=${адрес("plan")}>${слово("game.to_plan")}</a>`
        : nothing
    }
    ${команда(итог.command)}
  </aside>`;
}

export const экранИгры = {
  войти: (документ) => документ.проверить(),

  вид(документ) {
    const таблицы = документ.итог.tables ?? [];
    const книга = документ.диск.kind === "workbook";
    const сетки = книга || ((документ.сетками ?? документ.таблица) && таблицы.length > 0);
    const состояние = книга
      ? "game.workbook"
      : документ.невместился
        ? "game.no_room"
        : документ.изменён
          ? "game.unsaved"
          : "game.saved";
    return html`<div class="two wide-first">
      <div class="card">
        <div class="tools">
          ${таблицы.length && !книга ? переключатель(документ, сетки) : nothing}
          <span class="status" role="status">${слово(состояние)}</span>
          ${кнопка("game.revert", () => документ.править(документ.диск.text), { выключена: !документ.изменён })}
          ${кнопка("game.save", () => документ.сохранить(), { главная: true, выключена: !документ.изменён })}
        </div>
        ${документ.конфликт ? конфликт(документ) : nothing}${замечания(документ.ошибки)}
        <div ?hidden=${сетки}>
          <avt-editor .документ=${документ}></avt-editor>
          <small tabindex="-1">${слово("editor.keys")}</small>
        </div>
        ${сетки ? таблицы.map((таблица, номер) => сетка(документ, таблица, номер)) : nothing}
      </div>
      ${проверка(документ)}
    </div>`;
  },
};
