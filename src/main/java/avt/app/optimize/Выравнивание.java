package avt.app.optimize;

import avt.world.Шаг;
import avt.РазницаЗаказов;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Sequence alignment of two plans' orders. Units of one action are paired first to first; the
 * heaviest increasing subsequence of the pairs stays in place, and the rest have moved. Lots are
 * never expanded, so n orders of any size cost O(n log n).
 */
public final class Выравнивание {
  /** Neighbouring units of one action, and how many units of the new plan come before them. */
  private record Отрезок(String действие, BigInteger единиц, BigInteger место) {}

  /** An increasing subsequence, by the index of its last member. */
  private record Подпоследовательность(
      int конец, BigInteger вес, @Nullable Подпоследовательность начало) {}

  private Выравнивание() {}

  public static РазницаЗаказов сравнить(List<Шаг> было, List<Шаг> стало) {
    Map<String, Deque<Отрезок>> новые = поДействиям(стало);
    var общие = new ArrayList<Отрезок>();
    var убраны = new LinkedHashMap<String, BigInteger>();
    for (Шаг шаг : было) {
      if (шаг instanceof Шаг.Заказать заказ) {
        String имя = заказ.действие().имя();
        BigInteger лишних =
            взять(новые.getOrDefault(имя, new ArrayDeque<>()), заказ.единиц().числитель(), общие);
        if (лишних.signum() > 0) {
          убраны.merge(имя, лишних, BigInteger::add);
        }
      }
    }
    var добавлены = new LinkedHashMap<String, BigInteger>();
    новые.values().forEach(отрезки -> отрезки.forEach(отрезок -> учесть(добавлены, отрезок)));

    var раньше = new LinkedHashMap<String, BigInteger>();
    var позже = new LinkedHashMap<String, BigInteger>();
    Deque<Отрезок> наМесте = наМесте(общие);
    for (Отрезок отрезок : общие) {
      Отрезок следующий = наМесте.peek();
      if (отрезок.equals(следующий)) {
        наМесте.remove();
      } else {
        boolean отстал = следующий != null && следующий.место().compareTo(отрезок.место()) < 0;
        учесть(отстал ? позже : раньше, отрезок);
      }
    }
    return new РазницаЗаказов(добавлены, убраны, раньше, позже);
  }

  private static Map<String, Deque<Отрезок>> поДействиям(List<Шаг> шаги) {
    var отрезки = new LinkedHashMap<String, Deque<Отрезок>>();
    BigInteger место = BigInteger.ZERO;
    for (Шаг шаг : шаги) {
      if (шаг instanceof Шаг.Заказать заказ) {
        var отрезок = new Отрезок(заказ.действие().имя(), заказ.единиц().числитель(), место);
        отрезки.computeIfAbsent(отрезок.действие(), имя -> new ArrayDeque<>()).add(отрезок);
        место = место.add(отрезок.единиц());
      }
    }
    return отрезки;
  }

  /** Moves so many units from the head of a queue to a list, and returns how many were lacking. */
  private static BigInteger взять(Deque<Отрезок> откуда, BigInteger единиц, List<Отрезок> куда) {
    BigInteger нужно = единиц;
    while (нужно.signum() > 0 && !откуда.isEmpty()) {
      Отрезок первый = откуда.remove();
      BigInteger взято = нужно.min(первый.единиц());
      куда.add(new Отрезок(первый.действие(), взято, первый.место()));
      if (!взято.equals(первый.единиц())) {
        откуда.push(
            new Отрезок(
                первый.действие(), первый.единиц().subtract(взято), первый.место().add(взято)));
      }
      нужно = нужно.subtract(взято);
    }
    return нужно;
  }

  /** The subsequence with the most units whose places increase. */
  private static Deque<Отрезок> наМесте(List<Отрезок> отрезки) {
    // By last place; one that ends later is kept only if it is heavier.
    var лучшие = new TreeMap<BigInteger, Подпоследовательность>();
    лучшие.put(BigInteger.ONE.negate(), new Подпоследовательность(-1, BigInteger.ZERO, null));
    for (int и = 0; и < отрезки.size(); и++) {
      Отрезок отрезок = отрезки.get(и);
      var начало = лучшие.lowerEntry(отрезок.место()).getValue();
      var новая = new Подпоследовательность(и, начало.вес().add(отрезок.единиц()), начало);
      var дальше = лучшие.tailMap(отрезок.место()).values().iterator();
      while (дальше.hasNext() && дальше.next().вес().compareTo(новая.вес()) < 0) {
        дальше.remove();
      }
      лучшие.put(отрезок.место(), новая);
    }
    var итог = new ArrayDeque<Отрезок>();
    for (var часть = лучшие.lastEntry().getValue();
        часть.начало() != null;
        часть = часть.начало()) {
      итог.push(отрезки.get(часть.конец()));
    }
    return итог;
  }

  private static void учесть(Map<String, BigInteger> счёт, Отрезок отрезок) {
    счёт.merge(отрезок.действие(), отрезок.единиц(), BigInteger::add);
  }
}
