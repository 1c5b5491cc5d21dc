// A game's plan on the page: the list of orders, its history, and the server's timing of it.
import { скачать } from "./parts.js";
import { прежнийВопрос } from "./question.js";
import { Работа } from "./server.js";
import { вспомнить, запомнить, обновить, сЗадержкой } from "./state.js";

const ГЛУБИНА_ОТМЕНЫ = 200;
let последнийНомер = 0;

/** A row keeps its number through every edit, and so keeps its element and the focus. */
export const заказ = ({ action, units }) => ({ action, units, номер: ++последнийНомер });

const дляСервера = (заказы) => заказы.map(({ action, units }) => ({ action, units }));

/** A list's timing, together with its charts. */
export async function целиком(работа, запрос) {
  let вид;
  const charts = await работа.запустить("time", запрос, (список) => (вид = список));
  return charts && { ...вид, charts };
}

export class План {
  поиск = new Работа();
  расчёт = new Работа();
  эталонный = new Работа();
  прочее = new Работа();
  прошлое = [];
  будущее = [];
  /** The last timing, and its rows by the orders' numbers. */
  вид = null;
  строки = new Map();
  видЭталона = null;

  constructor(файл) {
    const { заказы = [], отмечено = 0, начало = null, эталон = null } = вспомнить("plan", файл) ?? {};
    this.файл = файл;
    this.вопрос = прежнийВопрос("plan", файл);
    // `начало` is a saved world with the player's real stocks, or null for the game's own start.
    this.список = { заказы: заказы.map(заказ), отмечено, начало };
    this.эталон = эталон;
  }

  войти(файлыИзменились, языкИзменился) {
    if ((файлыИзменились || языкИзменился) && !this.поиск.идёт) this.#пересчитатьВсё();
  }

  уйти() {
    this.поиск.отменить();
  }

  запрос({ заказы, начало } = this.список) {
    return {
      file: this.файл,
      ask: this.вопрос,
      orders: дляСервера(заказы),
      save: начало?.save,
      set: начало?.set,
    };
  }

  вопросИзменён = (толькоЛимит) => {
    this.#запомнить();
    if (!толькоЛимит) this.#пересчитатьПотом();
  };

  #пересчитатьПотом = сЗадержкой(400, () => this.поиск.идёт || this.#пересчитатьВсё());

  #пересчитатьВсё() {
    this.поиск.ошибки = null;
    this.#расставить();
    this.#расставитьЭталон();
  }

  /** Any change that can be undone. */
  изменить(перемена) {
    this.#вИсторию();
    this.список = { ...this.список, ...перемена };
    this.#расставить();
  }

  отметить(отмечено) {
    this.список = { ...this.список, отмечено };
    this.#запомнить();
  }

  отменить = () => this.#вернуть(this.прошлое, this.будущее);
  повторить = () => this.#вернуть(this.будущее, this.прошлое);

  #вернуть(откуда, куда) {
    if (!откуда.length || this.поиск.идёт) return;
    куда.push(this.список);
    this.список = откуда.pop();
    this.#расставить();
  }

  #вИсторию() {
    this.прошлое = [...this.прошлое.slice(1 - ГЛУБИНА_ОТМЕНЫ), this.список];
    this.будущее = [];
  }

  #запомнить() {
    const { вопрос, список, эталон } = this;
    запомнить("plan", this.файл, { вопрос, эталон, ...список, заказы: дляСервера(список.заказы) });
    обновить();
  }

  async #расставить() {
    const { заказы, начало } = this.список;
    this.#запомнить();
    if (!заказы.length && !начало) {
      this.расчёт.отменить();
      this.расчёт.ошибки = this.вид = null;
      return;
    }
    // The old charts stay until the new ones come.
    const показать = (вид) => this.#показать({ ...вид, charts: this.вид?.charts }, заказы);
    const графики = await this.расчёт.запустить("time", this.запрос(), показать);
    if (графики) this.вид.charts = графики;
    else if (this.расчёт.ошибки && !this.расчёт.идёт) this.#показать(null, []);
  }

  #показать(вид, заказы) {
    this.вид = вид;
    this.строки = new Map(заказы.map(({ номер }, место) => [номер, вид.orders[место]]));
    обновить();
  }

  /** A plan from the server replaces the list. */
  #принять(вид, начало) {
    this.список = { заказы: вид.orders.map(заказ), отмечено: 0, начало };
    this.расчёт.ошибки = null;
    this.#показать(вид, this.список.заказы);
    this.#запомнить();
  }

  /** The whole search is one step of the history. */
  async искать({ отСвоего = false, начало = this.список.начало } = {}) {
    const прежний = this.список;
    const принять = (вид) => {
      if (this.список === прежний) this.#вИсторию();
      this.#принять(вид, начало);
    };
    const { orders, ...запрос } = this.запрос({ ...прежний, начало });
    this.расчёт.отменить();
    this.безПлана = null;
    this.#расставитьЭталон();
    const итог = await this.поиск.запустить("optimize", отСвоего ? { ...запрос, orders } : запрос, принять);
    if (итог?.orders) принять(итог);
    else if (итог) {
      this.безПлана = итог;
      this.#расставить();
    }
  }

  /** Reads a typed list or a plan file. Returns whether it could. */
  async вставить(list) {
    const вид = await целиком(this.прочее, { ...this.запрос(), list });
    if (вид) {
      this.#вИсторию();
      this.#принять(вид, this.список.начало);
    }
    return Boolean(вид);
  }

  закрепить(эталон) {
    this.эталон = эталон && { заказы: дляСервера(эталон.заказы), начало: эталон.начало };
    this.#запомнить();
    this.#расставитьЭталон();
  }

  async #расставитьЭталон() {
    this.эталонный.отменить();
    this.видЭталона = null;
    const вид = this.эталон && (await целиком(this.эталонный, this.запрос(this.эталон)));
    if (вид) this.видЭталона = вид;
  }

  async скачать(name) {
    if (name === "now.json") return скачать(name, this.список.начало.save);
    if (name === "plan.txt") return скачать(name, this.списком());
    const итог = await this.прочее.спросить("export", { ...this.запрос(), name });
    if (итог) скачать(name, итог.text);
  }

  списком() {
    return this.список.заказы
      .map(({ action, units }) => (units === "1" ? action : `${action} x ${units}`) + "\n")
      .join("");
  }
}
