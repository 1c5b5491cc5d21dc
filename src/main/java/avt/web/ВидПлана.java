package avt.web;

import avt.report.design.ФорматВопроса;
import avt.report.kit.page.ГрафикиЗапасов;
import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import avt.report.orders.ФорматЗаказов;
import avt.report.orders.ЧасыПлана;
import avt.Аналитика;
import avt.ОценкаПлана;
import avt.Распорядок;
import avt.Ход;
import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A timed list of orders as the page draws it. Times are seconds, and every text is worded here.
 */
final class ВидПлана {
  private static final int ПРЕДЕЛ_РЯДОВ = 60;

  private final ОценкаПлана оценка;
  private final Слова слова;
  private final ФорматИгры формат;

  private final ФорматЗаказов заказы;
  private final ЧасыПлана часы;
  private final boolean сЦелью;

  ВидПлана(ОценкаПлана оценка, Слова слова, boolean сЦелью) {
    this.оценка = оценка;
    this.слова = слова;
    this.сЦелью = сЦелью;
    формат = new ФорматИгры(оценка.паспорт(), слова);

    часы = new ЧасыПлана(формат, оценка.распорядок().строки());
    заказы = new ФорматЗаказов(формат, оценка.распорядок().строки());
  }

  /** The list and the charts. */
  Map<String, Object> целиком(boolean безЛишнихОжиданий) {
    Map<String, Object> данные = список(безЛишнихОжиданий);
    данные.put("charts", графики());
    return данные;
  }

  Map<String, Object> графики() {
    return Map.of(
        "stocks",
        ряды(оценка.запасы().get(), 1),
        "income",
        ряды(оценка.доходы().get(), заказы.секундДохода().doubleValue() / секунды(BigDecimal.ONE)),
        "period",
        заказы.срокДохода());
  }

  Map<String, Object> список(boolean безЛишнихОжиданий) {
    var данные = new HashMap<String, Object>();
    данные.put("orders", строки(безЛишнихОжиданий));
    данные.put("end", секунды(оценка.итог().время()));
    if (сЦелью) {
      данные.put("measure", new ФорматВопроса(оценка.вопрос(), формат).мера());
      данные.put("timed", оценка.вопрос().наВремя());
      оценка.причина().ifPresent(причина -> данные.put("reason", слова.пояснение(причина)));
      оценка
          .значение()
          .ifPresent(
              значение -> {
                данные.put("valueText", слова.число(значение));
                данные.put(
                    "value", оценка.вопрос().наВремя() ? секунды(значение) : примерно(значение));
              });
    }
    return данные;
  }

  String граница(BigDecimal граница) {
    return слова.текст(
        оценка.вопрос().наВремя() ? "serve.bound.until" : "serve.bound.maximize",
        формат.величина(оценка.вопрос().наВремя(), граница));
  }

  private List<Map<String, Object>> строки(boolean безЛишнихОжиданий) {
    var сделанные = оценка.распорядок().строки().iterator();
    var строки = new ArrayList<Map<String, Object>>();
    for (ОценкаПлана.Пункт пункт : оценка.пункты()) {
      if (безЛишнихОжиданий && пункт.исход() == ОценкаПлана.Исход.ЛИШНИЙ) {
        continue;
      }
      var строка = new HashMap<String, Object>();
      строка.put("action", пункт.действие());
      строка.put("units", пункт.единиц().toString());
      строка.put("reasons", Lists.transform(пункт.помехи(), слова::пояснение));
      строка.put(
          "state",
          switch (пункт.исход()) {
            case СДЕЛАН -> "placed";
            case ЛИШНИЙ -> "needless";
            case НЕВОЗМОЖЕН -> "illegal";
            case ПОСЛЕ_ГОРИЗОНТА -> "late";
            case НЕ_ПРОВЕРЕН -> "unchecked";
          });
      if (пункт.исход() == ОценкаПлана.Исход.СДЕЛАН && !пункт.действие().equals(Ход.ОЖИДАНИЕ)) {
        строка.putAll(заказ(сделанные.next()));
      }
      строки.add(строка);
    }
    return строки;
  }

  private Map<String, Object> заказ(Распорядок.Строка строка) {
    return Map.of(
        "state", послеЦели(строка) ? "after" : "placed",
        "name",
            строка.единиц().equals(BigInteger.ONE)
                ? заказы.имя(строка)
                : формат.надпись(строка.действие()),
        "time", секунды(строка.время()),
        "done", секунды(строка.готово()),
        "clock", часы.сДнём(строка.время()),
        "cost",
            строка.цена().entrySet().stream()
                .map(
                    пара ->
                        формат.надпись(пара.getKey())
                            + " "
                            + слова.кратко(new BigDecimal(пара.getValue())))
                .collect(Collectors.joining(", ")),
        "waited", формат.надписи(строка.чегоЖдали()));
  }

  private boolean послеЦели(Распорядок.Строка строка) {
    return сЦелью
        && оценка.вопрос().наВремя()
        && оценка.значение().filter(финиш -> строка.время().compareTo(финиш) > 0).isPresent();
  }

  /** The lines that are ever other than zero, with what is produced first. */
  private List<Map<String, Object>> ряды(
      Map<String, List<Аналитика.Точка>> ряды, double множитель) {
    return ряды.entrySet().stream()
        .filter(ряд -> ряд.getValue().stream().anyMatch(точка -> точка.значение().signum() != 0))
        .sorted(Comparator.comparing(ряд -> !оценка.доходы().get().containsKey(ряд.getKey())))
        .limit(ПРЕДЕЛ_РЯДОВ)
        .<Map<String, Object>>map(
            ряд ->
                Map.of(
                    "name", ряд.getKey(),
                    "label", формат.надпись(ряд.getKey()),
                    "log", ГрафикиЗапасов.нуженЛогарифм(ряд.getValue()),
                    "x", Lists.transform(ряд.getValue(), точка -> секунды(точка.время())),
                    "y",
                        Lists.transform(
                            ряд.getValue(), точка -> примерно(точка.значение()) * множитель)))
        .toList();
  }

  private double секунды(BigDecimal периодов) {
    return примерно(периодов.multiply(оценка.паспорт().секундВПериоде()));
  }

  /** JSON has no infinity, and a chart needs some room above its last point. */
  private static double примерно(BigDecimal число) {
    return Doubles.constrainToRange(число.doubleValue(), -1e300, 1e300);
  }
}
