package avt.search.heuristic;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.rules.Величина;
import avt.rules.Действительность;
import avt.search.Запрос;
import avt.search.Мишень;
import avt.world.Заходы;
import avt.world.Расписание;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A request with every formula compiled, and with who supplies what worked out. Immutable. */
final class Правила {
  /** With no horizon, a plan that is unfinished after so many periods is taken as never ending. */
  private static final long ВЕЧНОСТЬ = 1_000_000_000_000_000_000L;

  /** A milestone, with its time counted from the game's start. */
  record Рубеж(Условие условие, double срок) {}

  /** How a quantity grows by itself. */
  record Приток(int величина, Расчёт скорость, @Nullable Расчёт потолок) {}

  final Запрос запрос;
  final Компилятор ячейки;
  final Рецепт[] рецепты;
  final Приток[] притоки;
  final Расчёт тактов;
  final Расчёт[] запасы;
  final List<Рубеж> рубежи;
  final Расчёт ценность;

  /** The condition to meet; null when a formula is maximised. */
  final @Nullable Условие финиш;

  final Дробь горизонт;
  final int пределШагов;
  final long тяжесть;

  /** The cells that the rates, the caps and the clock read. */
  final int[] темпЧитает;

  /** Whether a rate may change and change back as time passes. */
  final boolean темпМерцает;

  /** By quantity: the actions that give or set it. */
  final List<List<Рецепт>> поставщики = new ArrayList<>();

  /** By quantity: the actions that spend or set it. */
  final List<List<Рецепт>> потребители = new ArrayList<>();

  /** The quantities that a mechanic may raise while the player waits. */
  final Set<Integer> пополняемые = new HashSet<>();

  private final @Nullable Приток[] поВеличинам;

  Правила(Запрос запрос) {
    this.запрос = запрос;
    Действительность игра = запрос.игра();
    Формула цель = запрос.мишень().формула();
    запрос.начало().механики().forEach(м -> пополняемые.addAll(м.влияние(игра).пополняет()));
    тяжесть = Тяжесть.шага(запрос.начало());
    ячейки = new Компилятор(игра);
    рецепты =
        запрос.действия().stream()
            .map(д -> new Рецепт(д, ячейки, цель.место()))
            .toArray(Рецепт[]::new);
    тактов = ячейки.собрать(игра.часы().тактовВПериоде());
    запасы =
        игра.величины().stream()
            .map(в -> ячейки.собрать(new Формула(в.имя(), цель.место(), в.переменная())))
            .toArray(Расчёт[]::new);
    притоки =
        игра.производства().stream()
            .map(
                п ->
                    new Приток(
                        п.величина(),
                        ячейки.собрать(п.скорость()),
                        п.потолок().map(ячейки::собрать).orElse(null)))
            .toArray(Приток[]::new);
    поВеличинам = new Приток[запасы.length];
    var читает = new ArrayList<>(тактов.точно().читает());
    for (Приток приток : притоки) {
      поВеличинам[приток.величина()] = приток;
      читает.addAll(приток.скорость().точно().читает());
      if (приток.потолок() != null) {
        читает.addAll(приток.потолок().точно().читает());
      }
    }
    темпЧитает = читает.stream().mapToInt(ячейки::ячейка).distinct().toArray();
    темпМерцает =
        игра.производства().stream().anyMatch(п -> Условие.мерцает(п.скорость().выражение()));
    рубежи =
        запрос.вехи().stream()
            .sorted(Comparator.comparing(Запрос.Веха::срок))
            .limit(Long.SIZE - 1)
            .map(веха -> new Рубеж(Условие.из(веха.условие(), ячейки), веха.срок().примерно()))
            .toList();
    ценность = ячейки.собрать(цель);
    if (запрос.мишень() instanceof Мишень.Максимум максимум) {
      финиш = null;
      горизонт = максимум.горизонт();
    } else {
      финиш = Условие.из(цель, ячейки);
      горизонт = запрос.начало().время().вверх().плюс(Дробь.из(ВЕЧНОСТЬ));
    }
    пределШагов = запрос.пределДействий().orElse(Integer.MAX_VALUE);
    for (Величина величина : игра.величины()) {
      int номер = величина.номер();
      поставщики.add(
          Arrays.stream(рецепты)
              .filter(р -> Рецепт.есть(р.даёт, номер) || Рецепт.есть(р.задаёт, номер))
              .toList());
      потребители.add(
          Arrays.stream(рецепты)
              .filter(р -> Рецепт.есть(р.цена, номер) || Рецепт.есть(р.задаёт, номер))
              .toList());
    }
  }

  @Nullable Приток приток(int величина) {
    return поВеличинам[величина];
  }

  /** The allowed action at a position in the game; null if it is not allowed. */
  @Nullable Рецепт рецепт(int номер) {
    for (Рецепт рецепт : рецепты) {
      if (рецепт.действие.номер() == номер) {
        return рецепт;
      }
    }
    return null;
  }

  /** Whether the packed world models all of the request. What it does not is left to the exact. */
  boolean упаковывается() {
    Расписание расписание = запрос.расписание();
    return !запрос.игра().дополнения().есть()
        && ячейки.полон()
        && (расписание instanceof Заходы || !расписание.сПаузами());
  }

  /** Whether the number of steps is limited, so that large lots matter. */
  boolean тесно() {
    return запрос.пределДействий().isPresent();
  }

  /** A value on the scale of {@link Исполнитель#оценить}. */
  double оценка(Дробь значение) {
    return финиш == null ? -Округление.порядок(значение) : Округление.порядок(значение);
  }
}
