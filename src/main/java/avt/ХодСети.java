package avt;

import com.google.common.collect.ImmutableMap;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a production network did in a simulation or a replay.
 *
 * @param периодов how long it worked; while the game is closed, that is less than the clock shows
 * @param звенья in the file's order
 * @param продукты each resource that a converter can make
 */
public record ХодСети(
    BigDecimal периодов, List<Звено> звенья, List<Связь> связи, List<Продукт> продукты) {
  public ХодСети {
    звенья = List.copyOf(звенья);
    связи = List.copyOf(связи);
    продукты = List.copyOf(продукты);
  }

  /**
   * A converter or a store.
   *
   * @param запасы what it holds at the end, a converter's inputs and outputs alike
   * @param оборот what a converter has made, or a store has taken in, for each period
   * @param цикл empty for a store
   */
  public record Звено(
      String имя,
      Map<String, BigDecimal> запасы,
      Map<String, BigDecimal> оборот,
      Optional<Цикл> цикл) {
    public Звено {
      запасы = ImmutableMap.copyOf(запасы);
      оборот = ImmutableMap.copyOf(оборот);
    }
  }

  /**
   * A converter's work.
   *
   * @param ход the progress of the open cycle, in periods
   * @param закрыто the cycles closed
   * @param простой the share of the time lost for want of an input, from 0 to 1
   * @param блокировка the share of the time lost to a full output, from 0 to 1
   */
  public record Цикл(
      BigDecimal ход, BigInteger закрыто, BigDecimal простой, BigDecimal блокировка) {
    /** The work of a converter that was never blocked. */
    public Цикл(BigDecimal ход, BigInteger закрыто, BigDecimal простой) {
      this(ход, закрыто, простой, BigDecimal.ZERO);
    }
  }

  /**
   * A link between two nodes, or between a node and a game quantity.
   *
   * @param ждёт what its source holds at the end
   */
  public record Связь(
      String откуда,
      String куда,
      String ресурс,
      BigDecimal прошло,
      BigDecimal заПериод,
      BigDecimal ждёт) {}

  /** A resource, how much of it all converters have made, and what holds it back. */
  public record Продукт(String ресурс, BigDecimal сделано, УзкоеМесто узкоеМесто) {}

  /**
   * What holds a product back.
   *
   * @param имена nodes, or for {@link Предел#ВЕЛИЧИНА} a game quantity
   * @param ускорение how many times faster the nodes were run; 1 if no run is behind the answer
   * @param прибавка how much more of the product that run made
   * @param измерено false if the work budget ran out first, so that the answer is only likely
   */
  public record УзкоеМесто(
      Предел предел, List<String> имена, int ускорение, BigDecimal прибавка, boolean измерено) {
    public УзкоеМесто {
      имена = List.copyOf(имена);
    }
  }

  /** The kind of a bottleneck. */
  public enum Предел {
    /** A converter's speed. If several are named, each alone gives the same gain. */
    СКОРОСТЬ,
    /** The speed of several converters, which help much only together. */
    ОБЩАЯ_СКОРОСТЬ,
    /** A game quantity that the network draws on. */
    ВЕЛИЧИНА,
    /** A store, or a converter's output, that cannot hold enough. */
    ВМЕСТИМОСТЬ,
    /** A node whose stock nothing renews. */
    ЗАПАС,
    /** A node with no copies. */
    НЕТ_КОПИЙ,
    /** No speed-up shows in this span. */
    НЕ_НАЙДЕН
  }
}
