// Calls to the server. A failure is thrown as a list of mistakes.
import { общее, обновить, слово } from "./state.js";

export class Отказ extends Error {
  constructor(ошибки, статус) {
    super(ошибки[0].text);
    this.ошибки = ошибки;
    this.статус = статус;
  }
}

export const ошибкиИз = (сбой) => сбой.ошибки ?? [{ text: слово("offline") }];

async function отправить(путь, тело, signal) {
  const body = JSON.stringify({ lang: общее.язык, ...тело });
  const ответ = await fetch("api/" + путь, { method: "POST", body, signal });
  if (ответ.ok) return ответ;
  const данные = ответ.headers.get("Content-Type").includes("json");
  throw new Отказ(данные ? (await ответ.json()).error : [{ text: await ответ.text() }], ответ.status);
}

export const спросить = async (путь, тело = {}, signal) => (await отправить(путь, тело, signal)).json();

async function* события(ответ) {
  const поток = ответ.body.pipeThrough(new TextDecoderStream()).getReader();
  let остаток = "";
  for (let кусок = await поток.read(); !кусок.done; кусок = await поток.read()) {
    const строки = (остаток + кусок.value).split("\n");
    остаток = строки.pop();
    yield* строки.map((строка) => JSON.parse(строка));
  }
}

/** One line of work, where a new request replaces the last. Each resolves to null if it fails. */
export class Работа {
  идёт = false;
  ошибки = null;
  ход = {};
  #отмена = null;
  #номер = null;

  спросить(путь, тело) {
    return this.#вести((сигнал) => спросить(путь, тело, сигнал));
  }

  /** Work that streams: it may send plans before its result. */
  запустить(путь, тело, приПлане = () => {}) {
    return this.#вести(async (сигнал) => {
      for await (const событие of события(await отправить(путь, тело, сигнал))) {
        if (событие.error) throw new Отказ(событие.error);
        if (событие.result) return событие.result;
        this.#номер = событие.job ?? this.#номер;
        this.ход = { ...this.ход, ...событие };
        if (событие.best) приПлане(событие.best);
        обновить();
      }
      throw new Error("the stream ended early");
    });
  }

  /** Asks for the best answer so far. A second call gives up on it. */
  остановить() {
    if (!this.#номер || this.ход.остановка) return this.отменить();
    this.ход = { ...this.ход, остановка: true };
    спросить("stop", { job: this.#номер }).catch(() => this.отменить());
    обновить();
  }

  /** The server stops its work when the connection goes. */
  отменить() {
    this.#отмена?.abort();
    this.идёт = false;
    обновить();
  }

  async #вести(работа) {
    this.отменить();
    const { signal } = (this.#отмена = new AbortController());
    this.идёт = true;
    this.ход = {};
    this.#номер = null;
    let итог = null;
    let ошибки = null;
    try {
      итог = await работа(signal);
    } catch (сбой) {
      ошибки = ошибкиИз(сбой);
    }
    if (signal.aborted) return null;
    this.идёт = false;
    this.ошибки = ошибки;
    // The caller takes the result first.
    setTimeout(обновить);
    return итог;
  }
}
