package avt;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A plan as a player follows it: one row for each order. It is worked out when first read. */
public final class Распорядок {
  /** No orders. */
  public static final Распорядок ПУСТОЙ = new Распорядок(List::of, Optional::empty);

  /** What sets the time of an order. */
  public enum Срок {
    /** It could have been placed sooner. */
    ПО_ЧАСАМ,
    /** It comes as soon as all its units, and the orders that prepare it, can be paid. */
    ПАРТИЕЙ,
    /** It comes as soon as one unit can be paid. */
    ПО_ОДНОЙ
  }

  /** A check-in, and the end of the stay. */
  public record Визит(BigDecimal начало, BigDecimal конец) {}

  /**
   * One order. Times are periods.
   *
   * @param шаг its position among the plan's steps, waits included, from 1
   * @param заказано the action's units so far, these included
   * @param уровень the level or the count that it leads to, if the action alone raises one
   * @param готово when its gain arrives
   * @param чегоЖдали the quantities and actions that held it back to the last, by name
   * @param подготовка whether it only buys what a later order of the same moment lacks
   * @param запасы after the order: all that the plan pays with, and all that is produced
   * @param доход after the order, for one period
   * @param изОчереди whether it is queued at its visit, and starts while the player is away
   */
  public record Строка(
      int шаг,
      String действие,
      BigInteger единиц,
      BigInteger заказано,
      Optional<BigInteger> уровень,
      BigDecimal время,
      BigDecimal готово,
      Map<String, BigInteger> цена,
      List<String> чегоЖдали,
      Срок срок,
      boolean подготовка,
      Map<String, BigInteger> запасы,
      Map<String, BigDecimal> доход,
      Optional<Визит> визит,
      boolean изОчереди) {
    public Строка {
      цена = ImmutableMap.copyOf(цена);
      чегоЖдали = List.copyOf(чегоЖдали);
      запасы = ImmutableMap.copyOf(запасы);
      доход = ImmutableMap.copyOf(доход);
    }
  }

  /**
   * What being late costs, as found by playing the plan with delays.
   *
   * @param поСтрокам for each row, how late it alone may be at no loss; none if the plan is too
   *     long
   * @param опоздание a short delay: a few seconds, or one tick
   * @param потеря what the plan loses if every order has that delay; empty if it then fails
   * @param поВремени whether the loss is periods, and not a part of a value
   */
  public record Резервы(
      List<BigDecimal> поСтрокам,
      BigDecimal опоздание,
      Optional<BigDecimal> потеря,
      boolean поВремени) {
    public Резервы {
      поСтрокам = List.copyOf(поСтрокам);
    }
  }

  private final Supplier<List<Строка>> строки;
  private final Supplier<Optional<Резервы>> резервы;

  Распорядок(Supplier<List<Строка>> строки, Supplier<Optional<Резервы>> резервы) {
    this.строки = Suppliers.memoize(() -> List.copyOf(строки.get()));
    this.резервы = Suppliers.memoize(резервы::get);
  }

  /** The orders, first to last. */
  public List<Строка> строки() {
    return Модель.сОтказом(строки);
  }

  /** Empty if the plan has no aim to measure a loss by, or rests on chance or on a closed game. */
  public Optional<Резервы> резервы() {
    return Модель.сОтказом(резервы);
  }

  @Override
  public boolean equals(@Nullable Object объект) {
    return объект instanceof Распорядок другой && строки().equals(другой.строки());
  }

  @Override
  public int hashCode() {
    return строки().hashCode();
  }

  @Override
  public String toString() {
    return строки().toString();
  }
}
