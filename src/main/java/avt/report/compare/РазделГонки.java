package avt.report.compare;

import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.График;
import avt.report.kit.page.ГрафикиЗапасов;
import avt.report.kit.page.Полосы;
import avt.report.kit.page.Фрагмент;
import avt.Аналитика;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;

/** The first criterion over time, with the points where one scenario overtakes another. */
record РазделГонки(Материал материал) {
  private static final int С_НОМЕРОМ = 9;

  private record Обгон(График.Точка точка, boolean заПервенство, String текст) {}

  List<Фрагмент> части() {
    var места = материал.действительные();
    if (места.isEmpty()) {
      return List.of(Вёрстка.примечание(материал.текст("race.none")));
    }
    if (материал.динамика(0).критерий().isEmpty()) {
      return финиш(места);
    }
    String имя = материал.формат().мерило(материал.мерило());
    boolean логарифм = ГрафикиЗапасов.нуженЛогарифм(материал.динамика(0).критерий());
    var график =
        new График(материал.осьВремени(), логарифм ? материал.текст("axis.log", имя) : имя);
    if (логарифм) {
      график.логарифмический();
    }
    for (int место : места) {
      график.ряд(
          место < Материал.ЦВЕТНЫХ ? материал.имя(место) : материал.текст("race.others"),
          материал.цвет(место),
          График.Вид.ЛИНИЯ,
          ГрафикиЗапасов.точки(материал.динамика(место).критерий()));
    }
    var все = обгоны();
    // Changes of the overall lead come first, then the latest, which decide the ranking.
    var главные =
        Lists.reverse(все).stream()
            .sorted(Comparator.comparing(обгон -> !обгон.заПервенство()))
            .limit(С_НОМЕРОМ)
            .sorted(Comparator.comparingInt(все::indexOf))
            .toList();
    все.stream()
        .filter(обгон -> !главные.contains(обгон))
        .forEach(обгон -> график.отметка(обгон.точка(), "", обгон.текст()));
    var строки = new ArrayList<List<String>>();
    for (var обгон : главные) {
      String номер = Integer.toString(строки.size() + 1);
      график.отметка(обгон.точка(), номер, обгон.текст());
      строки.add(List.of(номер, обгон.текст(), материал.часы(обгон.точка().х())));
    }
    var части = new ArrayList<>(List.of(график.нарисовать()));
    if (!строки.isEmpty()) {
      части.add(
          Вёрстка.таблица(
              "><>",
              List.of(
                  "#",
                  материал.текст("race.crossing"),
                  материал.слова().текст("report.column.clock")),
              строки));
    } else if (места.size() > 1) {
      части.add(Вёрстка.примечание(материал.текст("race.no_crossing")));
    }
    if (все.size() > главные.size()) {
      части.add(Вёрстка.примечание(материал.текст("race.more", все.size() - главные.size())));
    }
    return части;
  }

  /** One jump can pass several scenarios, and gets one mark. */
  private List<Обгон> обгоны() {
    var вместе = new LinkedHashMap<List<Object>, List<Аналитика.Пересечение>>();
    материал
        .аналитика()
        .пересечения()
        .forEach(
            пересечение ->
                вместе
                    .computeIfAbsent(
                        List.of(пересечение.время(), пересечение.впереди()),
                        новый -> new ArrayList<>())
                    .add(пересечение));
    return вместе.values().stream()
        .map(
            группа -> {
              var первое = группа.get(0);
              boolean заПервенство = группа.stream().anyMatch(Аналитика.Пересечение::заПервенство);
              var позади =
                  группа.stream()
                      .map(пересечение -> материал.текст("quoted", пересечение.позади()))
                      .toList();
              return new Обгон(
                  new График.Точка(первое.время(), первое.значение()),
                  заПервенство,
                  материал.текст(
                      заПервенство ? "race.leads" : "race.passes",
                      первое.впереди(),
                      позади.size() > 2
                          ? материал.слова().счёт("scenario", позади.size())
                          : позади));
            })
        .toList();
  }

  /** A time has no history, so a race shows who finishes when. */
  private List<Фрагмент> финиш(List<Integer> места) {
    var полосы =
        new Полосы(
            материал.мерило().время()
                ? материал.осьВремени()
                : материал.формат().мерило(материал.мерило()));
    for (int место : места) {
      var оценка = материал.сценарий(место).оценки().get(0);
      полосы.столбик(
          материал.имя(место),
          оценка,
          материал.формат().оценка(материал.мерило(), оценка),
          материал.цвет(место));
    }
    return List.of(Вёрстка.примечание(материал.текст("race.finish")), полосы.нарисовать());
  }
}
