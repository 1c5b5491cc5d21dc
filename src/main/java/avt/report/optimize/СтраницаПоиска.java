package avt.report.optimize;

import avt.report.kit.csv.ФайлыТаблиц;
import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.График;
import avt.report.kit.page.ГрафикиЗапасов;
import avt.report.kit.page.Страница;
import avt.report.kit.page.Фрагмент;
import avt.report.kit.ЗаписьФайлов;
import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import avt.report.orders.ДанныеЗаказов;
import avt.report.orders.ЛистЗаказов;
import avt.Аналитика;
import avt.Оптимум;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The page of a search: the answer, the trade-off, the stocks and what to click. */
public final class СтраницаПоиска {
  /** The JSON beside the page, which a later search can start from. */
  public static final String ДАННЫЕ = "optimize.json";

  private final Оптимум оптимум;
  private final ОтветПоиска ответ;
  private final ФорматИгры формат;
  private final Слова слова;

  private СтраницаПоиска(Оптимум оптимум, Слова слова) {
    this.оптимум = оптимум;
    this.слова = слова;
    ответ = new ОтветПоиска(оптимум, слова);
    формат = ответ.формат();
  }

  /**
   * Builds the page.
   *
   * @param имяФайла the title, if the game has none
   */
  public static Страница из(
      Оптимум оптимум, Map<String, List<Аналитика.Точка>> запасы, String имяФайла, Слова слова) {
    return new СтраницаПоиска(оптимум, слова).собрать(запасы, имяФайла);
  }

  private Страница собрать(Map<String, List<Аналитика.Точка>> запасы, String имяФайла) {
    var страница =
        new Страница(
                слова,
                формат.заголовок().orElse(имяФайла),
                ответ.текст("page.subtitle", формат.срок(BigDecimal.ONE)))
            .раздел("answer", слова.текст("page.answer"), главное());
    if (!оптимум.парето().isEmpty()) {
      страница.раздел("pareto", ответ.текст("pareto"), парето());
    }
    if (оптимум.значение().isPresent()) {
      страница
          .раздел("stocks", ответ.текст("page.stocks"), new ГрафикиЗапасов(формат, 0).части(запасы))
          .раздел(
              "plan",
              слова.текст("page.plan"),
              ЛистЗаказов.из(формат, оптимум.распорядок(), оптимум.итог()))
          .приложить(new ДанныеЗаказов(формат, оптимум.распорядок()).файлы());
    }
    return страница.приложить(файлы(запасы));
  }

  private Map<String, ЗаписьФайлов.Содержание> файлы(Map<String, List<Аналитика.Точка>> запасы) {
    var таблицы = new ФайлыТаблиц(слова, "export.column");
    var файлы = new LinkedHashMap<String, ЗаписьФайлов.Содержание>();
    файлы.put(ДАННЫЕ, new ДанныеПоиска(оптимум, слова, false)::написать);
    файлы.put(
        "plan.csv",
        таблицы.план("step time action units end", ФайлыТаблиц.ходы(оптимум.итог().план())));
    файлы.put("stocks.csv", таблицы.файл("quantity time stock", ФайлыТаблиц.точки(запасы)));
    if (!оптимум.парето().isEmpty()) {
      файлы.put(
          "pareto.csv", таблицы.файл("steps value bound proved", оптимум.парето(), this::строка));
    }
    return файлы;
  }

  private List<?> строка(Оптимум.Ступень ступень) {
    return List.of(
        ступень.итог().план().size(),
        ступень.значение(),
        ступень.граница(),
        ответ.текст(ступень.оптимальна() ? "yes" : "no"));
  }

  private List<Фрагмент> главное() {
    var части = Вёрстка.ответ(ответ.абзацы());
    if (оптимум.значение().isPresent()) {
      var плитки = new ArrayList<Вёрстка.Плитка>();
      плитки.add(плитка(ответ.мера(), оптимум.значение().orElseThrow()));
      if (оптимум.границаПолезна()) {
        плитки.add(плитка(ответ.текст("column.bound"), оптимум.граница().orElseThrow()));
        плитки.add(new Вёрстка.Плитка(ответ.текст("page.gap"), ответ.разрыв(), ""));
      }
      плитки.add(
          new Вёрстка.Плитка(
              слова.текст("page.tile.steps"), Integer.toString(оптимум.итог().план().size()), ""));
      части.add(Вёрстка.плитки(плитки));
    }
    return части;
  }

  private Вёрстка.Плитка плитка(String имя, BigDecimal значение) {
    return оптимум.наВремя()
        ? new Вёрстка.Плитка(
            имя, формат.срок(значение), слова.текст("page.period", слова.число(значение)))
        : new Вёрстка.Плитка(имя, слова.число(значение), "");
  }

  private List<Фрагмент> парето() {
    var график =
        new График(
            слова.текст("report.criterion.actions"),
            оптимум.наВремя()
                ? слова.текст("page.axis.time", формат.срок(BigDecimal.ONE))
                : ответ.мера());
    for (boolean доказана : List.of(true, false)) {
      List<График.Точка> точки = точки(ступень -> ступень.оптимальна() == доказана);
      if (!точки.isEmpty()) {
        график.ряд(
            ответ.текст(доказана ? "page.proved" : "page.found"),
            доказана ? 0 : 1,
            График.Вид.ТОЧКИ,
            точки);
      }
    }
    график.ряд("", Вёрстка.СЕРЫЙ, График.Вид.СТУПЕНИ, точки(ступень -> true));

    return List.of(
        график.нарисовать(),
        Вёрстка.таблица(">>>>", ответ.парето()),
        Вёрстка.примечание(ответ.текст("pareto.about")));
  }

  private List<График.Точка> точки(Predicate<Оптимум.Ступень> какие) {
    return оптимум.парето().stream()
        .filter(какие)
        .map(
            ступень ->
                new График.Точка(
                    BigDecimal.valueOf(ступень.итог().план().size()), ступень.значение()))
        .toList();
  }
}
