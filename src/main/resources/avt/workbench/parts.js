// Pieces that several screens use.
import { html, live, nothing } from "./libraries.js";
import { адрес, общее, слово } from "./state.js";

export const кнопка = (ключ, нажата, { главная = false, выключена = false } = {}) =>
  html`<button
    type="button"
    data-do=${ключ}
    class=${главная ? "primary" : ""}
    ?disabled=${выключена}
    @click=${нажата}
  >
    ${слово(ключ)}
  </button>`;

/** A text field over one key of an object. */
export function поле(надпись, объект, ключ, изменено, { пример = "", список = nothing, класс = "" } = {}) {
  const ввод = (событие) => {
    объект[ключ] = событие.target.value;
    изменено();
  };
  return html`<label class="field ${класс}"
    ><span>${надпись}</span
    ><input
      name=${ключ}
      .value=${live(объект[ключ] ?? "")}
      placeholder=${пример}
      list=${список}
      spellcheck="false"
      autocomplete="off"
      autocapitalize="off"
      @input=${ввод}
  /></label>`;
}

export const варианты = (имя, значения) =>
  html`<datalist id=${имя}>
    ${значения.map((значение) => html`<option value=${значение}></option>`)}
  </datalist>`;

export const безОтправки = (работа) => (событие) => {
  событие.preventDefault();
  работа(событие);
};

/** Messages set names and formulas in backticks. */
export const сКодом = (текст) =>
  текст.split(/`([^`]*)`/).map((часть, номер) => (номер % 2 ? html`<code>${часть}</code>` : часть));

/** A mistake in a file of the folder links to its line. */
function место({ file, line }) {
  if (!file) return nothing;
  const текст = line ? `${file}:${line}` : file;
  return общее.папка?.files.some((файл) => файл.name === file)
    ? html`<a href="${адрес("game", file)}/${line}">${текст}</a> `
    : html`<b>${текст}:</b> `;
}

export function замечания(список, вид = "bad") {
  if (!список?.length) return nothing;
  const строка = (оно) =>
    html`<li>
      ${место(оно)}${сКодом(оно.text)}${оно.advice ? html`<small>${сКодом(оно.advice)}</small>` : nothing}
    </li>`;
  return html`<ul class="notice ${вид}" role=${вид === "bad" ? "alert" : nothing}>
    ${список.map(строка)}
  </ul>`;
}

export const пусто = (ключ, действия = nothing) =>
  html`<div class="card empty">
    <h2>${слово(ключ)}</h2>
    <p>${сКодом(слово(ключ + ".next"))}</p>
    ${действия}
  </div>`;

export function прогресс(работа, ключ, нажата) {
  if (!работа.идёт) return nothing;
  const { share, text, остановка } = работа.ход;
  return html`<div class="working">
    <progress aria-label=${слово("working")} value=${share ?? nothing}></progress>
    <span>${остановка ? слово("stopping") : (text ?? слово("working"))}</span>
    ${кнопка(остановка ? "cancel" : ключ, нажата)}
  </div>`;
}

export function команда(текст, пояснение = "") {
  if (!текст) return nothing;
  const скопировать = async ({ target }) => {
    await navigator.clipboard.writeText(текст);
    target.dataset.said = слово("copied");
    setTimeout(() => delete target.dataset.said, 1500);
  };
  return html`<div class="command">
    <small>${слово("command")} ${пояснение}</small><code>${текст}</code>${кнопка("copy", скопировать)}
  </div>`;
}

export function скачать(имя, текст) {
  const ссылка = Object.assign(document.createElement("a"), {
    download: имя,
    href: URL.createObjectURL(new Blob([текст])),
  });
  ссылка.click();
  setTimeout(() => URL.revokeObjectURL(ссылка.href), 60_000);
}

/** A modal dialog, open while `открыт` is. */
export const окно = (ключ, открыт, закрыть, содержимое) =>
  открыт
    ? html`<avt-modal
        ><dialog aria-label=${слово(ключ)} @close=${закрыть}>
          <h2>${слово(ключ)}</h2>
          ${содержимое()}
        </dialog></avt-modal
      >`
    : nothing;

customElements.define(
  "avt-modal",
  class extends HTMLElement {
    connectedCallback() {
      this.прежний = document.activeElement;
      this.firstElementChild.showModal();
    }

    disconnectedCallback() {
      this.прежний?.focus();
    }
  },
);
