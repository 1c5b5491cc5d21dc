package avt.tactics;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.message.Сообщение;
import avt.rules.Действие;
import avt.study.Исследование;
import avt.study.Критерий;
import avt.study.Финал;
import avt.study.Цель;
import avt.study.Этап;
import avt.world.Мир;
import avt.world.План;
import avt.world.Расписание;
import avt.world.Участок;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The tactics engine: turns one stage into its best plan.
 *
 * <p>An instance serves one comparison of one study and holds its cache. Stages are enlisted on one
 * thread, and may then be planned on several.
 */
public final class АВТ {
  private static final int ПЛАНОВ_ПРОДОЛЖЕНИЯ = 12;

  private final Исследование исследование;
  private final Optional<Дробь> горизонт;
  private final boolean сКешем;
  private final boolean сГрафами;
  private final Расписание расписание;
  private final Снабжение снабжение;
  private final Ранжир ранжир;
  private final КешТактик кеш;
  private final Вместимость вместимость;
  private final Риск риск;

  /**
   * {@code опыт} holds the tactics of earlier runs, by the conditions that they were tested under.
   */
  public АВТ(
      Исследование исследование, Обстановка обстановка, boolean сКешем, Map<String, Опыт> опыт) {
    расписание = обстановка.расписание();
    this.исследование = исследование;
    горизонт = обстановка.горизонт();
    this.сКешем = сКешем;
    сГрафами = обстановка.сГрафами();
    снабжение = new Снабжение(исследование);
    ранжир = new Ранжир(исследование.критерии());
    вместимость = new Вместимость(исследование);
    кеш = new КешТактик(исследование.проверки(), опыт);
    риск = new Риск(исследование, снабжение, обстановка.замыслы(), this::состязание);
  }

  /** The tactics found so far, for a later run. Every stage must have been closed. */
  public Map<String, Опыт> опыт() {
    return кеш.опыт();
  }

  /** Gives a stage its place in the cache, after every stage enlisted before it. */
  public КешТактик.Ячейка записать(Этап этап, boolean последний) {
    return кеш.занять(этап, последний);
  }

  /**
   * Plans one stage: every admissible order is played to a common moment, and the best is kept.
   *
   * @param этапы the whole scenario, of which this is the stage at the position {@code номер}
   * @param исток the world that the scenario started from
   */
  public РезультатЭтапа выработатьТактику(
      КешТактик.Ячейка ячейка, List<Этап> этапы, int номер, Мир исток, Мир начало) {
    Этап этап = ячейка.этап;
    Задание задание = задание(этап, ячейка.последний);
    Optional<Сообщение> невозможно =
        Участок.от(начало).isEmpty()
            ? Optional.of(Участок.часыСтоят(начало))
            : new Невозможность(снабжение, начало).задания(задание);
    if (невозможно.isPresent()) {
      return new РезультатЭтапа(
          этап,
          new ГрафМиров(начало),
          List.of(),
          Optional.empty(),
          невозможно.map(причина -> Сообщение.из("tactics.impossible", причина)),
          List.of(),
          List.of(),
          кеш.проверить(начало),
          false,
          false);
    }
    if (начало.случаен()) {
      // No cache: another scenario's verdict may rest on draws that lie ahead of this one.
      var задания =
          IntStream.range(0, этапы.size())
              .mapToObj(и -> задание(этапы.get(и), и + 1 == этапы.size()))
              .toList();
      Риск.Исход исход =
          риск.сыграть(
              задание,
              задания.subList(номер + 1, задания.size()),
              начало,
              Перебор.ПРЕДЕЛ_ПЛАНОВ,
              сКешем ? риск.задуманное(задания, номер, исток, начало) : Optional.empty());
      var сыграно = new Перебор(List.of(исход.попытка()), исход.урезан());
      return результат(
          этап, начало, сыграно, состязание(сыграно), List.of(), исход.выводы(), false);
    }
    Optional<КешТактик.Запись> запись = ячейка.найти(начало, сКешем);
    if (запись.isPresent()) {
      Попытка попытка = сыграть(задание, начало, запись.get().ответы());
      if (попытка.удалась() && !попытка.обрезана()) {
        var повтор = new Перебор(List.of(попытка), false);
        return результат(
            этап, начало, повтор, состязание(повтор), List.of(), запись.get().выводы(), true);
      }
    }
    Перебор перебор =
        Перебор.провести(ответы -> сыграть(задание, начало, ответы), ранжир, Перебор.ПРЕДЕЛ_ПЛАНОВ);
    Состязание состязание = состязание(перебор);
    var неПостроенные = new ArrayList<>(УчётПорядков.неПостроенные(перебор));
    var выводы = new ArrayList<>(состязание.выводы());
    if (!состязание.оставленные.isEmpty()) {
      Попытка лучшая = состязание.оставленные.get(0).попытка();
      учестьДробление(лучшая, неПостроенные, выводы);
      if (!лучшая.обрезана()) {
        ячейка.запомнить(new КешТактик.Запись(лучшая.ответы(), выводы));
      }
    }
    return результат(этап, начало, перебор, состязание, неПостроенные, выводы, false);
  }

