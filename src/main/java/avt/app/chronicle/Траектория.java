package avt.app.chronicle;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.rules.Действительность;
import avt.rules.Индикатор;
import avt.rules.Производство;
import avt.study.Критерий;
import avt.world.Бисекция;
import avt.world.Журнал;
import avt.world.Мир;
import avt.world.План;
import avt.world.Участок;
import avt.world.Шаг;
import avt.Аналитика;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Follows a plan through its waits, stretch by stretch, and records stocks and losses. */
public final class Траектория {
  /** A criterion may curve where stocks do not, so a long stretch is sampled on a grid too. */
  private static final int УЗЛОВ_СЕТКИ = 100;

  private static final Критерий БЕЗ_ОЦЕНКИ =
      new Критерий(false, Критерий.Мера.ВРЕМЯ, Optional.empty());

  private final Действительность игра;
  private final Критерий критерий;
  private final double шагСетки;
  private final ВременнойРяд оценки;
  private final List<ВременнойРяд> запасы = new ArrayList<>();
  private final Map<Integer, Дробь> потери = new TreeMap<>();
  private final Map<Индикатор, ВременнойРяд> показания = new LinkedHashMap<>();
  private int действий;

  public Траектория(План план, Критерий критерий) {
    this(план, критерий, List.of());
  }

  private Траектория(План план, Критерий критерий, List<Индикатор> индикаторы) {
    this.критерий = критерий;
    игра = план.мир().игра();
    List<План.Переход> переходы = план.переходы();
    Мир начало = план.начало();
    Дробь конец = план.мир().время();
    шагСетки = (конец.примерно() - начало.время().примерно()) / УЗЛОВ_СЕТКИ;
    оценки = new ВременнойРяд(начало.время(), конец);
    индикаторы.forEach(
        индикатор -> показания.put(индикатор, new ВременнойРяд(начало.время(), конец)));
    игра.величины().forEach(величина -> запасы.add(new ВременнойРяд(начало.время(), конец)));
    игра.производства().stream()
        .filter(производство -> производство.потолок().isPresent())
        .forEach(производство -> потери.put(производство.величина(), Дробь.НОЛЬ));
    записать(начало);
    for (План.Переход переход : переходы) {
      if (переход.шаг() instanceof Шаг.Подождать) {
        пройти(переход, this::наблюдать);
      }
      действий = Math.min(действий + 1, план.действий());
      записать(переход.куда());
    }
  }

  /** Shows each stretch of a wait, with the ticks spent in it. */
  public static void пройти(План.Переход ожидание, BiConsumer<Участок, Дробь> зритель) {
    Мир мир = ожидание.откуда();
    Дробь осталось = ожидание.шаг().единиц();
    while (осталось.знак() > 0) {
      Участок участок = Участок.от(мир).orElseThrow();
      Дробь длина = Objects.requireNonNull(участок.длина(осталось));
      зритель.accept(участок, длина);
      осталось = осталось.минус(длина);
      мир = осталось.ноль() ? ожидание.куда() : участок.через(длина);
    }
  }

  private void наблюдать(Участок участок, Дробь длина) {
    Мир мир = участок.мир();
    записать(мир);
    var такты = new TreeSet<Дробь>();
    boolean сеть = игра.величины().stream().anyMatch(величина -> ведётся(мир, величина.номер()));
    for (Производство производство : игра.производства()) {
      int величина = производство.величина();
      if (ведётся(мир, величина)) {
        потери.computeIfPresent(величина, (своя, было) -> было.плюс(потеряно(мир, своя, длина)));
        continue;
      }
      Дробь безПотолка = мир.величина(величина).плюс(участок.прирост(величина, длина));
      Дробь потолок = участок.потолок(величина);
      Дробь дно = производство.дно().orElse(null);
      if (потолок != null && !безПотолка.меньше(потолок)) {
        потери.merge(величина, безПотолка.минус(потолок), Дробь::плюс);
        такты.add(Objects.requireNonNull(участок.тактовДо(величина, потолок)));
      } else if (дно != null && !безПотолка.больше(дно) && участок.движется(величина)) {
        такты.add(тактОпустошения(участок, величина, дно, длина));
      }
    }
    if (!мир.заказы().isEmpty() || !мир.механики().isEmpty()) {
      // A delivery or an event is a jump, not a slope across the stretch.
      такты.add(длина.минус(Дробь.ОДИН));
    }
    if (сеть
        || показания.keySet().stream().anyMatch(его -> участок.движется(его.значение().читает()))
        || критерий.формула().filter(формула -> участок.движется(формула.читает())).isPresent()) {
      long частей =
          Math.min(УЗЛОВ_СЕТКИ, (long) (длина.примерно() * участок.такт().примерно() / шагСетки));
      for (long и = 1; и < частей; и++) {
        такты.add(длина.умножить(Дробь.из(и, частей)).вниз());
      }
    }
    Участок откуда = участок;
    Дробь прошло = Дробь.НОЛЬ;
    for (Дробь такт : такты.subSet(Дробь.ОДИН, длина)) {
      Мир потом = откуда.через(такт.минус(прошло));
      записать(потом);
      if (!мир.механики().isEmpty()) {
        // A mechanic may have to step, so each sample goes on from the last.
        откуда = Участок.от(потом).orElseThrow();
        прошло = такт;
      }
    }
  }

