package avt.tactics;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.study.Исследование;
import avt.study.Финал;
import avt.study.Цель;
import avt.study.Этап;
import avt.tactics.cache.КешТактик;
import avt.tactics.cache.Опыт;
import avt.tactics.goals.Задание;
import avt.tactics.goals.МодельЦелей;
import avt.tactics.goals.Невозможность;
import avt.tactics.goals.ХодЭтапа;
import avt.tactics.graph.Вместимость;
import avt.tactics.graph.ГрафМиров;
import avt.tactics.graph.ОбщийМомент;
import avt.tactics.graph.Перебор;
import avt.tactics.graph.Соперник;
import avt.tactics.graph.Состязание;
import avt.tactics.ways.Вложения;
import avt.world.Мир;
import avt.world.План;
import avt.world.Участок;
import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The tactics engine: turns one stage into its best plan.
 *
 * <p>An instance serves one comparison of one study and holds its cache. Stages are enlisted on one
 * thread, and may then be planned on several.
 */
public final class АВТ {
  private final Исследование исследование;
  private final Обстановка обстановка;
  private final boolean сКешем;
  private final МодельЦелей модель;
  private final ОбщийМомент общийМомент;
  private final ПланыПоПрогнозу прогнозы;
  private final КешТактик кеш;
  private final Вместимость вместимость;

  /** An equal stage from the same world has the same result, so each is searched once. */
  private final Map<Object, Supplier<РезультатЭтапа>> выработанные = new ConcurrentHashMap<>();

  /**
   * {@code опыт} holds the tactics of earlier runs, by the conditions that they were tested under.
   */
  public АВТ(
      Исследование исследование,
      Обстановка обстановка,
      Мир начало,
      boolean сКешем,
      Map<String, Опыт> опыт) {
    this.исследование = исследование;
    this.обстановка = обстановка;
    this.сКешем = сКешем;
    модель =
        обстановка
            .замыслы()
            .модель(() -> new МодельЦелей(исследование, обстановка.расписание(), начало.прогноз()));
    общийМомент = new ОбщийМомент(модель, обстановка.горизонт().or(this::моментФинала));
    прогнозы = new ПланыПоПрогнозу(общийМомент, обстановка.замыслы());
    кеш = new КешТактик(исследование.проверки(), опыт);
    вместимость = new Вместимость(исследование);
  }

  /** Plans one stage: every admissible way is played to a common moment, and the best is kept. */
  private РезультатЭтапа выработатьТактику(
      Этап этап, Задание задание, Мир начало, Map<String, Integer> решённые, int планов) {
    var граф = new ГрафМиров(начало, модель.расписание);
    var перебор =
        new Перебор(модель, граф, начало, new ХодЭтапа(модель, задание, начало))
            .провести(планов, решённые);
    var состязание = new Состязание(перебор.попытки(), граф, общийМомент);
    return результат(этап, перебор, состязание);
  }

  /**
   * The tactic of a scenario's stage: the cached one if it still gives a plan, or else a new one.
   *
   * @param исток the world that the scenario started from
   */
  public РезультатЭтапа тактика(
      КешТактик.Ячейка ячейка, List<Этап> этапы, int номер, Мир исток, Мир начало) {
    if (начало.случаен()) {
      // No cache: another scenario's verdict may rest on draws that lie ahead of this one.
      return невозможный(этапы, номер, начало)
          .orElseGet(() -> сРиском(этапы, номер, исток, начало));
    }
    Optional<РезультатЭтапа> прежний =
        ячейка.найти(начало, сКешем).flatMap(опыт -> поОпыту(опыт, ячейка, этапы, номер, начало));
    РезультатЭтапа результат = прежний.orElseGet(() -> новаяТактика(этапы, номер, начало));
    if (прежний.isEmpty()) {
      результат
          .тактика()
          .filter(она -> !она.обрезан())
          .ifPresent(
              она -> ячейка.запомнить(new Опыт(она.ответы(), результат.выводы(), начало.хеш())));
    }
    return результат;
  }

