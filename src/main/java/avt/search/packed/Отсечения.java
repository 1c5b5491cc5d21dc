package avt.search.packed;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Orders that a best plan can do without, worked out from the tables. Dropping an order never makes
 * a plan longer, so these hold for ties too.
 */
final class Отсечения {
  private static final long БЕЗ_ПРЕДЕЛА = 1L << 60;

  /** For each move, the last tick at which it can add to the score, even through others; or -1. */
  final int[] последний;

  /**
   * Whether orders go one at a time, each followed by a wait. Then a plan's length depends on the
   * number of its orders, and placing one sooner never lengthens it.
   */
  final boolean поОдному;

  /** By tick, the most that the orders after one placed then can add, whatever the stocks. */
  final long[] грубаяПрибавка;

  private final Таблицы таблицы;
  private final int[] нуженДо;
  private final int[] первыйПлод;
  private final long[][] спрос;

  Отсечения(Таблицы таблицы) {
    this.таблицы = таблицы;
    последний = new int[таблицы.ходы.length];
    нуженДо = new int[таблицы.рядов];
    первыйПлод = new int[таблицы.рядов];
    Arrays.fill(первыйПлод, Integer.MAX_VALUE);
    for (Приём ход : таблицы.ходы) {
      for (Вклад плод : ход.плоды) {
        первыйПлод[плод.ряд()] = Math.min(первыйПлод[плод.ряд()], плод.первыйПлод());
      }
    }
    найтиСроки();
    поОдному = IntStream.range(0, таблицы.рядов).anyMatch(this::единственныйИсполнитель);
    грубаяПрибавка = грубаяПрибавка();
    спрос = new long[таблицы.рядов][];
    Arrays.setAll(спрос, ряд -> невосполним(ряд) ? new long[0] : спрос(ряд));
  }

  private void найтиСроки() {
    Arrays.fill(нуженДо, -1);
    Arrays.fill(последний, -1);
    for (boolean сдвинулось = true; сдвинулось; ) {
      сдвинулось = false;
      for (int и = 0; и < последний.length; и++) {
        Приём ход = таблицы.ходы[и];
        int срок = последний[и];
        while (ход.лучшаяПольза[срок + 1] > 0) {
          срок++;
        }
        for (Вклад плод : ход.плоды) {
          срок = Math.max(срок, нуженДо[плод.ряд()] - плод.первыйПлод());
        }
        сдвинулось |= срок > последний[и];
        последний[и] = срок;
        for (Вклад нужда : ход.нужды) {
          нуженДо[нужда.ряд()] = Math.max(нуженДо[нужда.ряд()], срок);
        }
      }
    }
  }

  private long[] грубаяПрибавка() {
    var прибавка = new long[таблицы.горизонт + 1];
    if (!поОдному || таблицы.сФинишем) {
      Arrays.fill(прибавка, 1L << 62);
      return прибавка;
    }
    for (int т = таблицы.горизонт - 1; т >= 0; т--) {
      for (Приём ход : таблицы.ходы) {
        прибавка[т] = Math.max(прибавка[т], прибавка[т + 1] + ход.лучшаяПольза[т + 1]);
      }
    }
    return прибавка;
  }

  private boolean невосполним(int ряд) {
    return первыйПлод[ряд] == Integer.MAX_VALUE;
  }

  /** The most that a row which no order adds to can ever hold. */
  private long всего(int ряд) {
    return таблицы.запасы[таблицы.горизонт * таблицы.рядов + ряд];
  }

  private boolean единственныйИсполнитель(int ряд) {
    for (int и = 0; и < последний.length; и++) {
      Приём ход = таблицы.ходы[и];
      boolean один =
          Arrays.stream(ход.нужды)
              .anyMatch(нужда -> нужда.ряд() == ряд && 2 * нужда.занято() > всего(ряд));
      if (ход.действие != null
          && последний[и] >= 0
          && (!один || последний[и] == таблицы.горизонт)) {
        return false;
      }
    }
    return невосполним(ряд);
  }

  /**
   * The most of a row that orders can call for within so many moments. Orders that do nothing but
   * add to that same row are left out: once there is enough, they are all dropped together.
   */
  private long[] спрос(int ряд) {
    var заРаз = new long[таблицы.рядов];
    var лаг = new int[таблицы.рядов];
    Arrays.fill(лаг, Integer.MAX_VALUE);
    double разово = 0;
    for (int и = 0; и < последний.length; и++) {
      Приём ход = таблицы.ходы[и];
      if (последний[и] < 0
          || (ход.лучшаяПольза[0] == 0 && ход.плоды.length == 1 && ход.плоды[0].ряд() == ряд)) {
        continue;
      }
      for (Вклад вклад : ход.вклады) {
        if (вклад.ряд() != ряд) {
          continue;
        }
        разово += вклад.тормозит() ? (double) БЕЗ_ПРЕДЕЛА : (double) вклад.порог();
        long расход = вклад.цена() + вклад.занято();
        Вклад узкое = узкоеМесто(ход);
        if (узкое == null || всего(узкое.ряд()) > 1 << 16) {
          разово += расход > 0 ? (double) БЕЗ_ПРЕДЕЛА : 0;
        } else if (узкое.занято() == 0) {
          разово += (double) (расход * (всего(узкое.ряд()) / узкое.цена()));
        } else if (расход > 0) {
          заРаз[узкое.ряд()] =
              Math.max(заРаз[узкое.ряд()], расход * всего(узкое.ряд()) / узкое.занято());
          лаг[узкое.ряд()] = Math.min(лаг[узкое.ряд()], узкое.лаг());
        }
      }
    }
    var итог = new long[таблицы.горизонт + 2];
    for (int моментов = 0; моментов < итог.length; моментов++) {
      double сумма = разово;
      for (int исполнитель = 0; исполнитель < заРаз.length; исполнитель++) {
        if (заРаз[исполнитель] > 0) {
          int заходов = (моментов + лаг[исполнитель] - 1) / лаг[исполнитель];
          сумма += (double) заРаз[исполнитель] * заходов;
        }
      }
      // Doubles count exactly below 2^53.
      итог[моментов] = сумма < 0x1p53 ? (long) сумма : Long.MAX_VALUE;
    }
    return итог;
  }

  /** What limits a move's orders: a scarce thing that it holds, or else one that it spends. */
  private @Nullable Вклад узкоеМесто(Приём ход) {
    Вклад узкое = null;
    for (Вклад нужда : ход.нужды) {
      if (невосполним(нужда.ряд())
          && нужда.порог() == 0
          && (узкое == null || (узкое.занято() == 0 && нужда.занято() > 0))) {
        узкое = нужда;
      }
    }
    return узкое;
  }

  /** Whether an order scores nothing, and all that it gives is already there in plenty. */
  boolean лишний(Приём ход, int такт, long[] запасы) {
    if (ход.польза[такт] > 0) {
      return false;
    }
    int рядов = таблицы.рядов;
    int свободноС = поОдному ? такт + 1 : такт;
    for (Вклад плод : ход.плоды) {
      int ряд = плод.ряд();
      long[] нужно = спрос[ряд];
      for (int т = нуженДо[ряд], от = такт + первыйПлод[ряд]; т >= от; т--) {
        if (запасы[т * рядов + ряд] < нужно[т - свободноС + 1]) {
          return false;
        }
      }
    }
    return true;
  }
}
