package avt.report.design;

import avt.report.kit.csv.Ведомость;
import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.Страница;
import avt.report.kit.ЗаписьФайлов;
import avt.report.kit.Лист;
import avt.report.kit.Слова;
import avt.report.kit.ТаблицаОтчёта;
import avt.report.kit.ФорматИгры;
import avt.report.sweep.ОтветВарьирования;
import avt.Оптимум;
import avt.Ось;
import avt.Отклик;
import avt.Подбор;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multimaps;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A game's sweep, as text and as a page. */
public final class ОтветОтклика {
  /** Text shows so many values of an axis at most, evenly spread. */
  private static final int СТРОК = 30;

  private static final int СТОЛБЦОВ = 7;

  private final Отклик итог;
  private final Слова слова;
  private final ФорматИгры формат;
  private final ФорматВопроса фразы;
  private final List<BigDecimal> первые;

  /** The points in a row: those with one value of the first name. */
  private final int ширина;

  public ОтветОтклика(Отклик итог, Слова слова) {
    this.итог = итог;
    this.слова = слова;
    формат = new ФорматИгры(итог.паспорт(), слова);
    фразы = new ФорматВопроса(итог.вопрос(), формат);
    первые = итог.оси().get(0).значения();
    ширина = итог.точки().size() / первые.size();
  }

  public String текст() {
    Лист лист = формат.лист();
    ответ().forEach(лист::абзац);
    таблица().на(лист);
    сокращение().ifPresent(оно -> лист.абзац("  ", оно));
    return лист.toString();
  }

  public Страница страница() {
    var ответ = Вёрстка.ответ(ответ());
    if (!найденные().isEmpty()) {
      var ряды = new LinkedHashMap<String, List<Подбор.Проба>>();
      for (int столбец : выборка(ширина, СТОЛБЦОВ)) {
        ряды.put(
            итог.оси().size() == 1 ? "" : где(итог.точки().get(столбец), 1),
            IntStream.range(0, первые.size()).mapToObj(строка -> проба(строка, столбец)).toList());
      }
      ответ.add(фразы.график(итог.оси().get(0).имя(), ряды, Optional.empty()));
    }
    var части = new ArrayList<>(List.of(таблица().таблица()));
    сокращение().map(Вёрстка::примечание).ifPresent(части::add);
    return Страница.наТему(
            формат,
            слова.текст(
                "sweep.page.title",
                итог.оси().stream().map(ось -> формат.надпись(ось.имя())).toList()))
        .раздел("answer", слова.текст("design.answer"), ответ)
        .раздел("results", слова.текст("design.results"), части)
        .приложить(
            ImmutableMap.of(
                "sweep.json",
                вывод -> new ДанныеДизайна(слова, вывод).написать(итог),
                "sweep.csv",
                ведомость()));
  }

  private List<Отклик.Точка> найденные() {
    return итог.точки().stream()
        .filter(точка -> точка.замер().значение().isPresent())
        .sorted(Comparator.comparing(точка -> точка.замер().значение().orElseThrow()))
        .toList();
  }

  private List<String> ответ() {
    var абзацы = new ArrayList<String>();
    List<Отклик.Точка> найденные = найденные();
    int всего = итог.точки().size();
    if (!найденные.isEmpty()) {
      var меньшая = найденные.get(0);
      var большая = найденные.get(найденные.size() - 1);
      абзацы.add(
          слова.текст(
              меньшая.замер().значение().equals(большая.замер().значение())
                  ? "sweep.game.same"
                  : "sweep.game.range",
              фразы.мера(),
              фразы.значение(меньшая.замер().значение()),
              где(меньшая),
              фразы.значение(большая.замер().значение()),
              где(большая)));
      long доказано =
          найденные.stream()
              .filter(точка -> точка.замер().статус() == Оптимум.Статус.ОПТИМАЛЕН)
              .count();
      абзацы.add(
          слова.текст(
              итог.остановка() == Оптимум.Остановка.ПО_ЧАСАМ
                  ? "sweep.game.clock"
                  : "sweep.game.proved",
              доказано,
              всего));
    }
    Multimaps.index(
            Iterables.filter(итог.точки(), точка -> точка.замер().причина().isPresent()),
            точка -> точка.замер().причина().orElseThrow().ключ())
        .asMap()
        .values()
        .forEach(
            точки -> {
              var первая = точки.iterator().next();
              абзацы.add(
                  слова.текст(
                      "sweep.game.none",
                      точки.size(),
                      всего,
                      где(первая),
                      фразы.доказано(первая.замер())));
            });
    абзацы.addAll(фразы.оговорки(итог.остановка()));
    return абзацы;
  }

  private ТаблицаОтчёта таблица() {
    List<Integer> строки = выборка(первые.size(), СТРОК);
    if (итог.оси().size() == 1) {
      return фразы.таблица(
          итог.оси().get(0).имя(), строки.stream().map(строка -> проба(строка, 0)).toList());
    }
    List<Integer> столбцы = выборка(ширина, СТОЛБЦОВ);
    return new ТаблицаОтчёта(
        слова.текст("design.results"),
        ">".repeat(1 + столбцы.size()),
        строка(
            формат.надпись(итог.оси().get(0).имя())
                + " \\ "
                + формат.надпись(итог.оси().get(1).имя()),
            столбцы.stream()
                .map(
                    столбец ->
                        ОтветВарьирования.значение(итог.оси().get(1).значения().get(столбец)))),
        строки.stream()
            .map(
                номер ->
                    строка(
                        ОтветВарьирования.значение(первые.get(номер)),
                        столбцы.stream()
                            .map(
                                столбец ->
                                    фразы.значение(проба(номер, столбец).замер().значение()))))
            .toList());
  }

  private static List<String> строка(String первая, Stream<String> прочие) {
    return Stream.concat(Stream.of(первая), прочие).toList();
  }

  private Optional<String> сокращение() {
    return первые.size() > СТРОК || ширина > СТОЛБЦОВ
        ? Optional.of(слова.текст("sweep.game.cut"))
        : Optional.empty();
  }

  private static List<Integer> выборка(int всего, int сколько) {
    return IntStream.range(0, сколько)
        .map(и -> и * (всего - 1) / (сколько - 1))
        .distinct()
        .boxed()
        .toList();
  }

  private Подбор.Проба проба(int строка, int столбец) {
    return new Подбор.Проба(
        первые.get(строка), итог.точки().get(строка * ширина + столбец).замер());
  }

  private String где(Отклик.Точка точка) {
    return IntStream.range(0, итог.оси().size())
        .mapToObj(ось -> где(точка, ось))
        .collect(Collectors.joining(", "));
  }

  private String где(Отклик.Точка точка, int ось) {
    return формат.надпись(итог.оси().get(ось).имя())
        + " = "
        + ОтветВарьирования.значение(точка.значения().get(ось));
  }

  private ЗаписьФайлов.Содержание ведомость() {
    var заголовки = new ArrayList<>(итог.оси().stream().map(Ось::имя).toList());
    Stream.of("result", "bound", "proof")
        .forEach(имя -> заголовки.add(слова.текст("design.column." + имя)));
    var строки = new ArrayList<List<?>>();
    for (var точка : итог.точки()) {
      var строка = new ArrayList<Object>(точка.значения());
      строка.addAll(
          List.of(
              точка.замер().значение(), точка.замер().граница(), фразы.доказано(точка.замер())));
      строки.add(строка);
    }
    return Ведомость.файл(слова.язык(), заголовки, строки);
  }
}
