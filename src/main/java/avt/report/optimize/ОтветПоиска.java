package avt.report.optimize;

import static java.util.Objects.requireNonNull;

import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import avt.Испытания;
import avt.Мерило;
import avt.Оптимум;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A search's answer, in sentences and cells that text and pages share. */
public record ОтветПоиска(Оптимум оптимум, ФорматИгры формат) {
  public ОтветПоиска(Оптимум оптимум, Слова слова) {
    this(оптимум, new ФорматИгры(оптимум.паспорт(), слова));
  }

  /** The answer, what is proved of it, and what to try next. */
  public List<String> абзацы() {
    return абзацы(true);
  }

  /** The same, where the list of changed orders may be cut short. */
  List<String> абзацы(boolean целиком) {
    var абзацы = new ArrayList<String>();
    оптимум.прогоны().ifPresent(прогоны -> абзацы.addAll(прогоны(прогоны)));
    абзацы.add(оптимум.значение().map(this::находка).orElseGet(this::неудача));
    оптимум
        .доработка()
        .map(доработка -> new ОтветОДоработке(оптимум, доработка, формат, целиком).абзацы())
        .ifPresent(абзацы::addAll);
    if (!оптимум.условия().isEmpty()) {
      абзацы.add(
          текст(
              "terms",
              String.join(
                  "; ", оптимум.условия().stream().map(формат.слова()::пояснение).toList())));
    }
    if (оптимум.зерно().isPresent() && оптимум.статус() != Оптимум.Статус.НЕВОЗМОЖЕН) {
      абзацы.add(текст("chance", Long.toString(оптимум.зерно().getAsLong())));
      оптимум.допущение().map(формат.слова()::пояснение).ifPresent(абзацы::add);
    } else {
      доказанное().ifPresent(абзацы::add);
    }
    остановка().ifPresent(абзацы::add);
    return абзацы;
  }

  private List<String> прогоны(Оптимум.Прогоны прогоны) {
    if (оптимум.зерно().isEmpty()) {
      return List.of(текст("runs.no_chance"));
    }
    var абзацы = new ArrayList<String>();
    int всего = прогоны.значения().size();
    прогоны
        .разброс()
        .ifPresent(
            разброс ->
                абзацы.add(
                    текст(
                        "runs.mean",
                        всего,
                        мера(),
                        оценка(разброс.среднее()),
                        разброс
                            .погрешность()
                            .map(мера -> формат.величина(оптимум.наВремя(), мера))
                            .orElse("?"),
                        процентиль(разброс, 5),
                        процентиль(разброс, 50),
                        процентиль(разброс, 95))));
    long провалов = прогоны.значения().stream().filter(Optional::isEmpty).count();
    if (провалов > 0) {
      абзацы.add(текст("runs.failed", провалов, всего));
    }
    абзацы.add(текст("runs.first"));
    return абзацы;
  }

  private String процентиль(Испытания.Разброс разброс, int процент) {
    return оценка(requireNonNull(разброс.процентили().get(процент)));
  }

  private String находка(BigDecimal значение) {
    String действий = формат.слова().счёт("action", оптимум.итог().план().size());
    String как = оптимум.зерно().isPresent() ? "played" : "found";
    return оптимум.наВремя()
        ? текст(как + ".until", оптимум.формула(), формат.момент(значение), действий)
        : текст(
            как + ".maximize",
            мера(),
            оценка(значение),
            формат.момент(оптимум.горизонт().orElseThrow()),
            действий);
  }

  private String неудача() {
    String цель = оптимум.наВремя() ? текст("aim.until", оптимум.формула()) : текст("aim.terms");
    return текст(
        оптимум.статус() == Оптимум.Статус.НЕВОЗМОЖЕН ? "impossible" : "gave_up",
        оптимум
            .горизонт()
            .filter(срок -> оптимум.наВремя())
            .map(срок -> текст("aim.by", цель, формат.момент(срок)))
            .orElse(цель),
        формат.слова().пояснение(оптимум.причина().orElseThrow()));
  }