  /** The tactic of a scenario's stage, tested afresh. */
  public РезультатЭтапа новаяТактика(List<Этап> этапы, int номер, Мир начало) {
    Этап этап = этапы.get(номер);
    Supplier<РезультатЭтапа> работа =
        () ->
            невозможный(этапы, номер, начало)
                .orElseGet(
                    () ->
                        выработатьТактику(
                            этап, задание(этапы, номер), начало, Map.of(), Перебор.ПРЕДЕЛ_ПЛАНОВ));
    var ключ =
        List.of(
            этап.подпись(),
            номер + 1 == этапы.size(),
            начало.суть(),
            модель.расписание.открыто(начало));
    return выработанные.computeIfAbsent(ключ, новый -> Suppliers.memoize(работа::get)).get();
  }

  private Optional<РезультатЭтапа> поОпыту(
      Опыт опыт, КешТактик.Ячейка ячейка, List<Этап> этапы, int номер, Мир начало) {
    boolean тотЖеМир = опыт.мир().equals(начало.хеш());
    if (тотЖеМир && !ячейка.изФайла(опыт)) {
      return Optional.of(новаяТактика(этапы, номер, начало).из(РезультатЭтапа.Источник.ТОТ_ЖЕ_МИР));
    }
    return Optional.of(
            выработатьТактику(этапы.get(номер), задание(этапы, номер), начало, опыт.ответы(), 1))
        .filter(он -> он.тактика().filter(она -> !она.обрезан()).isPresent())
        .map(
            он ->
                new РезультатЭтапа(
                    он.этап(),
                    он.граф(),
                    он.планы(),
                    он.момент(),
                    он.провал(),
                    List.of(),
                    опыт.мир().isEmpty() ? List.of() : опыт.выводы(),
                    он.проверки(),
                    тотЖеМир
                        ? РезультатЭтапа.Источник.ТОТ_ЖЕ_МИР
                        : РезультатЭтапа.Источник.ПРОВЕРКИ,
                    false));
  }

  private Optional<РезультатЭтапа> невозможный(List<Этап> этапы, int номер, Мир начало) {
    Optional<Сообщение> почему =
        Участок.от(начало).isEmpty()
            ? Optional.of(Участок.часыСтоят(начало))
            : new Невозможность(начало).задания(задание(этапы, номер));
    return почему.map(
        причина -> безПлана(этапы.get(номер), начало, Сообщение.из("tactics.impossible", причина)));
  }

  private РезультатЭтапа сРиском(List<Этап> этапы, int номер, Мир исток, Мир начало) {
    List<Задание> задания =
        IntStream.range(0, этапы.size()).mapToObj(и -> задание(этапы, и)).toList();
    Задание задание = задания.get(номер);
    var риск =
        new Риск(
            прогнозы,
            задание,
            задания.subList(номер + 1, задания.size()),
            начало,
            сКешем ? прогнозы.задуманный(задания, номер, исток, начало) : Optional.empty());
    Optional<Сообщение> провал = риск.сыграть();
    if (провал.isPresent()) {
      return безПлана(этапы.get(номер), начало, сдался(провал.get()));
    }
    var граф = new ГрафМиров(начало, модель.расписание);
    План план = обстановка.сГрафами() ? граф.внести(начало, риск.план()) : риск.план();
    вместимость.занять(план.длина());
    Дробь финал = риск.окончен() ? план.мир().время() : задание.горизонт().orElseThrow();
    var тактика =
        new Соперник(
            риск.способ(),
            Map.of(),
            план,
            план,
            План.от(план.мир()),
            List.of(),
            общийМомент.ранжир().оценить(план, финал),
            !риск.окончен() && !задание.последний());
    return new РезультатЭтапа(
        этапы.get(номер),
        граф,
        List.of(тактика),
        Optional.of(момент(план, финал)),
        Optional.empty(),
        List.of(),
        риск.выводы(),
        кеш.проверить(начало),
        РезультатЭтапа.Источник.ПЕРЕБОР,
        риск.урезан());
  }

