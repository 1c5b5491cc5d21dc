// The page's frame: the file, the screens, the language and the theme.
import { экранБаланса } from "./balance.js";
import { Документ, несохранённые } from "./document.js";
import { экранИгры } from "./game.js";
import { html, live, nothing, render } from "./libraries.js";
import { библиотека } from "./library.js";
import { замечания, кнопка, пусто } from "./parts.js";
import { экранПлана } from "./plan.js";
import { ошибкиИз, спросить } from "./server.js";
import { адрес, вспомнить, запомнить, обновить, общее, рисоватьТак, слово } from "./state.js";
import { экранИсследования } from "./study.js";

const ЭКРАНЫ = new Map([
  ["game", экранИгры],
  ["plan", экранПлана],
  ["study", экранИсследования],
  ["balance", экранБаланса],
]);
const корень = document.documentElement;
const тёмнаяСистема = matchMedia("(prefers-color-scheme: dark)");
const документы = new Map();
let ошибки = null;
let переходов = 0;

/** Shows what the address names, as the folder holds it now. */
async function перейти() {
  const свой = ++переходов;
  try {
    const [экран, файл = "", строка] = location.hash.slice(1).split("/").map(decodeURIComponent);
    const папка = await спросить("folder");
    общее.папка = папка;
    const есть = (имя) => папка.files.find((он) => он.name === имя);
    const имя =
      файл ||
      (есть(вспомнить("last", "")) ?? папка.files.find((он) => он.kind === "game") ?? папка.files[0])?.name;
    if (документы.has(имя)) await документы.get(имя).перечитать();
    else if (имя) документы.set(имя, await Документ.открыть(имя));
    if (свой !== переходов) return;
    общее.документ = документы.get(имя);
    общее.экран = !имя || экран === "library" ? "library" : ЭКРАНЫ.has(экран) ? экран : "game";
    if (строка) Object.assign(общее.документ, { строка: Number(строка), сетками: false });
    history.replaceState(null, "", адрес(общее.экран));
    запомнить("last", "", имя ?? null);
    ошибки = null;
    ЭКРАНЫ.get(общее.экран)?.войти(общее.документ);
  } catch (сбой) {
    if (свой === переходов) ошибки = ошибкиИз(сбой);
  }
  обновить();
}

async function заговорить(lang) {
  const ответ = await спросить("words", { lang });
  общее.надписи = ответ.words;
  корень.lang = общее.язык = ответ.lang;
  await перейти();
}

function сменитьЯзык() {
  const язык = общее.язык === "ru" ? "en" : "ru";
  запомнить("lang", undefined, язык);
  заговорить(язык).catch(перейти);
}

function окрасить(тема = вспомнить("theme")) {
  корень.dataset.theme = тема ?? (тёмнаяСистема.matches ? "dark" : "light");
  обновить();
}

function сменитьТему() {
  const тема = корень.dataset.theme === "dark" ? "light" : "dark";
  // Choosing the system's own theme goes back to following the system.
  запомнить("theme", undefined, (тема === "dark") === тёмнаяСистема.matches ? null : тема);
  окрасить(тема);
}

function выборФайла() {
  const { папка, документ, экран } = общее;
  const черновики = несохранённые();
  const открыть = ({ target }) => {
    const таблица = !["game", "study"].includes(папка.files.find((он) => он.name === target.value).kind);
    location.hash = адрес(таблица || !ЭКРАНЫ.has(экран) ? "game" : экран, target.value);
  };
  const пункт = ({ name }) =>
    html`<option value=${name} .selected=${live(name === документ?.имя)}>
      ${name}${черновики.includes(name) ? " •" : ""}
    </option>`;
  return html`<select name="file" aria-label=${слово("file")} @change=${открыть}>
      ${папка.files.map(пункт)}
    </select>
    <a class="button" href=${адрес("library")}>${слово("new")}</a>`;
}

function содержимое() {
  const { экран, документ } = общее;
  if (ошибки && !документ)
    return пусто(
      "failed",
      html`${замечания(ошибки)}<a class="button" href="#game/">${слово("failed.back")}</a>`,
    );
  if (!общее.папка) return nothing;
  return html`${замечания(ошибки)}${экран === "library" ? библиотека() : документ ? ЭКРАНЫ.get(экран).вид(документ) : nothing}`;
}

function страница() {
  const { папка, документ } = общее;
  const вкладка = (имя) =>
    html`<a href=${адрес(имя)} data-screen=${имя} aria-current=${имя === общее.экран ? "page" : nothing}
      >${слово("screen." + имя)}</a
    >`;
  document.title = документ ? `${документ.изменён ? "• " : ""}${документ.имя} · avt` : "avt";
  return html`<header class="top">
      <h1>avt</h1>
      <div class="file">${папка?.files.length ? выборФайла() : nothing}</div>
      <nav>${документ ? [...ЭКРАНЫ.keys()].map(вкладка) : nothing}</nav>
      <div class="settings">
        ${кнопка("language", сменитьЯзык)}
        <button
          class="icon theme"
          data-do="theme"
          aria-label=${слово("theme")}
          title=${слово("theme")}
          aria-pressed=${корень.dataset.theme === "dark"}
          @click=${сменитьТему}
        ></button>
      </div>
    </header>
    <main>${содержимое()}</main>`;
}

рисоватьТак(() => общее.язык && render(страница(), document.body));
окрасить();
тёмнаяСистема.addEventListener("change", () => окрасить());
addEventListener("hashchange", перейти);
// The user may have been in another editor.
addEventListener("focus", () => общее.язык && перейти());
addEventListener(
  "beforeunload",
  (событие) => [...документы.values()].some((он) => он.невместился) && событие.preventDefault(),
);
addEventListener("keydown", (событие) => {
  if (событие.code !== "KeyS" || !(событие.ctrlKey || событие.metaKey)) return;
  событие.preventDefault();
  общее.документ?.сохранить().then(перейти);
});
заговорить(вспомнить("lang") ?? "");
