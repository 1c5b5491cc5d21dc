package avt.report.simulate;

import avt.report.kit.csv.ФайлыТаблиц;
import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.График;
import avt.report.kit.page.ГрафикиЗапасов;
import avt.report.kit.page.Страница;
import avt.report.kit.page.Фрагмент;
import avt.report.kit.ЗаписьФайлов;
import avt.report.kit.Слова;
import avt.report.kit.ТаблицаОтчёта;
import avt.report.kit.ФорматИгры;
import avt.report.orders.ДанныеЗаказов;
import avt.report.orders.ЛистЗаказов;
import avt.report.Отчёт;
import avt.Аналитика;
import avt.Итог;
import avt.Повтор;
import avt.Сверка;
import avt.Симуляция;
import avt.Хроника;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The page of {@code simulate} or {@code replay}, and the JSON and CSV files beside it. */
public final class СтраницаХроники {
  /** Prices that grow more than this many times get a log scale. */
  private static final BigInteger РАЗМАХ_ЦЕН = BigInteger.valueOf(1000);

  private final Хроника хроника;
  private final ФорматИгры формат;
  private final Слова слова;
  private final Итог итог;
  private final List<String> абзацы = new ArrayList<>();
  private final Map<String, ЗаписьФайлов.Содержание> файлы = new LinkedHashMap<>();
  private final Map<String, List<Аналитика.Точка>> запасы;
  private final List<Хроника.Цены> цены;
  private final List<ОтчётМеханики> механики;
  private List<Фрагмент> сверка = List.of();
  private List<Фрагмент> заказы = List.of();

  private СтраницаХроники(Хроника хроника, Итог итог, ФорматИгры формат) {
    this.хроника = хроника;
    this.итог = итог;
    this.формат = формат;
    слова = формат.слова();
    запасы = хроника.запасы();
    цены = хроника.цены();
    механики = ОтчётМеханики.все(хроника, формат);
  }

  public static СтраницаХроники из(Симуляция симуляция, Слова слова) {
    var формат = new ФорматИгры(симуляция.паспорт(), слова);
    var страница = new СтраницаХроники(симуляция.хроника(), симуляция.итог(), формат);
    страница.абзацы.add(
        ТекстСимуляции.отсутствие(симуляция, формат)
            .orElseGet(
                () ->
                    слова.текст(
                        "ledger.page.simulated",
                        формат.момент(симуляция.начало().время()),
                        формат.момент(симуляция.итог().время()))));
    симуляция
        .остановка()
        .map(причина -> слова.текст("save.simulate.stopped", слова.пояснение(причина)))
        .ifPresent(страница.абзацы::add);

    страница.файлы.put(
        "simulate.json", вывод -> Отчёт.данными(слова, вывод).симуляция(симуляция, true));
    return страница;
  }

  public static СтраницаХроники из(Повтор повтор, Слова слова) {
    var формат = new ФорматИгры(повтор.паспорт(), слова);
    var страница = new СтраницаХроники(повтор.хроника(), повтор.итог(), формат);
    страница.абзацы.add(new ТекстПовтора(повтор, слова).вывод(формат));
    повтор.нарушение().stream()
        .flatMap(нарушение -> нарушение.причины().stream())
        .forEach(причина -> страница.абзацы.add(слова.пояснение(причина)));
    new ТекстПовтора(повтор, слова).финиш(формат).ifPresent(страница.абзацы::add);
    страница.заказы =
        ЛистЗаказов.из(формат, повтор.распорядок(), повтор.финиш().orElse(повтор.итог()));
    страница.файлы.put("replay.json", вывод -> Отчёт.данными(слова, вывод).повтор(повтор, false));
    страница.файлы.putAll(new ДанныеЗаказов(формат, повтор.распорядок()).файлы());
    return страница;
  }

  /** The first plan's page, with the other set beside it. */
  public static СтраницаХроники из(Сверка сверка, Слова слова) {
    СтраницаХроники страница = из(сверка.мой(), слова);
    страница.сверка = new ОтветСверки(сверка, слова).части();
    страница.файлы.put("replay.json", вывод -> Отчёт.данными(слова, вывод).сверка(сверка, false));
    return страница;
  }

