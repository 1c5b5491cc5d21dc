package avt.input.templates;

import static java.util.Objects.requireNonNull;

import avt.document.ДоступКФайлам;
import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Список;
import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Имена;
import avt.formula.Подсказка;
import avt.input.tables.ТаблицаДанных;
import avt.input.tables.ЧтениеТаблиц;
import avt.message.Место;
import avt.message.Отказ;
import avt.message.Сообщение;
import avt.reading.Длительность;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game's tables, with the cells that {@code --set} has changed. */
final class Таблицы {
  /** A row of a table, or an item of a list or a range, which has no cells. */
  record Элемент(String имя, Map<String, String> ячейки, Сообщение где) {}

  private static final int ПРЕДЕЛ_РАЗМАХА = 10_000;
  private static final Pattern РАЗМАХ = Pattern.compile("(\\d{1,9})\\s*\\.\\.\\s*(\\d{1,9})");
  private static final Pattern НЕ_ИМЯ = Pattern.compile("[^\\p{L}\\p{N}_]+");

  private final Map<String, List<Элемент>> строки = new LinkedHashMap<>();
  private final Optional<Дробь> период;

  /** Every row, by its name and by {@code table.name}. */
  private final ListMultimap<String, Элемент> поИменам = ArrayListMultimap.create();

  /** The lists under {@code define} that stand for columns, by {@code table.column}. */
  private final Map<String, Карта.Поле> столбцы = new LinkedHashMap<>();

  Таблицы(Карта игра, ДоступКФайлам доступ) {
    период =
        Узлы.раздел(игра, "clock")
            .найти("period")
            .flatMap(узел -> Длительность.вСекундах(узел.скаляр().текст()))
            .filter(он -> !он.ноль());
    for (Карта.Поле поле :
        игра.найти("tables").map(узел -> узел.карта().поля()).orElse(List.of())) {
      Имена.проверить(поле.имя(), поле.место());
      внести(поле.имя(), ЧтениеТаблиц.прочитать(поле.значение(), доступ));
    }
  }

  private void внести(String имя, ТаблицаДанных таблица) {
    var свои = new ArrayList<Элемент>();
    String главный = столбецИмён(таблица);
    for (ТаблицаДанных.Строка строка : таблица.строки()) {
      var ячейки = new LinkedHashMap<String, String>();
      таблица
          .столбцы()
          .forEach(
              столбец -> ячейки.put(столбец, requireNonNull(строка.ячейки().get(столбец)).текст()));
      String своё = имя(requireNonNull(ячейки.get(главный)));
      if (своё.isEmpty() || поИменам.containsKey(имя + "." + своё)) {
        throw new Отказ(
            строка.место(), своё.isEmpty() ? "templates.no_row_name" : "templates.row_twice", своё);
      }
      var элемент =
          new Элемент(
              своё,
              ячейки,
              Сообщение.из("templates.row", своё, строка.место().файл(), строка.место().строка()));
      свои.add(элемент);
      поИменам.put(своё, элемент);
      поИменам.put(имя + "." + своё, элемент);
    }
    строки.put(имя, свои);
  }

  /**
   * The first, unless that holds figures which are no levels, and another is called {@code name}.
   */
  private static String столбецИмён(ТаблицаДанных таблица) {
    String первый = таблица.столбцы().get(0);
    List<String> ячейки =
        Lists.transform(
            таблица.строки(), строка -> requireNonNull(строка.ячейки().get(первый)).текст());
    boolean уровни =
        IntStream.of(0, 1)
            .anyMatch(
                от ->
                    ячейки.equals(
                        IntStream.range(от, от + ячейки.size())
                            .mapToObj(Integer::toString)
                            .toList()));
    return таблица.столбцы().contains("name")
            && !уровни
            && ячейки.stream().allMatch(текст -> текст.matches("-?[0-9].*"))
        ? "name"
        : первый;
  }

  /** "Metal Mine" names {@code metal_mine}. */
  static String имя(String текст) {
    return CharMatcher.is('_')
        .trimFrom(НЕ_ИМЯ.matcher(текст.toLowerCase(Locale.ROOT)).replaceAll("_"));
  }

  /** Changes the cell that a name such as {@code mall.cost} stands for; false if there is none. */
  boolean задать(String путь, String значение) {
    int точка = путь.lastIndexOf('.');
    String столбец = путь.substring(точка + 1).toLowerCase(Locale.ROOT);
    Optional<Элемент> строка =
        точка < 0
            ? Optional.empty()
            : строка(
                путь.substring(0, точка).toLowerCase(Locale.ROOT), столбец, Место.целиком("--set"));
    строка.ifPresent(она -> она.ячейки().put(столбец, значение));
    return строка.isPresent();
  }

