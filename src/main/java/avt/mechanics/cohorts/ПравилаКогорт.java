package avt.mechanics.cohorts;

import avt.formula.Переменная;
import avt.formula.Формула;
import avt.world.Влияние;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jgrapht.alg.cycle.CycleDetector;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DirectedPseudograph;

/**
 * A game's {@code cohorts}, as read.
 *
 * @param скорость units of age in a period
 * @param руины what each level of destruction, from 1, leaves of a member
 * @param формулы every formula in the section
 * @param строки the section's keys and values, for the fingerprint
 */
record ПравилаКогорт(
    Формула скорость,
    List<Род> роды,
    List<Integer> порядокРождений,
    List<Бюджет> бюджеты,
    List<Integer> руины,
    Optional<Взрывы> взрывы,
    List<Формула> формулы,
    Map<String, String> строки) {
  /** A supply that several kinds share. */
  record Бюджет(String имя, Формула запас) {}

  /**
   * How blasts carry: the share of their power that hits, and the share of guests that a hit
   * reaches.
   */
  record Взрывы(int уровень, Формула доля, Формула плотность) {}

  /** The position of the kind that a quantity counts, or {@link Род#НИКТО}. */
  int род(int величина) {
    for (Род род : роды) {
      if (род.величина() == величина) {
        return род.номер();
      }
    }
    return Род.НИКТО;
  }

  /**
   * The kinds that can come back to themselves, if only for want of room in a budget, and so must
   * be taken one lifespan at a time.
   */
  Set<Integer> повторяемые() {
    var граф = new DirectedPseudograph<Integer, DefaultEdge>(DefaultEdge.class);
    роды.forEach(род -> граф.addVertex(род.номер()));
    for (Род род : роды) {
      исходы(род)
          .flatMap(
              исход ->
                  Stream.concat(
                      исход.преемники().stream().map(Род.Преемник::род),
                      исход.даёт().stream().map(сумма -> род(сумма.величина()))))
          .filter(другой -> другой != Род.НИКТО)
          .flatMap(
              другой ->
                  роды.get(другой).нужды().isEmpty()
                      ? Stream.of(другой)
                      : Stream.of(другой, род.номер()))
          .forEach(другой -> граф.addEdge(род.номер(), другой));
    }
    return new CycleDetector<>(граф).findCycles();
  }

  private static Stream<Род.Исход> исходы(Род род) {
    return род.жизнь().stream().flatMap(жизнь -> жизнь.исходы().stream());
  }

  Влияние влияние(Set<Переменная> читает) {
    var приход = new HashSet<Integer>();
    for (Род род : роды) {
      род.производит().forEach(сумма -> приход.add(сумма.величина()));
      исходы(род)
          .flatMap(исход -> исход.даёт().stream())
          .forEach(сумма -> приход.add(сумма.величина()));
      Stream.concat(
              исходы(род).flatMap(исход -> исход.преемники().stream()).map(Род.Преемник::род),
              род.жизнь().stream()
                  .flatMap(жизнь -> жизнь.встречи().stream())
                  .flatMap(встреча -> встреча.развязки().stream())
                  .flatMap(развязка -> развязка.переносы().stream())
                  .map(Род.Перенос::куда))
          .filter(другой -> другой != Род.НИКТО && другой != род.номер())
          .forEach(другой -> приход.add(роды.get(другой).величина()));
    }
    var меняет = new HashSet<>(приход);
    роды.forEach(род -> меняет.add(род.величина()));
    return new Влияние(List.of(), меняет, приход, читает, true);
  }
}