  private Optional<String> доказанное() {
    String вид = оптимум.наВремя() ? ".until" : ".maximize";
    Optional<String> граница =
        оптимум.граница().map(число -> оптимум.наВремя() ? формат.момент(число) : оценка(число));
    return switch (оптимум.статус()) {
      case ОПТИМАЛЕН -> Optional.of(текст("proved" + вид));
      case НАЙДЕН ->
          Optional.of(
              граница
                      .filter(любая -> оптимум.границаПолезна())
                      .map(число -> текст("gap" + вид, число, разрыв()))
                      .orElseGet(() -> текст("no_bound"))
                  + оптимум
                      .улучшение()
                      .filter(одно -> !оптимум.границаПолезна() || одно.когда().isPresent())
                      .map(одно -> " " + улучшение(одно))
                      .orElse(""));
      case НЕ_НАЙДЕН -> граница.map(число -> текст("bound" + вид, число));
      case НЕВОЗМОЖЕН -> Optional.empty();
    };
  }

  private String улучшение(Оптимум.Улучшение улучшение) {
    Слова слова = формат.слова();
    String потом = слова.число(BigDecimal.ONE.subtract(улучшение.доля()).movePointRight(2));
    String выигрыш = слова.число(улучшение.выигрыш().movePointRight(2));
    if (улучшение.выигрыш().signum() == 0) {
      return текст("settled.first");
    }
    return улучшение
        .когда()
        .map(
            когда ->
                текст(
                    "settled.clock",
                    выигрыш,
                    слова.число(BigDecimal.valueOf(когда.toMillis() / 100, 1))))
        .orElseGet(() -> текст("settled.work", выигрыш, потом));
  }

  private Optional<String> остановка() {
    boolean поЧасам = оптимум.остановка() == Оптимум.Остановка.ПО_ЧАСАМ;
    if (оптимум.статус() == Оптимум.Статус.НЕВОЗМОЖЕН) {
      return Optional.empty();
    }
    if (оптимум.остановка() == Оптимум.Остановка.ЗАКОНЧЕН) {
      return оптимум.статус() == Оптимум.Статус.ОПТИМАЛЕН
          ? Optional.empty()
          : Optional.of(текст(оптимум.значение().isPresent() ? "stop.spent" : "stop.spent_empty"));
    }
    String совет =
        switch (оптимум.статус()) {
          case ОПТИМАЛЕН -> оптимум.парето().isEmpty() ? "advice.shorter" : "advice.pareto";
          case НАЙДЕН -> оптимум.зерно().isPresent() ? "advice.chance" : "advice.better";
          default -> "advice.any";
        };
    return Optional.of(текст(поЧасам ? "stop.clock" : "stop.user") + " " + текст(совет));
  }

  /** What the values measure. */
  public String мера() {
    return оптимум.наВремя()
        ? формат.слова().текст("report.criterion.time")
        : формат.надпись(оптимум.формула());
  }

  public String оценка(BigDecimal значение) {
    return формат.оценка(new Мерило(!оптимум.наВремя(), оптимум.наВремя() ? "time" : ""), значение);
  }

  /** Only for a result with both a value and a bound. */
  public String разрыв() {
    return разрыв(
        формат,
        оптимум.наВремя(),
        оптимум.разрыв().orElseThrow(),
        оптимум.значение().orElseThrow());
  }

  /** A gap, with its share of the value where it is the smaller of the two. */
  public static String разрыв(
      ФорматИгры формат, boolean время, BigDecimal разрыв, BigDecimal значение) {
    var слова = формат.слова();
    String сколько = формат.величина(время, разрыв);
    if (разрыв.signum() == 0 || разрыв.compareTo(значение.abs()) >= 0) {
      return сколько;
    }
    var процентов =
        разрыв.movePointRight(2).divide(значение.abs(), new MathContext(2, RoundingMode.UP));
    return слова.текст("optimize.share", сколько, слова.число(процентов));
  }

  /** The trade-off as rows of cells, the first of which is the heading. */
  public List<List<String>> парето() {
    var строки = new ArrayList<List<String>>();
    строки.add(
        List.of(
            формат.слова().текст("report.criterion.actions"),
            мера(),
            текст("column.bound"),
            текст("column.proved")));
    for (var ступень : оптимум.парето()) {
      строки.add(
          List.of(
              Integer.toString(ступень.итог().план().size()),
              оценка(ступень.значение()),
              ступень.граница().map(this::оценка).orElse("-"),
              текст(ступень.оптимальна() ? "yes" : "no")));
    }
    return строки;
  }

  public String текст(String ключ, Object... аргументы) {
    return формат.слова().текст("optimize." + ключ, аргументы);
  }
}
