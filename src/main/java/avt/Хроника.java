package avt;

import avt.app.chronicle.ВыдачаБаланса;
import avt.app.chronicle.ВыдачаИндикаторов;
import avt.app.chronicle.ВыдачаКогорт;
import avt.app.chronicle.ВыдачаСобытий;
import avt.app.chronicle.КривыеЦен;
import avt.app.chronicle.ОсмотрСети;
import avt.app.chronicle.ПрогонСети;
import avt.app.chronicle.Траектория;
import avt.app.Выдача;
import avt.formula.Дробь;
import avt.mechanics.cohorts.ОсмотрКогорт;
import avt.mechanics.events.ОсмотрСобытий;
import avt.rules.Величина;
import avt.rules.Индикатор;
import avt.world.ВремяОфлайн;
import avt.world.Мир;
import avt.world.План;
import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What happened in a simulation or a replay. Each part is worked out when it is asked for, and a
 * mechanic's part is empty for a game without that mechanic. Immutable.
 */
public final class Хроника {
  /**
   * What each next unit of an action costs in one quantity, from the starting world, if nothing but
   * its orders happens.
   *
   * @param было the units ordered before the start
   * @param стало the units ordered by the end
   */
  public record Цены(
      String действие, String величина, BigInteger было, BigInteger стало, List<BigInteger> цены) {
    public Цены {
      цены = List.copyOf(цены);
    }

    /** Which unit of the whole game a position in the list is for, counting from 1. */
    public BigInteger номер(int место) {
      return было.add(BigInteger.valueOf(место + 1L));
    }
  }

  private record Линии(
      Map<String, List<Аналитика.Точка>> запасы, Map<String, List<Аналитика.Точка>> индикаторы) {}

  private final Мир начало;
  private final План план;
  private final Supplier<Линии> линии;

  private final Optional<ОсмотрСети> осмотрСети;
  private final Supplier<Optional<ХодСети>> сеть;
  private final Supplier<Map<String, Map<String, List<Аналитика.Точка>>>> запасыСети;

  /** The plan's worlds keep a journal. */
  Хроника(Мир начало, План план) {
    this(начало, план, Optional.empty());
  }

  Хроника(Мир начало, План план, Optional<ВремяОфлайн> отлучка) {
    Optional<ОсмотрСети> осмотр = ОсмотрСети.из(начало, план, отлучка);
    осмотрСети = осмотр;
    сеть = Suppliers.memoize(() -> осмотр.map(его -> его.ход(ПрогонСети.БЮДЖЕТ)));
    запасыСети = Suppliers.memoize(() -> осмотр.map(ОсмотрСети::запасы).orElse(Map.of()));
    this.начало = начало;
    this.план = план;
    линии =
        Suppliers.memoize(
            () -> {
              Траектория траектория = Траектория.сИндикаторами(план);
              return new Линии(траектория.запасы(), траектория.индикаторы());
            });
  }

  /** Each quantity's ledger, in the file's order. */
  public Map<String, Баланс> баланс() {
    return начало.игра().величины().stream()
        .collect(
            ImmutableMap.toImmutableMap(
                Величина::имя, величина -> ВыдачаБаланса.из(начало, план.мир(), величина.номер())));
  }

  /** A digest of the final state alone: the same on any machine, however the state was reached. */
  public String хеш() {
    return план.мир().хеш();
  }

  /**
   * Each quantity over time. A line has at most 400 points, and keeps its peaks. Time offline has
   * no plan to follow, and gives only its two ends.
   */
  public Map<String, List<Аналитика.Точка>> запасы() {
    if (план.длина() > 0) {
      var все = new LinkedHashMap<>(Модель.сОтказом(линии).запасы());
      осмотрСети.ifPresent(его -> все.putAll(Модель.сОтказом(его::величины)));
      return ImmutableMap.copyOf(все);
    }
    return начало.игра().величины().stream()
        .collect(
            ImmutableMap.toImmutableMap(
                Величина::имя,
                величина -> концы(мир -> Optional.of(мир.величина(величина.номер())))));
  }

  /** The game's indicators at the end. */
  public List<Показание> индикаторы() {
    return начало.игра().индикаторы().stream()
        .map(его -> ВыдачаИндикаторов.снять(его, план.мир()))
        .toList();
  }

  /** Each indicator's value over time, from the same pass as {@link #запасы}. */
  public Map<String, List<Аналитика.Точка>> ходИндикаторов() {
    if (план.длина() > 0) {
      return ImmutableMap.copyOf(Модель.сОтказом(линии).индикаторы());
    }
    return начало.игра().индикаторы().stream()
        .collect(
            ImmutableMap.toImmutableMap(
                Индикатор::имя, его -> концы(его.значение()::возможноеЗначение)));
  }

  private List<Аналитика.Точка> концы(Function<Мир, Optional<Дробь>> значение) {
    return Stream.of(начало, план.мир())
        .flatMap(
            мир ->
                значение
                    .apply(мир)
                    .map(
                        число ->
                            new Аналитика.Точка(Выдача.число(мир.время()), Выдача.число(число)))
                    .stream())
        .distinct()
        .toList();
  }

  /** The populations at the end, and what happened to them. */
  public Optional<ХодКогорт> когорты() {
    return Модель.сОтказом(() -> ОсмотрКогорт.между(начало, план.мир()).map(ВыдачаКогорт::из));
  }

  /** A curve for each cost that changes with the units bought. */
  public List<Цены> цены() {
    return List.copyOf(КривыеЦен.кривые(начало, план.мир()));
  }

  /** The events, the answers, and the modifiers and choices that are still running. */
  public Optional<ХодСобытий> события() {
    return Модель.сОтказом(
        () ->
            ОсмотрСобытий.из(план.мир())
                .map(
                    осмотр ->
                        ВыдачаСобытий.из(осмотр, план.мир().журнал().orElseThrow().записи())));
  }

  /**
   * The network's stocks, flows and bottlenecks. The first call runs the span again to find those.
   */
  public Optional<ХодСети> сеть() {
    return Модель.сОтказом(сеть);
  }

  /** The network's stocks over time, by node and resource: the 48 that end largest. */
  public Map<String, Map<String, List<Аналитика.Точка>>> запасыСети() {
    return ImmutableMap.copyOf(
        Maps.transformValues(Модель.сОтказом(запасыСети), ImmutableMap::copyOf));
  }

  @Override
  public boolean equals(@Nullable Object объект) {
    return объект instanceof Хроника другая
        && хеш().equals(другая.хеш())
        && баланс().equals(другая.баланс())
        && события().equals(другая.события());
  }

  @Override
  public int hashCode() {
    return хеш().hashCode();
  }
}
