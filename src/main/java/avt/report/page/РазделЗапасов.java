package avt.report.page;

import avt.report.Подача;
import avt.Аналитика;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Stocks over time, and the production lost at caps. */
record РазделЗапасов(Материал материал) {
  List<Фрагмент> части() {
    var части =
        new ArrayList<>(
            материал.поСценариям(
                место ->
                    графики(
                        материал.подача(),
                        материал.динамика(место).запасы(),
                        материал.цвет(место))));
    части.add(Вёрстка.заголовок(материал.текст("stocks.lost")));
    части.add(потери());
    return части;
  }

  /** A small chart for each quantity that changes. */
  static List<Фрагмент> графики(
      Подача подача, Map<String, List<Аналитика.Точка>> запасы, int цвет) {
    var слова = подача.слова();
    var графики = new ArrayList<Фрагмент>();
    var постоянные = new ArrayList<String>();
    запасы.forEach(
        (величина, ряд) -> {
          String имя = подача.надпись(величина);
          if (ряд.stream()
              .allMatch(точка -> точка.значение().compareTo(ряд.get(0).значение()) == 0)) {
            ряд.stream()
                .findFirst()
                .ifPresent(точка -> постоянные.add(имя + " " + слова.число(точка.значение())));
            return;
          }
          var график =
              Материал.нуженЛогарифм(ряд)
                  ? new График(слова.текст("page.axis.periods"), слова.текст("page.axis.log", имя))
                      .логарифмический()
                  : new График(слова.текст("page.axis.periods"), имя).отНуля();
          графики.add(
              график.малый().ряд("", цвет, График.Вид.ЗАЛИВКА, Материал.точки(ряд)).нарисовать());
        });
    return постоянные.isEmpty()
        ? List.of(Вёрстка.рядом(графики))
        : List.of(
            Вёрстка.рядом(графики),
            Вёрстка.примечание(слова.текст("page.stocks.fixed", постоянные)));
  }

  private Фрагмент потери() {
    var величины =
        материал.сравнение().паспорт().величины().stream()
            .filter(
                величина ->
                    IntStream.range(0, материал.сценариев())
                        .anyMatch(место -> потеря(место, величина).signum() > 0))
            .toList();
    if (величины.isEmpty()) {
      return Вёрстка.примечание(материал.текст("stocks.none_lost"));
    }
    var шапка = new ArrayList<>(List.of("#", материал.слова().текст("report.column.scenario")));
    величины.forEach(величина -> шапка.add(материал.подача().надпись(величина)));
    var строки = new ArrayList<List<Object>>();
    for (int место = 0; место < материал.сценариев(); место++) {
      var строка = new ArrayList<Object>(List.of(место + 1, материал.метка(место)));
      for (String величина : величины) {
        строка.add(материал.слова().число(потеря(место, величина)));
      }
      строки.add(строка);
    }
    return Вёрстка.таблица("><" + ">".repeat(величины.size()), шапка, строки);
  }

  private BigInteger потеря(int место, String величина) {
    return материал.динамика(место).потери().getOrDefault(величина, BigInteger.ZERO);
  }
}
