package avt.input.templates;

import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Список;
import avt.document.Узел;
import avt.message.Отказ;
import avt.message.Сообщение;
import avt.reading.Длительность;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a node out with some names bound to rows. Immutable, but for the count of its output. */
record Подстановка(
    Таблицы таблицы,
    Map<String, Таблицы.Элемент> связаны,
    Optional<Сообщение> повод,
    Внешние внешние,
    AtomicLong знаков) {
  /** What {@code name.column} stands for where no row is bound to the name. */
  @FunctionalInterface
  interface Внешние {
    /** {@code вызов} says that a bracket follows. Empty leaves the text as it is. */
    Optional<String> найти(String имя, String столбец, boolean вызов, Скаляр где);
  }

  private static final int ПРЕДЕЛ_ЗНАКОВ = 6_000_000;
  private static final String ИМЯ = "[\\p{L}_][\\p{L}\\p{N}_]*+";

  /** A loop's head: {@code b in buildings}. */
  static final Pattern ЗАГОЛОВОК =
      Pattern.compile("\\s*(" + ИМЯ + ")\\s+in\\s+(\\[[^\\]]*+\\]|[^,\\[]*[^,\\s])\\s*");

  private static final Pattern СВЁРТКА =
      Pattern.compile("(?<![\\p{L}\\p{N}_])(sum|product|min|max)\\(" + ЗАГОЛОВОК.pattern() + ",");
  private static final Pattern ДОЛЛАР =
      Pattern.compile("\\$(\\p{L}[\\p{L}\\p{N}]*+)(?:\\.(" + ИМЯ + "))?");
  private static final Pattern ССЫЛКА =
      Pattern.compile("(?<![\\p{L}\\p{N}_.$])(" + ИМЯ + ")(?:\\.(" + ИМЯ + "))?");

  Подстановка с(String имя, Таблицы.Элемент элемент) {
    var больше = new HashMap<>(связаны);
    больше.put(имя, элемент);
    return new Подстановка(
        таблицы,
        больше,
        Optional.of(
            повод
                .map(прежний -> Сообщение.из("templates.both", прежний, элемент.где()))
                .orElse(элемент.где())),
        внешние,
        знаков);
  }

  Подстановка с(Внешние другие) {
    return new Подстановка(таблицы, связаны, повод, другие, знаков);
  }

  /** An entry whose whole value is an empty cell is left out. Labels and titles are no formulas. */
  Узел узел(Узел узел, boolean словами) {
    if (узел instanceof Список список) {
      return new Список(
          список.место().по(повод),
          список.узлы().stream().filter(он -> !пуст(он)).map(он -> узел(он, словами)).toList());
    }
    if (!(узел instanceof Карта карта)) {
      return готовый(узел.скаляр(), значение(узел.скаляр(), словами));
    }
    var поля = new ArrayList<Карта.Поле>();
    for (Карта.Поле поле : карта.поля()) {
      if (!пуст(поле.значение())) {
        поля.add(
            new Карта.Поле(
                ключ(поле.ключ()),
                узел(
                    поле.значение(),
                    словами || поле.имя().equals("labels") || поле.имя().equals("title"))));
      }
    }
    return new Карта(карта.место().по(повод), поля);
  }

  Скаляр ключ(Скаляр ключ) {
    return готовый(ключ, доллары(ключ.текст(), ключ));
  }

  private Скаляр готовый(Скаляр образец, String текст) {
    if (!связаны.isEmpty()) {
      учесть(16 + текст.length(), образец);
    }
    return образец.развёрнутый(текст, повод);
  }

  private void учесть(int сколько, Скаляр где) {
    if (знаков.addAndGet(сколько) > ПРЕДЕЛ_ЗНАКОВ) {
      throw new Отказ(где.место(), "templates.too_large", ПРЕДЕЛ_ЗНАКОВ);
    }
  }

  private boolean пуст(Узел узел) {
    return узел instanceof Скаляр скаляр && целиком(скаляр).filter(String::isEmpty).isPresent();
  }

  /** The cell, if the value is nothing else. */
  private Optional<String> целиком(Скаляр скаляр) {
    Matcher ссылка = ССЫЛКА.matcher(скаляр.текст());
    Таблицы.Элемент строка =
        ссылка.matches() && ссылка.group(2) != null ? связаны.get(ссылка.group(1)) : null;
    return строка == null || строка.ячейки().isEmpty()
        ? Optional.empty()
        : Optional.of(Таблицы.ячейка(строка, ссылка.group(2), скаляр.место()));
  }

  private String значение(Скаляр скаляр, boolean словами) {
    return целиком(скаляр)
        .filter(ячейка -> словами || Длительность.вСекундах(ячейка).isEmpty())
        .orElseGet(
            () -> словами ? доллары(скаляр.текст(), скаляр) : формула(скаляр.текст(), скаляр));
  }

  private String формула(String текст, Скаляр где) {
    var итог = new StringBuilder();
    int от = 0;
    for (Matcher свёртка = СВЁРТКА.matcher(текст); от < текст.length() && свёртка.find(от); ) {
      int конец = закрывающая(текст, свёртка.end(), где);
      var части = new ArrayList<String>();
      for (Таблицы.Элемент элемент : таблицы.элементы(ссылки(свёртка.group(3), где), где.место())) {
        части.add(
            с(свёртка.group(2), элемент)
                .формула(текст.substring(свёртка.end(), конец).strip(), где));
        учесть(части.get(части.size() - 1).length() + 3, где);
      }
      итог.append(ссылки(текст.substring(от, свёртка.start()), где))
          .append(свернуть(свёртка.group(1), части, где));
      от = конец + 1;
    }
    return итог.append(ссылки(текст.substring(от), где)).toString();
  }

  private static int закрывающая(String текст, int от, Скаляр где) {
    for (int и = от, глубина = 1; и < текст.length(); и++) {
      глубина += текст.charAt(и) == '(' ? 1 : текст.charAt(и) == ')' ? -1 : 0;
      if (глубина == 0) {
        return и;
      }
    }
    throw new Отказ(где.место(), "templates.unclosed");
  }

  private static String свернуть(String функция, List<String> части, Скаляр где) {
    if (функция.equals("sum") || функция.equals("product")) {
      return части.isEmpty()
          ? функция.equals("sum") ? "0" : "1"
          : части.stream()
              .collect(Collectors.joining(функция.equals("sum") ? ") + (" : ") * (", "((", "))"));
    }
    if (части.isEmpty()) {
      throw new Отказ(где.место(), "templates.no_rows", функция);
    }
    return (части.size() == 1 ? "" : функция) + "(" + String.join(", ", части) + ")";
  }

  private String доллары(String текст, Скаляр где) {
    return текст.indexOf('$') < 0
        ? текст
        : ДОЛЛАР
            .matcher(текст)
            .replaceAll(
                найдено -> {
                  Таблицы.Элемент строка = связаны.get(найдено.group(1));
                  String столбец = найдено.group(2);
                  return Matcher.quoteReplacement(
                      строка == null
                          ? найдено.group()
                          : столбец == null
                              ? строка.имя()
                              : строка.ячейки().isEmpty()
                                  ? строка.имя() + "." + столбец
                                  : Таблицы.ячейка(строка, столбец, где.место()));
                });
  }

  private String ссылки(String запись, Скаляр где) {
    String текст = доллары(запись, где);
    return ССЫЛКА
        .matcher(текст)
        .replaceAll(
            найдено ->
                Matcher.quoteReplacement(
                    ссылка(
                        найдено.group(1),
                        найдено.group(2),
                        текст.startsWith("(", найдено.end()),
                        где)));
  }

  private String ссылка(String имя, @Nullable String столбец, boolean вызов, Скаляр где) {
    Таблицы.Элемент строка = связаны.get(имя);
    String своё = строка == null ? имя : строка.имя();
    if (столбец == null) {
      return своё;
    }
    return строка != null && !строка.ячейки().isEmpty()
        ? таблицы.вФормулу(строка, столбец, где.место())
        : внешние.найти(своё, столбец, вызов, где).orElse(своё + "." + столбец);
  }
}
