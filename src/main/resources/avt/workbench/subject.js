// The saved game that the Plan, Study and Balance screens work on.
import { несохранённые } from "./document.js";
import { html, nothing } from "./libraries.js";
import { замечания, кнопка, пусто } from "./parts.js";
import { Работа } from "./server.js";
import { адрес, слово } from "./state.js";

/**
 * A screen that keeps one state for each game. The state is told when the game's files or the
 * language have changed, and when it goes out of sight.
 */
export function экранНадИгрой(создать, нарисовать) {
  const состояния = new Map();
  const описание = new Работа();
  let нынешнее = null;
  return {
    async войти(документ) {
      const file = документ.диск.game;
      if (нынешнее?.файл !== file) {
        нынешнее?.уйти();
        нынешнее = состояния.get(file);
      }
      const игра = file && (await описание.спросить("describe", { file }));
      if (!игра) return;
      if (!состояния.has(file)) состояния.set(file, создать(file));
      нынешнее = состояния.get(file);
      const прежняя = нынешнее.игра;
      нынешнее.игра = { ...игра, язык: document.documentElement.lang };
      нынешнее.войти(прежняя?.stamp !== игра.stamp, прежняя?.язык !== нынешнее.игра.язык);
    },

    вид(документ) {
      if (!документ.диск.game) return пусто("subject.orphan");
      const черновики = несохранённые();
      const напоминание = черновики.length
        ? html`<div class="notice warn">
            <a href=${адрес("game", черновики[0])}>${слово("subject.unsaved", черновики.join(", "))}</a>
          </div>`
        : nothing;
      if (описание.ошибки) {
        return html`${напоминание}${пусто("subject.broken", html`${замечания(описание.ошибки)}${кнопка("retry", () => this.войти(документ))}`)}`;
      }
      return нынешнее?.файл === документ.диск.game
        ? html`${напоминание}${нарисовать(нынешнее, документ)}`
        : html`<progress aria-label=${слово("working")}></progress>`;
    },
  };
}
