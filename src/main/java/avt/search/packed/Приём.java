package avt.search.packed;

import avt.rules.Действие;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One unit of an action, as tables. Never changed once it is built. */
final class Приём {
  /** Null for the move that ends a plan by reaching its target. */
  final @Nullable Действие действие;

  final List<Вклад> вклады;
  final Вклад[] нужды;
  final Вклад[] плоды;

  /** What it adds to the score, by the tick of the order. */
  final long[] польза;

  /** The most that it adds at a tick or any later one; never negative. */
  final long[] лучшаяПольза;

  /** Whether ordering it sooner never leaves less of anything. */
  final boolean спешный;

  Приём(@Nullable Действие действие, List<Вклад> вклады, long[] польза) {
    this.действие = действие;
    this.вклады = List.copyOf(вклады);
    this.польза = польза;
    var нужные = new ArrayList<Вклад>();
    var плодовые = new ArrayList<Вклад>();
    boolean раньшеНеХуже = true;
    for (Вклад вклад : вклады) {
      if (вклад.нужно() > 0) {
        нужные.add(вклад);
      }
      if (вклад.прибавляет()) {
        плодовые.add(вклад);
      }
      раньшеНеХуже &= !вклад.тормозит();
    }
    нужды = нужные.toArray(new Вклад[0]);
    плоды = плодовые.toArray(new Вклад[0]);
    лучшаяПольза = new long[польза.length + 1];
    for (int т = польза.length - 1; т >= 0; т--) {
      лучшаяПольза[т] = Math.max(польза[т], лучшаяПольза[т + 1]);
      раньшеНеХуже &= т == 0 || польза[т - 1] >= польза[т];
    }
    спешный = раньшеНеХуже;
  }

  /** Whether it gives, in no time, something that another needs. */
  boolean сразуСнабжает(Приём другой) {
    for (Вклад плод : плоды) {
      for (Вклад нужда : другой.нужды) {
        if (плод.первыйПлод() == 0 && плод.ряд() == нужда.ряд()) {
          return true;
        }
      }
    }
    return false;
  }
}
