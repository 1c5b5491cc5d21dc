package avt.report.compare;

import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.ГрафикиЗапасов;
import avt.report.kit.page.Фрагмент;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Stocks over time, and the production lost at caps. */
record РазделЗапасов(Материал материал) {
  List<Фрагмент> части() {
    var части =
        new ArrayList<>(
            материал.поСценариям(
                место ->
                    new ГрафикиЗапасов(материал.формат(), материал.цвет(место))
                        .части(материал.динамика(место).запасы())));
    части.add(Вёрстка.заголовок(материал.текст("stocks.lost")));
    части.add(потери());
    return части;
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
    величины.forEach(величина -> шапка.add(материал.формат().надпись(величина)));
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
