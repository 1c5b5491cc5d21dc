// Pasting a list of orders, and going on from the real game.
import { html, nothing } from "./libraries.js";
import { безОтправки, замечания, кнопка, окно, поле, сКодом } from "./parts.js";
import { целиком } from "./plan-state.js";
import { обновить, сЗадержкой, слово } from "./state.js";

let вставка = null;
let отметка = null;

function закрыть(план) {
  вставка = отметка = план.прочее.ошибки = null;
  план.прочее.отменить();
}

/** What went wrong, and the two buttons that end a dialog. */
const низОкна = (план, ключ) =>
  html`${замечания(план.прочее.ошибки)}
    <div class="tools end">
      ${кнопка("cancel", () => закрыть(план))}<button class="primary" data-do=${ключ}>${слово(ключ)}</button>
    </div>`;

export function открытьВставку(план) {
  вставка = { текст: план.списком() };
  обновить();
}

function окноВставки(план) {
  const принять = async ({ target }) => (await план.вставить(target.elements.list.value)) && закрыть(план);
  const изФайла = async ({ target }) => (target.form.elements.list.value = await target.files[0].text());
  return html`<form @submit=${безОтправки(принять)}>
    <p>${сКодом(слово("paste.next", план.игра.actions[0]?.name ?? "wait"))}</p>
    <textarea
      name="list"
      rows="12"
      spellcheck="false"
      aria-label=${слово("plan.paste")}
      .value=${вставка.текст}
    ></textarea>
    <label class="field"
      ><span>${слово("paste.file")}</span><input type="file" accept=".txt,.json,.csv" @change=${изФайла}
    /></label>
    ${низОкна(план, "paste.use")}
  </form>`;
}

/** Asks what the plan expects after the ticked orders. What the player typed stays. */
async function сверить(план) {
  const своя = отметка;
  if (!своя) return;
  const { заказы, отмечено, начало } = план.список;
  const сейчас = своя.now;
  const мир = await план.прочее.спросить("checkpoint", {
    ...план.запрос({ заказы: заказы.slice(0, отмечено), начало }),
    now: сейчас,
  });
  if (мир) Object.assign(своя, { мир, наВремя: сейчас });
}

export function открытьОтметку(план) {
  отметка = { now: "", запасы: {}, потом: сЗадержкой(300, () => сверить(план)) };
  сверить(план);
}

function окноОтметки(план) {
  const своя = отметка;
  const принять = async () => {
    if (своя.наВремя !== своя.now) await сверить(план);
    if (своя.наВремя !== своя.now) return;
    const set = Object.fromEntries(
      Object.entries(своя.запасы)
        .map(([имя, текст]) => [имя, текст.trim()])
        .filter(([, текст]) => текст),
    );
    const начало = { save: своя.мир.save, time: своя.мир.time, set };
    // A mistyped stock is reported here, where it can be put right.
    if (!(await целиком(план.прочее, план.запрос({ заказы: [], начало })))) return;
    закрыть(план);
    план.искать({ начало });
  };
  const валюта = ({ name }) => Number(план.игра.currencies.includes(name));
  const запасы = (своя.мир?.stocks ?? []).toSorted((один, другой) => валюта(другой) - валюта(один));
  return html`<form @submit=${безОтправки(принять)}>
    <p>${слово("replan.next", план.список.отмечено)}</p>
    ${поле(слово("replan.now"), своя, "now", своя.потом, { пример: своя.мир?.time ?? "" })}
    <div class="stocks">
      ${запасы.map(({ name, label, value }) => поле(label, своя.запасы, name, () => {}, { пример: value }))}
    </div>
    ${своя.мир || план.прочее.ошибки ? nothing : html`<progress aria-label=${слово("working")}></progress>`}
    ${низОкна(план, "replan.go")}
  </form>`;
}

export const окна = (план) =>
  html`${окно(
    "plan.paste",
    вставка,
    () => закрыть(план),
    () => окноВставки(план),
  )}
  ${окно(
    "plan.replan",
    отметка,
    () => закрыть(план),
    () => окноОтметки(план),
  )}
  ${вставка || отметка ? nothing : замечания(план.прочее.ошибки)}`;
