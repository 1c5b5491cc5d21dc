// Numbers and times on the charts' axes. Answers are worded by the server.
import { общее, слово } from "./state.js";

const ЕДИНИЦЫ = [
  ["d", 86400],
  ["h", 3600],
  ["m", 60],
  ["s", 1],
];

export const ШАГИ_ВРЕМЕНИ = [
  0.1,
  0.5,
  1,
  2,
  5,
  10,
  15,
  30,
  ...[1, 2, 5, 10, 15, 30].map((минут) => минут * 60),
  ...[1, 2, 3, 6, 12].map((часов) => часов * 3600),
  ...Array.from({ length: 16 }, (_, порядок) => [1, 2, 5].map((дней) => дней * 10 ** порядок * 86400)).flat(),
];

export function число(значение) {
  const модуль = Math.abs(значение);
  if (модуль >= 1e15) return значение.toExponential(1).replace("+", "");
  const вид =
    модуль >= 1e4 ? { notation: "compact", maximumSignificantDigits: 3 } : { maximumSignificantDigits: 4 };
  return значение.toLocaleString(общее.язык, вид);
}

/** Some seconds in their largest units. */
export function срок(секунд, единиц = 2) {
  if (секунд < 60) return число(секунд) + слово("unit.s");
  let осталось = Math.round(секунд);
  const первая = ЕДИНИЦЫ.findIndex(([, длина]) => осталось >= длина);
  const части = ЕДИНИЦЫ.slice(первая, первая + единиц).map(([имя, длина]) => {
    const целых = Math.floor(осталось / длина);
    осталось %= длина;
    return целых && число(целых) + слово("unit." + имя);
  });
  return части.filter(Boolean).join(" ");
}