  private boolean ведётся(Мир мир, int величина) {
    Переменная переменная = игра.величины().get(величина).переменная();
    return мир.механики().stream().anyMatch(механика -> механика.ведёт(переменная));
  }

  /** A stock that a mechanic moves has no closed form, so its loss is read from the ledger. */
  private static Дробь потеряно(Мир мир, int величина, Дробь тактов) {
    Мир до = мир.сЖурналом();
    Мир после = Участок.от(до).orElseThrow().через(тактов);
    return после
        .журнал()
        .orElseThrow()
        .сумма(Журнал.Статья.ПОТЕРЯНО, величина)
        .минус(до.журнал().orElseThrow().сумма(Журнал.Статья.ПОТЕРЯНО, величина));
  }

  private static Дробь тактОпустошения(Участок участок, int величина, Дробь дно, Дробь длина) {
    Дробь запас = участок.мир().величина(величина);
    Predicate<Дробь> есть = такт -> запас.плюс(участок.прирост(величина, такт)).больше(дно);
    return Бисекция.последнее(Дробь.НОЛЬ, длина.минус(Дробь.ОДИН), есть).плюс(Дробь.ОДИН);
  }

  private void записать(Мир мир) {
    for (int и = 0; и < запасы.size(); и++) {
      запасы.get(и).добавить(мир.время(), мир.величина(и));
    }
    показания.forEach(
        (индикатор, ряд) ->
            индикатор
                .значение()
                .возможноеЗначение(мир)
                .ifPresent(число -> ряд.добавить(мир.время(), число)));
    оценка(мир).ifPresent(оценка -> оценки.добавить(мир.время(), оценка));
  }

  private Optional<Дробь> оценка(Мир мир) {
    if (критерий.мера() == Критерий.Мера.ДЕЙСТВИЯ) {
      return Optional.of(Дробь.из(действий));
    }
    // A ratio, say, need only have a value where plans are ranked.
    return критерий.формула().flatMap(формула -> формула.возможноеЗначение(мир));
  }

  public List<Аналитика.Точка> критерий() {
    return оценки.точки();
  }

  public Map<String, List<Аналитика.Точка>> запасы() {
    var линии = new LinkedHashMap<String, List<Аналитика.Точка>>();
    for (int и = 0; и < запасы.size(); и++) {
      линии.put(игра.имя(и), запасы.get(и).точки());
    }
    return линии;
  }

  /** The stocks alone, with no criterion. */
  public static Map<String, List<Аналитика.Точка>> запасы(План план) {
    return Collections.unmodifiableMap(new Траектория(план, БЕЗ_ОЦЕНКИ).запасы());
  }

  /** The stocks and the game's indicators, in one pass. */
  public static Траектория сИндикаторами(План план) {
    return new Траектория(план, БЕЗ_ОЦЕНКИ, план.мир().игра().индикаторы());
  }

  public Map<String, List<Аналитика.Точка>> индикаторы() {
    var линии = new LinkedHashMap<String, List<Аналитика.Точка>>();
    показания.forEach((индикатор, ряд) -> линии.put(индикатор.имя(), ряд.точки()));
    return линии;
  }

  public Map<String, BigInteger> потери() {
    var поИменам = new LinkedHashMap<String, BigInteger>();
    потери.forEach((величина, сколько) -> поИменам.put(игра.имя(величина), сколько.числитель()));
    return поИменам;
  }

  /** Each production's rate along a plan. It is constant within a stretch. */
  public static Map<String, List<Аналитика.Точка>> доходы(План план) {
    Мир начало = план.начало();
    var ряды = new LinkedHashMap<Производство, ВременнойРяд>();
    начало
        .игра()
        .производства()
        .forEach(оно -> ряды.put(оно, new ВременнойРяд(начало.время(), план.мир().время())));
    for (План.Переход переход : план.переходы()) {
      if (переход.шаг() instanceof Шаг.Подождать) {
        пройти(
            переход,
            (участок, длина) ->
                ряды.forEach(
                    (оно, ряд) ->
                        оно.скорость()
                            .возможноеЗначение(участок.мир())
                            .ifPresent(
                                скорость -> {
                                  ряд.добавить(участок.мир().время(), скорость);
                                  ряд.добавить(участок.времяЧерез(длина), скорость);
                                })));
      }
    }
    var поИменам = new LinkedHashMap<String, List<Аналитика.Точка>>();
    ряды.forEach((оно, ряд) -> поИменам.put(начало.игра().имя(оно.величина()), ряд.точки()));
    return поИменам;
  }
}
