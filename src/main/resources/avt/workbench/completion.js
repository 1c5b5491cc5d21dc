// Completion: keys come from the JSON schemas, and names from the last game that loaded.

const схемы = {};
for (const вид of ["game", "study"]) {
  fetch(`${вид}.schema.json`).then(async (ответ) => (схемы[вид] = await ответ.json()));
}

/** The keys that lead to the end of some lines, by their indents and open braces. */
function положение(строки) {
  const путь = [];
  const скобки = [];
  let ключ = null;
  for (const строка of строки) {
    const текст = строка.replace(/(^|\s)#.*/, "$1");
    if (!скобки.length) {
      if (!текст.trim() && строка !== строки.at(-1)) continue;
      const отступ = /^[\s-]*/.exec(текст)[0].length;
      while (путь.length && путь.at(-1).отступ >= отступ) путь.pop();
      const имя = /^[\s-]*([^\s:{[]+):/.exec(текст)?.[1];
      if (имя) путь.push({ имя, отступ });
      ключ = имя ? "" : null;
    }
    for (const [знак, имя] of текст.matchAll(/\$\{[^}]*\}|([\p{L}\d_]+): |[{},]/gu)) {
      if (знак === "{") скобки.push(null);
      else if (знак === "}") скобки.pop();
      else if (скобки.length && знак[0] !== "$") скобки[скобки.length - 1] = имя ?? null;
    }
  }
  return {
    ключи: [...путь.map((шаг) => шаг.имя), ...скобки.filter(Boolean)],
    вКлюче: (скобки.length ? скобки.at(-1) : ключ) === null,
  };
}

/** A schema's node, with all that it refers to, offers or lists. */
function раскрыть(узел, схема) {
  if (!узел || узел === true) return [];
  const ссылка = схема.definitions?.[узел.$ref?.split("/").pop()];
  const другие = [ссылка, узел.items, ...(узел.allOf ?? []), ...(узел.anyOf ?? []), ...(узел.oneOf ?? [])];
  return [узел, ...другие.flatMap((другой) => раскрыть(другой, схема))];
}

function узлы(ключи, вид) {
  if (вид === "study" && ключи[0] === "game") return узлы(ключи.slice(1), "game");
  const схема = схемы[вид];
  const глубже = (где, ключ) =>
    где.flatMap((узел) => раскрыть(узел.properties?.[ключ] ?? узел.additionalProperties, схема));
  return ключи.reduce(глубже, раскрыть(схема, схема));
}

export function дополнить(поле, документ) {
  const to = поле.getCursor();
  const до = поле.getRange({ line: 0, ch: 0 }, to).split("\n");
  if (/(^|\s)#/.test(до.at(-1))) return null;
  const начато = /[\p{L}\d_]*$/u.exec(до.at(-1))[0];
  const { ключи, вКлюче } = положение(до);
  if (["title", "tables", "labels"].includes(ключи[0]) && !вКлюче) return null;
  const здесь = узлы(ключи, документ.диск.kind);
  const свои = здесь.flatMap((узел) =>
    (вКлюче ? Object.keys(узел.properties ?? {}) : (узел.enum ?? [])).map(String),
  );
  const слова = [...new Set(свои.length ? свои : документ.имена)].filter((оно) => оно.startsWith(начато));
  // A finished word is left alone, so that Enter starts a new line.
  if (слова.includes(начато) && !вКлюче) return null;
  const list = слова
    .slice(0, 50)
    .map((оно) => ({ displayText: оно, text: вКлюче && свои.length ? оно + ": " : оно }));
  return { list, from: { line: to.line, ch: to.ch - начато.length }, to };
}
