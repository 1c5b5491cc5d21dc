// The games to start from.
import { html } from "./libraries.js";
import { замечания, команда } from "./parts.js";
import { Работа } from "./server.js";
import { адрес, общее, слово } from "./state.js";

const создание = new Работа();

async function создать(game) {
  const итог = await создание.спросить("create", { game });
  if (итог) location.hash = адрес("game", итог.name);
}

export function библиотека() {
  const игры = [{ name: "my-game", about: слово("library.starter") }, ...общее.папка.library];
  const игра = ({ name, about }) =>
    html`<button data-game=${name} ?disabled=${создание.идёт} @click=${() => создать(name)}>
      <b>${name}</b><span>${about}</span>
    </button>`;
  return html`<div class="card narrow">
    <h2>${слово(общее.папка.files.length ? "library" : "library.empty")}</h2>
    <p>${слово("library.next", общее.папка.path)}</p>
    ${замечания(создание.ошибки)}
    <div class="library">${игры.map(игра)}</div>
    ${команда("avt init --list")}
  </div>`;
}
