package avt.mechanics.network;

import avt.formula.Формула;
import avt.message.Место;
import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A node: a converter or a store. Every amount that it keeps is a cell of the network's one vector,
 * and is given here by that cell's position.
 *
 * @param цикл empty for a store
 * @param копий scales its rates and capacities
 * @param запасы the stocks that links and deliveries draw on, by resource
 */
public record Звено(
    String имя,
    Место место,
    Optional<Цикл> цикл,
    Формула копий,
    Map<String, Integer> запасы,
    List<Вход> входы,
    List<Выход> выходы,
    List<Сдача> сдачи) {
  /**
   * A converter's cycle.
   *
   * @param ход the progress, in periods
   * @param простой counts the periods of progress lost for want of an input
   * @param блокировка counts the periods of progress lost to a full output
   * @param закрыто counts the cycles closed
   */
  public record Цикл(Формула длина, int ход, int простой, int блокировка, int закрыто) {}

  /**
   * A resource that a node pulls.
   *
   * @param норма a converter's amount for a cycle, or a store's capacity if it has one
   * @param связи drawn on in this order
   */
  public record Вход(String ресурс, int запас, Optional<Формула> норма, List<Связь> связи) {}

  /**
   * A link to a source.
   *
   * @param источник a node's name, or a game quantity's
   * @param целыми whether it is a quantity, which gives only whole units
   * @param едоков how many links share the source's stock
   * @param снимок that stock after the source's own tick; kept only if it is shared
   * @param поток counts what has passed
   * @param отстаёт whether it closes a loop, and so sees the previous tick
   */
  public record Связь(
      String источник,
      int запас,
      boolean целыми,
      int едоков,
      int снимок,
      int поток,
      boolean отстаёт) {}

  /**
   * A converter's product.
   *
   * @param предел no cycle starts while more than this is waiting
   * @param едоков how many links draw on it
   * @param выпущено counts it
   */
  public record Выход(
      String ресурс,
      int запас,
      Формула норма,
      Optional<Формула> предел,
      int едоков,
      int выпущено) {}

  /** Delivery into the game quantity at a position; {@code поток} counts it. */
  public record Сдача(String ресурс, int запас, int величина, int поток) {}

  public Звено {
    запасы = ImmutableMap.copyOf(запасы);
    входы = List.copyOf(входы);
    выходы = List.copyOf(выходы);
    сдачи = List.copyOf(сдачи);
  }

  /** The products that can stop it. One that is delivered never waits. */
  public List<Выход> ограниченные() {
    return выходы.stream()
        .filter(выход -> выход.предел().isPresent() && !сдаёт(выход.запас()))
        .toList();
  }

  /** Whether a stock goes into a game quantity. */
  public boolean сдаёт(int запас) {
    return сдачи.stream().anyMatch(сдача -> сдача.запас() == запас);
  }

  /** What a cycle takes back out of a product's own cell, if an input shares it. */
  Optional<Формула> оборотное(Выход выход) {
    return входы.stream()
        .filter(вход -> вход.запас() == выход.запас())
        .findAny()
        .flatMap(Вход::норма);
  }

  /** The product that gives back some of an input. */
  Optional<Выход> возврат(Вход вход) {
    return выходы.stream().filter(выход -> выход.ресурс().equals(вход.ресурс())).findAny();
  }

  /** The cell of every stock, with the inputs that are kept apart from a product. */
  Stream<Integer> ячейкиЗапасов() {
    return Stream.concat(запасы.values().stream(), входы.stream().map(Вход::запас)).distinct();
  }

  /** Every formula that a tick reads. */
  Stream<Формула> формулы() {
    return Stream.of(
            цикл.stream().map(Цикл::длина),
            Stream.of(копий),
            входы.stream().flatMap(вход -> вход.норма().stream()),
            выходы.stream().map(Выход::норма),
            выходы.stream().flatMap(выход -> выход.предел().stream()))
        .flatMap(часть -> часть);
  }

  /** A store with one input alone. */
  Звено толькоС(Вход вход) {
    return new Звено(
        имя, место, цикл, копий, Map.of(вход.ресурс(), вход.запас()), List.of(вход), выходы, сдачи);
  }
}
