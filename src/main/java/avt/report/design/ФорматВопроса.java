package avt.report.design;

import avt.report.kit.page.График;
import avt.report.kit.page.Фрагмент;
import avt.report.kit.ТаблицаОтчёта;
import avt.report.kit.ФорматИгры;
import avt.report.sweep.ОтветВарьирования;
import avt.Вопрос;
import avt.Замер;
import avt.Оптимум;
import avt.Подбор;
import com.google.common.base.Splitter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** How a request and the best player's results read. */
public record ФорматВопроса(Вопрос вопрос, ФорматИгры формат) {
  static final String НЕТ = "-";

  String текст(String ключ, Object... аргументы) {
    return формат.слова().текст(ключ, аргументы);
  }

  /** What the values measure: "time to malls >= 1". */
  public String мера() {
    return вопрос.наВремя()
        ? текст("design.measure.until", вопрос.формула())
        : текст(
            "design.measure.max", вопрос.формула(), формат.срок(вопрос.горизонт().orElseThrow()));
  }

  String значение(BigDecimal значение) {
    return формат.величина(вопрос.наВремя(), значение);
  }

  String значение(Optional<BigDecimal> значение) {
    return значение.map(this::значение).orElseGet(() -> текст("design.no_plan"));
  }

  /** What is proved of a result, or why there is none. */
  String доказано(Замер замер) {
    return switch (замер.статус()) {
      case ОПТИМАЛЕН -> текст("design.proof.optimal");
      case НАЙДЕН ->
          замер
              .граница()
              .map(
                  она ->
                      текст(
                          вопрос.наВремя() ? "design.proof.before" : "design.proof.above",
                          значение(она)))
              .orElseGet(() -> текст("design.proof.none"));
      case НЕВОЗМОЖЕН, НЕ_НАЙДЕН ->
          текст(
              замер.статус() == Оптимум.Статус.НЕВОЗМОЖЕН
                  ? "design.proof.impossible"
                  : "design.proof.not_found",
              формат.слова().пояснение(замер.причина().orElseThrow()));
    };
  }

  String процент(BigDecimal доля) {
    return формат
            .слова()
            .число(
                доля.movePointRight(2)
                    .round(new MathContext(доля.abs().compareTo(BigDecimal.ONE) < 0 ? 2 : 3)))
        + "%";
  }

  /** The terms, the part of chance, and an interruption. */
  List<String> оговорки(Оптимум.Остановка остановка) {
    var оговорки = new ArrayList<String>();
    if (вопрос.наВремя()) {
      вопрос
          .горизонт()
          .ifPresent(срок -> оговорки.add(текст("design.deadline", формат.срок(срок))));
    }
    if (!вопрос.условия().isEmpty()) {
      оговорки.add(
          текст(
              "optimize.terms",
              String.join(
                  "; ", вопрос.условия().stream().map(формат.слова()::пояснение).toList())));
    }
    вопрос
        .прогонов()
        .ifPresent(
            сколько ->
                оговорки.add(
                    текст(сколько == 1 ? "design.chance.one" : "design.chance.many", сколько)));
    if (остановка == Оптимум.Остановка.ПРЕРВАН) {
      оговорки.add(текст("optimize.stop.user"));
    }
    return оговорки;
  }

  ТаблицаОтчёта таблица(
      String заголовок, String выравнивание, String столбцы, List<List<String>> строки) {
    return new ТаблицаОтчёта(
        заголовок,
        выравнивание,
        Splitter.on(' ').splitToStream(столбцы).map(имя -> текст("design.column." + имя)).toList(),
        строки);
  }

  /** The results for some values of one name. */
  ТаблицаОтчёта таблица(String имя, List<Подбор.Проба> пробы) {
    return new ТаблицаОтчёта(
        текст("design.results"),
        ">><",
        List.of(формат.надпись(имя), мера(), ""),
        пробы.stream()
            .map(
                проба ->
                    List.of(
                        ОтветВарьирования.значение(проба.значение()),
                        значение(проба.замер().значение()),
                        доказано(проба.замер())))
            .toList());
  }

  /** A chart of results over the values of one name, with a line for each list. */
  Фрагмент график(
      String имя, Map<String, List<Подбор.Проба>> ряды, Optional<Подбор.Проба> выбранная) {
    var единица =
        ЕдиницаОси.для(
            формат,
            ряды.values().stream()
                .flatMap(List::stream)
                .flatMap(проба -> проба.замер().значение().stream())
                .reduce(BigDecimal.ZERO, BigDecimal::max));
    var график =
        new График(формат.надпись(имя), вопрос.наВремя() ? мера() + ", " + единица.имя() : мера());
    Function<Подбор.Проба, Stream<График.Точка>> точка =
        проба ->
            проба
                .замер()
                .значение()
                .map(
                    оно ->
                        new График.Точка(
                            проба.значение(), вопрос.наВремя() ? единица.из(оно) : оно))
                .stream();
    int цвет = 0;
    for (var ряд : ряды.entrySet()) {
      график.ряд(
          ряд.getKey(), цвет++, График.Вид.ЛИНИЯ, ряд.getValue().stream().flatMap(точка).toList());
    }
    выбранная.stream()
        .flatMap(точка)
        .forEach(она -> график.отметка(она, "", имя + " = " + ОтветВарьирования.значение(она.х())));
    return график.нарисовать();
  }
}