  /** A plan, with the default goals followed to a moment; empty if that takes too many steps. */
  public Optional<План> продолжить(План план, Дробь момент) {
    Мир финал = план.мир();
    if (!финал.случаен()) {
      return общийМомент
          .продолжить(new ГрафМиров(финал, модель.расписание), финал, момент)
          .map(план::затем);
    }
    return общийМомент.задания(момент).stream()
        .map(задание -> new Риск(прогнозы, задание, List.of(), финал, Optional.empty()))
        .filter(риск -> риск.сыграть().isEmpty())
        .findFirst()
        .map(риск -> план.затем(риск.план()));
  }

  /**
   * What to add to a stage's first goal, if investments that it does not list would halve its time.
   */
  public Optional<Сообщение> советОВложениях(РезультатЭтапа результат) {
    Мир начало = результат.граф().корень().прогноз();
    var этап =
        new ХодЭтапа(
            модель, Задание.этапа(исследование, результат.этап(), false, Optional.empty()), начало);
    Цель цель = результат.этап().цели().get(0);
    if (!(цель instanceof Цель.Накопить накопить)
        || !этап.открытые().contains(цель)
        || этап.окончен()) {
      return Optional.empty();
    }
    Optional<Дробь> достигнута =
        результат.тактика().stream()
            .flatMap(она -> она.путь().переходы().stream())
            .map(План.Переход::куда)
            .filter(накопить.условие()::верна)
            .map(Мир::время)
            .findFirst();
    var перебор = new Перебор(модель, new ГрафМиров(начало, модель.расписание), начало, этап);
    return new Вложения(перебор.просмотр(этап, List.of(цель), начало, 0, false), начало)
        .совет(достигнута);
  }

  /** Gives a stage its place in the cache, after every stage enlisted before it. */
  public КешТактик.Ячейка записать(Этап этап, boolean последний) {
    return кеш.занять(этап, последний);
  }

  /** The tactics found so far, for a later run. Every stage must have been closed. */
  public Map<String, Опыт> опыт() {
    return кеш.опыт();
  }

  /** The moment that a plan's final stands for: with check-ins, the one that it was reached at. */
  public Дробь момент(План план, Дробь времяФинала) {
    return общийМомент.момент(план.мир(), времяФинала);
  }

  /** The horizon, or the study's own {@code final: at}. */
  public Optional<Дробь> горизонт() {
    return общийМомент.горизонт();
  }

  private Optional<Дробь> моментФинала() {
    return исследование.финал().orElse(null) instanceof Финал.Момент финал
        ? Optional.of(финал.время())
        : Optional.empty();
  }

  private Задание задание(List<Этап> этапы, int номер) {
    return Задание.этапа(исследование, этапы.get(номер), номер + 1 == этапы.size(), горизонт());
  }

  private РезультатЭтапа результат(Этап этап, Перебор перебор, Состязание состязание) {
    Мир начало = перебор.граф().корень();
    List<Соперник> планы = состязание.соперники();
    boolean целиком = обстановка.сГрафами() || планы.isEmpty();
    вместимость.занять(целиком ? перебор.граф().миров() : планы.get(0).путь().длина());
    return new РезультатЭтапа(
        этап,
        обстановка.сГрафами() ? перебор.граф() : new ГрафМиров(начало, модель.расписание),
        целиком ? планы : List.of(планы.get(0)),
        состязание.момент(),
        планы.isEmpty()
            ? Optional.of(сдался(состязание.отсечено().get(0).причина()))
            : Optional.empty(),
        Stream.concat(состязание.отсечено().stream(), перебор.неПостроенные().stream()).toList(),
        состязание.выводы(любой -> true),
        кеш.проверить(начало),
        РезультатЭтапа.Источник.ПЕРЕБОР,
        перебор.урезан());
  }

  private Сообщение сдался(Сообщение причина) {
    return Сообщение.из(
        горизонт().isPresent() ? "tactics.gave_up" : "tactics.gave_up_try_horizon", причина);
  }

  private РезультатЭтапа безПлана(Этап этап, Мир начало, Сообщение причина) {
    return new РезультатЭтапа(
        этап,
        new ГрафМиров(начало, модель.расписание),
        List.of(),
        Optional.empty(),
        Optional.of(причина),
        List.of(),
        List.of(),
        кеш.проверить(начало),
        РезультатЭтапа.Источник.ПЕРЕБОР,
        false);
  }
}