  /** The names of all cells. */
  Stream<String> имена() {
    return строки.values().stream()
        .flatMap(List::stream)
        .flatMap(она -> она.ячейки().keySet().stream().map(столбец -> она.имя() + "." + столбец));
  }

  /** The one row of a name that has a column. */
  Optional<Элемент> строка(String имя, String столбец, Место место) {
    List<Элемент> свои =
        поИменам.get(имя).stream().filter(она -> она.ячейки().containsKey(столбец)).toList();
    if (свои.size() > 1) {
      throw new Отказ(место, "templates.which_row", имя, столбец);
    }
    return свои.stream().findFirst();
  }

  boolean есть(String таблица) {
    return строки.containsKey(таблица);
  }

  /** What stands after {@code in}: a table, a list in brackets, or a range. */
  List<Элемент> элементы(String запись, Место место) {
    Matcher размах = РАЗМАХ.matcher(запись);
    Stream<String> имена;
    if (размах.matches()) {
      int от = Integer.parseInt(размах.group(1));
      int до = Integer.parseInt(размах.group(2));
      if (до - от >= ПРЕДЕЛ_РАЗМАХА) {
        throw new Отказ(место, "templates.too_long", ПРЕДЕЛ_РАЗМАХА);
      }
      имена = IntStream.rangeClosed(от, до).mapToObj(Integer::toString);
    } else if (запись.startsWith("[") && запись.endsWith("]")) {
      имена =
          Splitter.on(',')
              .trimResults()
              .omitEmptyStrings()
              .splitToStream(запись.substring(1, запись.length() - 1));
    } else if (есть(запись)) {
      return requireNonNull(строки.get(запись));
    } else {
      throw Подсказка.неизвестно(место, "templates.unknown_table", запись, строки.keySet());
    }
    return имена
        .map(имя -> new Элемент(имя, Map.of(), Сообщение.из("templates.item", имя)))
        .toList();
  }

  /**
   * A table whose first column counts up by one, as a list from 0, with null below its first row.
   */
  List<@Nullable Элемент> поУровням(String таблица, Место место) {
    var уровни = new ArrayList<@Nullable Элемент>();
    for (Элемент строка : элементы(таблица, место)) {
      if (уровни.isEmpty() && строка.имя().equals("1")) {
        уровни.add(null);
      }
      if (!строка.имя().equals(Integer.toString(уровни.size()))) {
        throw new Отказ(место, "templates.not_levels", таблица, строка.где(), уровни.size());
      }
      уровни.add(строка);
    }
    return уровни;
  }

  /** A cell as a part of a formula. An empty one is 0, and a real time is in periods. */
  String вФормулу(@Nullable Элемент строка, String столбец, Место место) {
    String текст = строка == null ? "" : ячейка(строка, столбец, место);
    Optional<Дробь> периодов =
        период.flatMap(
            секунд -> Длительность.вСекундах(текст).map(всего -> всего.разделить(секунд)));
    String запись = периодов.map(Дробь::toString).orElse(текст.isEmpty() ? "0" : текст);
    return запись.matches("[\\p{L}\\p{N}_.]+") ? запись : "(" + запись + ")";
  }

  static String ячейка(Элемент строка, String столбец, Место место) {
    String текст = строка.ячейки().get(столбец);
    if (текст == null) {
      throw Подсказка.неизвестно(
          место, "templates.unknown_column", столбец, строка.ячейки().keySet());
    }
    return текст;
  }

  /** The name of a list that holds a column by level. */
  String список(String таблица, String столбец, Скаляр где) {
    return столбцы
        .computeIfAbsent(
            таблица + "." + столбец,
            ключ -> {
              var значения = new ArrayList<Узел>();
              for (Элемент строка : поУровням(таблица, где.место())) {
                значения.add(
                    где.развёрнутый(
                        вФормулу(строка, столбец, где.место()),
                        Optional.ofNullable(строка).map(Элемент::где)));
              }
              return new Карта.Поле(
                  Узлы.текст(где, таблица + "_" + столбец + "_by_level"),
                  new Список(где.место(), значения));
            })
        .имя();
  }

  List<Карта.Поле> списки() {
    return List.copyOf(столбцы.values());
  }
}
