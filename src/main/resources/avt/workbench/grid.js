// A table as a grid. An edit changes only that cell's own text in the file.
import { html, live, nothing } from "./libraries.js";
import { кнопка } from "./parts.js";
import { обновить, слово } from "./state.js";

const РЯДОВ_ЗА_РАЗ = 100;
let показано = РЯДОВ_ЗА_РАЗ;

const наМесте = (строки, [, строка, столбец, запись]) =>
  строки[строка - 1]?.startsWith(запись, столбец - 1) ?? false;

/** Runs an edit on the file's lines. It says whether it has kept the cells' places true. */
function править(документ, номер, правка) {
  const { итог } = документ;
  if (итог.текст !== документ.текст) return;
  const строки = документ.текст.split("\n");
  const местаВерны = правка(строки, итог.tables[номер]) === true;
  документ.править(строки.join("\n"));
  if (местаВерны) итог.текст = документ.текст;
}

const вКлетку =
  (ряд, колонка, значение) =>
  (строки, { rows, separator }) => {
    const [, строка, столбец, запись] = rows[ряд][колонка];
    const новая =
      значение.includes(separator) || значение.includes('"')
        ? `"${значение.replaceAll('"', '""')}"`
        : значение;
    const прежняя = строки[строка - 1];
    строки[строка - 1] = прежняя.slice(0, столбец - 1) + новая + прежняя.slice(столбец - 1 + запись.length);
    rows[ряд][колонка] = [значение, строка, столбец, новая];
    for (const правее of rows[ряд].slice(колонка + 1)) правее[2] += новая.length - запись.length;
    return true;
  };

const повторитьПоследний = (строки, { rows }) => {
  const строка = rows.at(-1)[0][1];
  строки.splice(строка, 0, строки[строка - 1]);
};

const безРяда =
  (ряд) =>
  (строки, { rows }) =>
    строки.splice(rows[ряд][0][1] - 1, 1);

/** Enter and the arrows go up and down a column, as in a spreadsheet. */
function шагнуть({ key, target }) {
  const ряд = target.closest("tr");
  const сосед = {
    Enter: ряд.nextElementSibling,
    ArrowDown: ряд.nextElementSibling,
    ArrowUp: ряд.previousElementSibling,
  }[key];
  сосед?.cells[target.parentElement.cellIndex]?.querySelector("input")?.select();
}

export function сетка(документ, таблица, номер) {
  const строки = документ.итог.текст.split("\n");
  const { rows } = таблица;
  const самый = rows.reduce((один, другой) => (другой.length > один.length ? другой : один), []);
  const колонки = [...самый.keys()].filter((колонка) => rows.some((ряд) => ряд[колонка]?.[0]));
  const ширины = колонки.map(
    (колонка) => Math.min(32, Math.max(4, ...rows.map((ряд) => ряд[колонка]?.[0].length ?? 0))) + 3,
  );
  const ошибки = документ.здесь("mistakes");
  const правится = (ряд) => ряд.every((клетка) => наМесте(строки, клетка));

  const клетка = (ряд, место) => (колонка, столбик) => {
    const [значение = "", строка, столбец] = ряд[колонка] ?? [];
    const ошибка = ошибки.find((она) => она.line === строка && (!она.column || она.column === столбец));
    const ввод = ({ target }) => править(документ, номер, вКлетку(место, колонка, target.value.trim()));
    // The cell being typed in keeps what was typed.
    const имя = `${номер}:${место}:${колонка}`;
    const видно = document.activeElement?.name === имя ? document.activeElement.value : значение;
    return html`<td>
      <input
        name=${имя}
        .value=${live(видно)}
        style="min-width:${ширины[столбик]}ch"
        size="1"
        spellcheck="false"
        autocomplete="off"
        aria-label="${rows[0][колонка]?.[0]}, ${место + 1}"
        aria-invalid=${Boolean(ошибка)}
        title=${ошибка?.text ?? nothing}
        ?readonly=${!ряд[колонка] || !правится(ряд)}
        @input=${ввод}
        @keydown=${шагнуть}
      />
    </td>`;
  };
  const удалить = (ряд, место) =>
    место > 0 && правится(ряд)
      ? html`<button
          class="icon"
          aria-label=${слово("grid.delete", место + 1)}
          @click=${() => править(документ, номер, безРяда(место))}
        >
          ×
        </button>`
      : nothing;
  const ещё = () => {
    показано += РЯДОВ_ЗА_РАЗ;
    обновить();
  };
  return html`<h3>${таблица.name}</h3>
    <div class="sheet">
      <table>
        ${rows.slice(0, показано).map(
          (ряд, место) =>
            html`<tr>
              ${колонки.map(клетка(ряд, место))}
              <td>${удалить(ряд, место)}</td>
            </tr>`,
        )}
      </table>
    </div>
    <div class="tools">
      ${rows.length > показано ? кнопка("more", ещё) : nothing}
      ${rows.length && правится(rows.at(-1)) ? кнопка("grid.add", () => править(документ, номер, повторитьПоследний)) : nothing}
    </div>`;
}