  /** Where no cap is in the way, small lots of a plain exchange are known to add only steps. */
  private void учестьДробление(
      Попытка лучшая, List<РезультатЭтапа.Отсечение> отсечено, List<РезультатЭтапа.Вывод> выводы) {
    if (лучшая.учёт().моглиДробить && лучшая.ответ(Вопрос.ПАРТИИ) < 0) {
      отсечено.add(
          new РезультатЭтапа.Отсечение(
              Вопрос.ПАРТИИ.ответы.get(1), BigInteger.ONE, Сообщение.из("tactics.pruned_split")));
      boolean шагиВажны =
          исследование.критерии().stream()
              .anyMatch(
                  критерий -> критерий.мера() == Критерий.Мера.ДЕЙСТВИЯ && !критерий.максимум());
      выводы.add(
          new РезультатЭтапа.Вывод(
              Сообщение.из(
                  "tactics.beats", Вопрос.ПАРТИИ.ответы.get(0), Вопрос.ПАРТИИ.ответы.get(1)),
              шагиВажны ? Приговор.ВЕРНА : Приговор.НИЧЬЯ));
    }
  }

  /** The moment that a plan's final stands for: with check-ins, the one that it was reached at. */
  public Дробь момент(План план, Дробь времяФинала) {
    Дробь момент = расписание.момент(план.мир()).макс(времяФинала);
    return горизонт().orElse(момент).мин(момент);
  }

  /** The horizon, or the study's own {@code final: at}. */
  public Optional<Дробь> горизонт() {
    return горизонт.or(
        () ->
            исследование
                .финал()
                .filter(Финал.Момент.class::isInstance)
                .map(финал -> ((Финал.Момент) финал).время()));
  }

  /**
   * Whether a goal repeats an action that is priced unit by unit and feeds the rate of what it
   * costs. A batch of those gets no discount and forgoes income, so it could only save on actions.
   */
  private boolean копитьНезачем(Цель цель) {
    if (!(цель instanceof Цель.Повторять повтор)
        || !повтор.действие().поштучно()
        || исследование.критерии().get(0).мера() == Критерий.Мера.ДЕЙСТВИЯ) {
      return false;
    }
    Действие действие = повтор.действие();
    return исследование.игра().производства().stream()
        .filter(
            производство ->
                действие.цена().stream()
                    .anyMatch(сумма -> сумма.величина() == производство.величина()))
        .flatMap(производство -> производство.скорость().читает().stream())
        .anyMatch(
            переменная ->
                переменная.вид() == Переменная.Вид.ВЕЛИЧИНА
                    && действие.даёт().stream()
                        .anyMatch(сумма -> сумма.величина() == переменная.номер()));
  }

