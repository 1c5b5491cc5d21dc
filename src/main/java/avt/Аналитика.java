package avt;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A comparison, and how it came about: the data behind a report's charts. Times are periods, and
 * names are the file's own.
 *
 * @param сценарии in the order of {@link Сравнение#сценарии}
 * @param пересечения lasting changes of lead among the eight best scenarios, earliest first
 */
public record Аналитика(
    Сравнение сравнение, List<Динамика> сценарии, List<Пересечение> пересечения) {
  public Аналитика {
    сценарии = List.copyOf(сценарии);
    пересечения = List.copyOf(пересечения);
  }

  /** A point of a line. Join points straight: a jump is two points at one time. */
  public record Точка(BigDecimal время, BigDecimal значение) {}

  /**
   * One scenario over time, as far as its plan goes. A line has at most 400 points, and keeps its
   * peaks.
   *
   * @param критерий the first criterion; empty if that is {@code time}
   * @param запасы every quantity, in the file's order
   * @param потери the whole units that a cap turned away, for each quantity that has a cap
   * @param этапы one for each of {@link ИтогСценария#этапы}; any time after the last follows the
   *     default goals
   * @param ожидания the waits, with neighbours of one cause joined
   */
  public record Динамика(
      String имя,
      List<Точка> критерий,
      Map<String, List<Точка>> запасы,
      Map<String, BigInteger> потери,
      List<Пора> этапы,
      List<Простой> ожидания) {
    public Динамика {
      критерий = List.copyOf(критерий);
      запасы = Collections.unmodifiableMap(new LinkedHashMap<>(запасы));
      потери = Collections.unmodifiableMap(new LinkedHashMap<>(потери));
      этапы = List.copyOf(этапы);
      ожидания = List.copyOf(ожидания);
    }
  }

  /**
   * One scenario overtakes another on the first criterion, and stays ahead for a twentieth of the
   * time compared, or to the end.
   *
   * @param заПервенство whether this puts it ahead of all the others too
   */
  public record Пересечение(
      BigDecimal время, BigDecimal значение, String впереди, String позади, boolean заПервенство) {}

  /** The span of a stage, and its graph. A stage with no plan ends where it starts. */
  public record Пора(BigDecimal от, BigDecimal до, Граф граф) {}

  /**
   * A span of waiting.
   *
   * @param предмет the quantity or action that {@link Причина} names; otherwise empty
   */
  public record Простой(BigDecimal от, BigDecimal до, Причина причина, Optional<String> предмет) {}

  /** What held the next orders back at the last moment when the player could have placed them. */
  public enum Причина {
    /** Too little of a quantity. */
    ЗАПАС,
    /** An order of an action was still under way. */
    ДОСТАВКА,
    /** An action's {@code requires} or {@code limit}. */
    УСЛОВИЕ,
    /** The player was away until the next check-in. */
    ЗАХОД,
    /** Nothing was left to order before the end of the stage or the plan. */
    КОНЕЦ,
    /** Nothing: the plan holds the orders back, as for a higher goal. */
    ВЫБОР
  }

  /**
   * A stage's DAG with its straight runs collapsed. The first node is the root.
   *
   * @param скрытоПланов how many plans, kept or pruned, were left out to keep it readable
   */
  public record Граф(List<Узел> узлы, List<Ребро> рёбра, BigInteger скрытоПланов) {
    public Граф {
      узлы = List.copyOf(узлы);
      рёбра = List.copyOf(рёбра);
    }
  }

  /** What a node stands for. */
  public enum Роль {
    НАЧАЛО,
    /** Where plans part or meet, or where a continuation to the common moment ends. */
    РАЗВИЛКА,
    /** The end of the best plan. */
    ПОБЕДИТЕЛЬ,
    /** The end of a plan that was ranked and lost. */
    СОПЕРНИК,
    ОТСЕЧЕНО
  }

  /**
   * A node of a stage's graph.
   *
   * @param время empty for pruned plans whose steps are not kept; these hang from the root
   * @param оценки a ranked plan's scores at the stage's common moment
   * @param способ the choices of the plan that ends here; none if the node joins several pruned
   *     plans
   * @param причина why it was pruned
   * @param планов how many plans end here
   */
  public record Узел(
      Роль роль,
      Optional<BigDecimal> время,
      List<BigDecimal> оценки,
      List<Пояснение> способ,
      Optional<Пояснение> причина,
      BigInteger планов) {
    public Узел {
      оценки = List.copyOf(оценки);
      способ = List.copyOf(способ);
    }
  }

  /**
   * A straight run of steps, perhaps of none, between two positions in {@link Граф#узлы}.
   *
   * @param заказы the units ordered on the way, by action, in order of first use
   * @param победное whether the best plan takes it
   */
  public record Ребро(
      int откуда, int куда, int шагов, Map<String, BigInteger> заказы, boolean победное) {
    public Ребро {
      заказы = Collections.unmodifiableMap(new LinkedHashMap<>(заказы));
    }
  }
}
