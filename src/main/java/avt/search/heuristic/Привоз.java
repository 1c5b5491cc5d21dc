package avt.search.heuristic;

import avt.world.Заказ;
import avt.world.Мир;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * An order under way in a packed world, and the later ones after it. Immutable, so that copies of a
 * world share the list.
 */
final class Привоз {
  final double срок;
  final @Nullable Привоз дальше;
  private final int[] куда;
  private final double[] сколько;

  /** Adds amounts to cells when it is due. */
  Привоз(double срок, int[] куда, double[] сколько, @Nullable Привоз дальше) {
    this.срок = срок;
    this.куда = куда;
    this.сколько = сколько;
    this.дальше = дальше;
  }

  /** A world's orders under way. */
  static @Nullable Привоз из(Мир мир, Компилятор ячейки) {
    Привоз список = null;
    for (Заказ заказ : мир.заказы()) {
      var части = new TreeMap<Integer, Double>();
      заказ.занято().forEach((величина, сумма) -> части.put(величина, сумма.примерно()));
      заказ
          .даёт()
          .forEach(
              (величина, сумма) -> {
                части.merge(величина, сумма.примерно(), Double::sum);
                части.put(ячейки.ожидается(величина), -сумма.примерно());
              });
      список =
          вписать(
              список,
              заказ.срок().примерно(),
              Ints.toArray(части.keySet()),
              Doubles.toArray(части.values()));
    }
    return список;
  }

  /** A list with one more order, in its place by time. */
  static Привоз вписать(@Nullable Привоз список, double срок, int[] куда, double[] сколько) {
    if (список == null || список.срок >= срок) {
      return new Привоз(срок, куда, сколько, список);
    }
    var раньше = new ArrayList<Привоз>();
    Привоз позже = список;
    for (; позже != null && позже.срок < срок; позже = позже.дальше) {
      раньше.add(позже);
    }
    var итог = new Привоз(срок, куда, сколько, позже);
    for (int и = раньше.size() - 1; и >= 0; и--) {
      Привоз прежний = раньше.get(и);
      итог = new Привоз(прежний.срок, прежний.куда, прежний.сколько, итог);
    }
    return итог;
  }

  void доставить(double[] ячейки) {
    for (int и = 0; и < куда.length; и++) {
      ячейки[куда[и]] += сколько[и];
    }
  }
}
