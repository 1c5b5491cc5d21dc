package avt.report.compare;

import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.Полосы;
import avt.report.kit.page.Фрагмент;
import avt.report.kit.ФорматИгры;
import avt.Аналитика;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A timeline of each scenario's stages, and what it was waiting for. */
final class РазделЭтапов {
  /** Waits alternate faster than the eye can follow, so each slice shows its main cause. */
  private static final int ДОЛЕЙ = 120;

  private final Материал материал;
  private final ФорматИгры подача;
  private final Map<String, Integer> цвета = new LinkedHashMap<>();

  РазделЭтапов(Материал материал) {
    this.материал = материал;
    подача = материал.формат();
  }

  List<Фрагмент> части() {
    var полосы = new Полосы(материал.осьВремени());
    for (int место = 0; место < материал.сценариев(); место++) {
      var сценарий = материал.сценарий(место);
      полосы.строка(
          материал.имя(место),
          сценарий.действителен()
              ? подача.оценка(материал.мерило(), сценарий.оценки().get(0))
              : материал.текст("invalid"),
          этапы(место),
          ожидания(место));
    }
    var части =
        new ArrayList<>(
            List.of(
                Вёрстка.примечание(материал.текст("stages.about")),
                Вёрстка.легенда(цвета),
                полосы.нарисовать()));
    части.addAll(материал.поСценариям(место -> List.of(таблица(место))));
    return части;
  }

  private List<Полосы.Отрезок> этапы(int место) {
    var отрезки = new ArrayList<Полосы.Отрезок>();
    var поры = материал.динамика(место).этапы();
    for (var пора : поры) {
      String имя =
          (отрезки.size() + 1)
              + " · "
              + подача.замысел(материал.сценарий(место).этапы().get(отрезки.size()).замысел());
      отрезки.add(
          new Полосы.Отрезок(
              пора.от(),
              пора.до(),
              Вёрстка.ТЁМНЫЙ,
              имя,
              имя + ": " + подача.срок(пора.от()) + " – " + подача.срок(пора.до())));
    }
    var конец = материал.сценарий(место).итог().время();
    if (!поры.isEmpty() && конец.compareTo(поры.get(поры.size() - 1).до()) > 0) {
      String имя =
          материал.текст(материал.сценарий(место).действителен() ? "stages.default" : "invalid");
      отрезки.add(
          new Полосы.Отрезок(поры.get(поры.size() - 1).до(), конец, Вёрстка.СЕРЫЙ, имя, имя));
    }
    return отрезки;
  }

  private List<Полосы.Отрезок> ожидания(int место) {
    var простои = материал.динамика(место).ожидания();
    var отрезки = new ArrayList<Полосы.Отрезок>();
    if (простои.size() <= ДОЛЕЙ) {
      простои.forEach(простой -> продлить(отрезки, простой.от(), простой.до(), причина(простой)));
      return отрезки;
    }
    var от = простои.get(0).от();
    var шаг =
        простои
            .get(простои.size() - 1)
            .до()
            .subtract(от)
            .divide(BigDecimal.valueOf(ДОЛЕЙ), MathContext.DECIMAL64);
    for (int и = 0; и < ДОЛЕЙ; и++) {
      var доли = поПричинам(простои, от, от.add(шаг));
      if (!доли.isEmpty()) {
        продлить(отрезки, от, от.add(шаг), доли.get(0).getKey());
      }
      от = от.add(шаг);
    }
    return отрезки;
  }

  private void продлить(
      List<Полосы.Отрезок> отрезки, BigDecimal от, BigDecimal до, String причина) {
    boolean тоЖе =
        !отрезки.isEmpty() && отрезки.get(отрезки.size() - 1).подсказка().equals(причина);
    цвета.putIfAbsent(
        причина, причина.equals(материал.текст("wait.end")) ? Вёрстка.СЕРЫЙ : цвета.size());
    отрезки.add(
        new Полосы.Отрезок(
            тоЖе ? отрезки.remove(отрезки.size() - 1).от() : от,
            до,
            цвета.getOrDefault(причина, Вёрстка.СЕРЫЙ),
            "",
            причина));
  }

  /** How long each cause held the plan within a span, longest first. */
  private List<Map.Entry<String, BigDecimal>> поПричинам(
      List<Аналитика.Простой> простои, BigDecimal от, BigDecimal до) {
    var сроки = new LinkedHashMap<String, BigDecimal>();
    for (var простой : простои) {
      var срок = простой.до().min(до).subtract(простой.от().max(от));
      if (срок.signum() > 0) {
        сроки.merge(причина(простой), срок, BigDecimal::add);
      }
    }
    return сроки.entrySet().stream()
        .sorted(Map.Entry.<String, BigDecimal>comparingByValue().reversed())
        .toList();
  }

  private String причина(Аналитика.Простой простой) {
    String ключ =
        switch (простой.причина()) {
          case ЗАПАС -> "stock";
          case ДОСТАВКА -> "delivery";
          case УСЛОВИЕ -> "condition";
          case ЗАХОД -> "check_in";
          case КОНЕЦ -> "end";
          case ВЫБОР -> "choice";
        };
    return материал.текст("wait." + ключ, простой.предмет().map(подача::надпись).orElse(""));
  }

  private Фрагмент таблица(int место) {
    var строки =
        этапы(место).stream()
            .map(
                этап ->
                    List.of(
                        этап.надпись(),
                        материал.часы(этап.до()),
                        поПричинам(материал.динамика(место).ожидания(), этап.от(), этап.до())
                            .stream()
                            .limit(3)
                            .map(доля -> доля.getKey() + " (" + подача.срок(доля.getValue()) + ")")
                            .collect(Collectors.joining(", "))))
            .toList();
    return Вёрстка.таблица(
        "<<<",
        List.of(
            материал.текст("stages.stage"),
            материал.слова().текст("report.column.ends"),
            материал.текст("stages.waits")),
        строки);
  }
}
