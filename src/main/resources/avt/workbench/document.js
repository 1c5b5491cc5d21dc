// An open file: its text on disk, the unsaved draft over it, and what a check of it found.
import { Работа, ошибкиИз, спросить } from "./server.js";
import { адрес, вспомнить, запомнить, обновить, общее, сЗадержкой } from "./state.js";

const ПАУЗА_ДО_ПРОВЕРКИ = 100;

export const несохранённые = () =>
  (общее.папка?.files ?? []).map((файл) => файл.name).filter((имя) => вспомнить("draft", имя));

export class Документ {
  проверка = new Работа();
  итог = {};
  имена = [];
  ошибки = null;

  /** A draft outlives its file: saving it then writes the file anew. */
  static async открыть(имя) {
    const черновик = вспомнить("draft", имя);
    const диск = await спросить("open", { file: имя }).catch((сбой) => {
      if (сбой.статус !== 404 || !черновик) throw сбой;
      return { kind: черновик.kind, text: "", version: "", game: "" };
    });
    return new Документ(имя, диск, черновик);
  }

  constructor(имя, диск, черновик) {
    this.имя = имя;
    this.диск = диск;
    this.текст = черновик?.text ?? диск.text;
    // The version that the draft was begun from.
    this.основа = this.изменён && диск.version ? черновик.version : диск.version;
    this.#запомнить();
  }

  get изменён() {
    return this.текст !== this.диск.text;
  }

  get конфликт() {
    return this.изменён && this.основа !== this.диск.version;
  }

  get таблица() {
    return ["table", "workbook"].includes(this.диск.kind);
  }

  /** The mistakes or warnings on this file's lines. One in a rule also marks the table's row that it names. */
  здесь(вид) {
    return (this.итог[вид] ?? []).flatMap((оно) => {
      const ряд = parseInt(оно.text.split(`(${this.имя}:`)[1]);
      return [
        оно.file === this.имя && оно.line > 0 && оно,
        ряд > 0 && { ...оно, line: ряд, column: 0 },
      ].filter(Boolean);
    });
  }

  править(текст) {
    if (!this.изменён) this.основа = this.диск.version;
    this.текст = текст;
    this.ошибки = null;
    this.#запомнить();
    this.#проверитьПотом();
  }

  #запомнить() {
    const черновик = { text: this.текст, version: this.основа, kind: this.диск.kind };
    this.невместился = !запомнить("draft", this.имя, this.изменён ? черновик : null) && this.изменён;
    обновить();
  }

  #проверитьПотом = сЗадержкой(ПАУЗА_ДО_ПРОВЕРКИ, () => this.проверить());

  async проверить() {
    const { имя, текст } = this;
    const drafts = Object.fromEntries(
      несохранённые().map((другое) => [другое, вспомнить("draft", другое).text]),
    );
    if (this.изменён) drafts[имя] = текст;
    const итог = await this.проверка.спросить("check", { file: this.диск.game, shown: имя, drafts });
    // If the text has changed meanwhile, another check is on its way.
    if (!итог || текст !== this.текст) return;
    this.итог = { ...итог, текст };
    this.имена = итог.names ?? this.имена;
  }

  /** Takes in a change on disk. A draft is kept, and is then in conflict. */
  async перечитать() {
    const прежний = this.диск;
    const диск = await спросить("open", { file: this.имя }).catch((сбой) =>
      сбой.статус === 404 && this.изменён ? { ...прежний, text: "", version: "" } : прежний,
    );
    if (this.диск !== прежний) return;
    if (!this.изменён) this.текст = диск.text;
    if (!диск.version) this.основа = "";
    this.диск = диск;
    this.#запомнить();
  }

  async сохранить() {
    if (!this.изменён || this.пишется) return;
    const { текст } = this;
    this.пишется = true;
    try {
      const { version } = await спросить("save", { file: this.имя, text: текст, version: this.основа });
      this.диск = { ...this.диск, text: текст, version };
      this.основа = version;
      this.ошибки = null;
    } catch (сбой) {
      await this.перечитать();
      this.ошибки = this.конфликт ? null : ошибкиИз(сбой);
    }
    this.пишется = false;
    this.#запомнить();
  }

  /** Leaves the file as it is on disk, and opens the draft as a new file beside it. */
  async сохранитьКопию() {
    const занято = (имя) => общее.папка.files.some((файл) => файл.name === имя);
    const копия = (номер) => this.имя.replace(/(?=\.[^.]+$)/, `-${номер}`);
    let номер = 2;
    while (занято(копия(номер))) номер++;
    try {
      await спросить("save", { file: копия(номер), text: this.текст });
      this.править(this.диск.text);
      location.hash = адрес("game", копия(номер));
    } catch (сбой) {
      this.ошибки = ошибкиИз(сбой);
      обновить();
    }
  }
}