  /**
   * Builds the page.
   *
   * @param имяФайла the title, if the game has none
   */
  public Страница страница(String имяФайла) {
    var страница =
        new Страница(
            слова,
            формат.заголовок().orElse(имяФайла),
            слова.текст("ledger.page.subtitle", формат.срок(BigDecimal.ONE)));
    var главное = Вёрстка.ответ(абзацы);
    главное.add(Вёрстка.примечание(слова.текст("ledger.digest", хроника.хеш())));
    страница.раздел("answer", слова.текст("ledger.page.result"), главное);
    if (!сверка.isEmpty()) {
      страница.раздел("against", слова.текст("against.title"), сверка);
    }
    if (!заказы.isEmpty()) {
      страница.раздел("plan", слова.текст("page.plan"), заказы);
    }
    var отчёт = new ОтчётХроники(хроника, формат);
    отчёт.части(true).forEach(механика -> механика.разделы(страница));
    var прочие = отчёт.прочие(запасы);
    if (!прочие.isEmpty()) {
      var графики = new ГрафикиЗапасов(формат, 0);
      механики.forEach(механика -> механика.моменты().forEach(графики::отметить));
      страница.раздел("stocks", слова.текст("ledger.page.stocks"), графики.части(прочие));
    }
    if (!запасы.isEmpty()) {
      страница.раздел(
          "ledger",
          слова.текст("ledger.title"),
          List.of(
              прочие.size() == запасы.size()
                  ? отчёт.баланс().таблица()
                  : Вёрстка.складка(
                      слова.текст("census.page.ledger"), false, List.of(отчёт.баланс().таблица())),
              Вёрстка.примечание(слова.текст("ledger.page.about"))));
    }
    if (!цены.isEmpty()) {
      страница.раздел(
          "prices",
          слова.текст("ledger.page.prices"),
          List.of(
              Вёрстка.рядом(цены.stream().map(this::кривая).toList()),
              Вёрстка.примечание(слова.текст("ledger.page.prices.about"))));
    }
    отчёт.части(false).forEach(механика -> механика.разделы(страница));
    return страница.приложить(файлы).приложить(ведомости());
  }

  private Фрагмент кривая(Хроника.Цены кривая) {
    String имя =
        слова.текст(
            "ledger.page.price",
            формат.надпись(кривая.действие()),
            формат.надпись(кривая.величина()));
    String ось = слова.текст("ledger.column.unit");
    BigInteger низ = Collections.min(кривая.цены()).max(BigInteger.ONE);
    График график =
        Collections.max(кривая.цены()).compareTo(низ.multiply(РАЗМАХ_ЦЕН)) > 0
            ? new График(ось, слова.текст("page.axis.log", имя)).логарифмический()
            : new График(ось, имя).отНуля();
    var точки = new ArrayList<График.Точка>();
    for (BigInteger цена : кривая.цены()) {
      BigInteger номер = кривая.номер(точки.size());
      точки.add(new График.Точка(new BigDecimal(номер), new BigDecimal(цена)));
      if (номер.equals(кривая.стало())) {
        график.отметка(точки.get(точки.size() - 1), "", слова.число(цена));
      }
    }
    return график.малый().ряд("", 0, График.Вид.ЛИНИЯ, точки).нарисовать();
  }

  /** The CSV files that go beside the page. */
  private Map<String, ЗаписьФайлов.Содержание> ведомости() {
    var таблицы = new ФайлыТаблиц(слова, ТаблицаОтчёта.СТОЛБЦЫ);
    var баланс =
        ФайлыТаблиц.поИменам(хроника.баланс(), его -> List.of(ОтчётХроники.сОстатком(его)));
    var поЕдиницам = new ArrayList<List<?>>();
    for (Хроника.Цены кривая : цены) {
      for (int и = 0; и < кривая.цены().size(); и++) {
        поЕдиницам.add(
            List.of(кривая.действие(), кривая.величина(), кривая.номер(и), кривая.цены().get(и)));
      }
    }
    var все = new LinkedHashMap<String, ЗаписьФайлов.Содержание>();
    все.put(
        "plan.csv",
        таблицы.план(
            "period action units",
            итог.план().stream()
                .<List<?>>map(
                    ход ->
                        List.of(
                            ход.время(), ход.действие(), ход.единиц(), ФайлыТаблиц.отлучки(ход)))
                .toList()));
    все.put("stocks.csv", таблицы.файл("quantity period stock", ФайлыТаблиц.точки(запасы)));
    все.put("ledger.csv", таблицы.файл(ОтчётХроники.СТОЛБЦЫ, баланс));
    все.put("prices.csv", таблицы.файл("action quantity unit price", поЕдиницам));
    механики.forEach(механика -> все.putAll(механика.файлы(таблицы)));
    return все;
  }
}
