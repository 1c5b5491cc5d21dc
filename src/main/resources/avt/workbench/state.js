// What every screen shares, and what the browser keeps over a reload.

export const общее = { язык: "", надписи: {}, папка: null, экран: "game", документ: null };

let рисовать = () => {};
let назначено = false;

export function рисоватьТак(как) {
  рисовать = как;
}

/** Draws the page again, once for any number of changes in a row. */
export function обновить() {
  if (назначено) return;
  назначено = true;
  queueMicrotask(() => {
    назначено = false;
    рисовать();
  });
}

/** The wording of a key, with its arguments. */
export function слово(ключ, ...аргументы) {
  return (общее.надписи["web." + ключ] ?? ключ).replace(/\{(\d)\}/g, (_, номер) => аргументы[номер]);
}

/** What is kept for a file is kept apart for each folder. */
const место = (что, файл) => JSON.stringify(файл === undefined ? [что] : [что, общее.папка.path, файл]);

export function вспомнить(что, файл) {
  try {
    return JSON.parse(localStorage.getItem(место(что, файл)));
  } catch {
    return null;
  }
}

/** Keeps a value, or forgets it if it is null. Returns false if the browser has no room. */
export function запомнить(что, файл, значение) {
  try {
    if (значение === null) localStorage.removeItem(место(что, файл));
    else localStorage.setItem(место(что, файл), JSON.stringify(значение));
    return true;
  } catch {
    return false;
  }
}

/** A function that runs only after its calls have paused. */
export function сЗадержкой(миллисекунд, работа) {
  let таймер;
  return () => {
    clearTimeout(таймер);
    таймер = setTimeout(работа, миллисекунд);
  };
}

export const адрес = (экран, файл = общее.документ?.имя ?? "") => `#${экран}/${encodeURIComponent(файл)}`;