  private Задание задание(Этап этап, boolean последний) {
    // A race continues no plan, so it cannot see what saving up for a batch costs the lower goals.
    boolean пачки =
        (последний || этап.цели().size() == 1 || !ранжир.наСкорость())
            && !копитьНезачем(этап.цели().get(0));
    if (горизонт().isPresent()) {
      return new Задание(
          этап.цели(),
          этап.до(),
          последний,
          Optional.empty(),
          горизонт(),
          Optional.empty(),
          пачки,
          расписание);
    }
    Optional<Финал> финал = исследование.финал().filter(любой -> последний);
    return new Задание(
        этап.цели(),
        этап.до(),
        финал.isPresent(),
        финал,
        Optional.empty(),
        исследование.срок(),
        пачки,
        расписание);
  }

  private Попытка сыграть(Задание задание, Мир начало, Map<Вопрос, Integer> ответы) {
    return Прогон.сыграть(
        исследование,
        снабжение,
        new ХодЭтапа(задание, исследование.поУмолчанию(), начало),
        начало,
        ответы);
  }

  private Состязание состязание(Перебор перебор) {
    return new Состязание(перебор.попытки(), ранжир, this::момент, this::продолжить);
  }

  /**
   * Follows the default goals, one by one, to the last tick that does not pass a moment. Batches
   * stand in only where single orders would make too long a plan; empty if those do too.
   */
  public Optional<План> продолжить(План план, Дробь момент) {
    for (boolean пачки : List.of(false, true)) {
      var задание = Задание.доМомента(исследование.поУмолчанию(), момент, пачки, расписание);
      List<Попытка> попытки =
          план.мир().случаен()
              ? List.of(
                  риск.сыграть(задание, List.of(), план.мир(), ПЛАНОВ_ПРОДОЛЖЕНИЯ, Optional.empty())
                      .попытка())
              : Перебор.провести(
                      ответы -> сыграть(задание, план.мир(), ответы), ранжир, ПЛАНОВ_ПРОДОЛЖЕНИЯ)
                  .попытки();
      Optional<План> лучший =
          попытки.stream()
              .filter(Попытка::удалась)
              .map(Попытка::план)
              .min(Comparator.comparing(хвост -> ранжир.оценить(хвост, момент), ранжир));
      if (лучший.isPresent()) {
        return лучший.map(план::затем);
      }
    }
    return Optional.empty();
  }

  private РезультатЭтапа результат(
      Этап этап,
      Мир начало,
      Перебор перебор,
      Состязание состязание,
      List<РезультатЭтапа.Отсечение> неПостроенные,
      List<РезультатЭтапа.Вывод> выводы,
      boolean изКеша) {
    var граф = new ГрафМиров(начало);
    перебор.попытки().stream()
        .filter(попытка -> сГрафами && попытка.удалась())
        .forEach(попытка -> граф.добавить(попытка.план()));
    вместимость.занять(
        сГрафами || состязание.оставленные.isEmpty()
            ? граф.миров()
            : состязание.оставленные.get(0).попытка().план().длина());
    var планы =
        состязание.оставленные.stream()
            .map(
                участник ->
                    new РезультатЭтапа.Соперник(
                        участник.попытка().способ(),
                        участник.попытка().план(),
                        участник.оценка(),
                        участник.попытка().обрезана()))
            .toList();
    Optional<Сообщение> провал =
        планы.isEmpty()
            ? Optional.of(
                Сообщение.из(
                    горизонт().isPresent() ? "tactics.gave_up" : "tactics.gave_up_try_horizon",
                    состязание.отсечено.get(0).причина()))
            : Optional.empty();
    return new РезультатЭтапа(
        этап,
        граф,
        планы,
        состязание.момент,
        провал,
        Stream.concat(состязание.отсечено.stream(), неПостроенные.stream()).toList(),
        выводы,
        кеш.проверить(начало),
        изКеша,
        перебор.урезан());
  }
}
