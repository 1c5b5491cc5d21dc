package avt.search.packed;

import avt.formula.Дробь;
import avt.rules.Действие;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A resumable depth-first search over the next order. It keeps one table of every row at every
 * tick, adds an order's effect on the way down and takes it off on the way back. Not thread-safe.
 */
final class Спуск {
  /** The depth at which branches are dealt out among the parts of a split search. */
  private static final int ГЛУБИНА_РАЗДЕЛА = 7;

  /** A plan found, with the level of its score and its number of steps. */
  record Улов(long уровень, int длина, List<Шаг> шаги) {}

  /** One order of the current plan, and how far its continuations have been tried. */
  private static final class Узел {
    int ход = -1;
    int такт;
    int длина;
    long очки;
    long граница = Long.MAX_VALUE;
    int хеш;
    int очередь;
    int следующийТакт;

    /** Whether its moment must take another order before the plan may wait. */
    boolean незакончен;
  }

  private final Таблицы таблицы;
  private final Отсечения отсечения;
  private final Послабление послабление;
  private final boolean короче;
  private final boolean спешить;
  private final int часть;
  private final int частей;
  private final long[] запасы;
  private final long[] накануне;
  private final int[] очередь;
  private Узел[] путь = {new Узел()};
  private int глубина;
  private long нужноОчков = Long.MIN_VALUE;
  private int пределДлины = Integer.MAX_VALUE;
  private long работа;
  private @Nullable Улов улов;

  /**
   * Starts at the plan with no orders, which is left to the caller.
   *
   * @param короче whether each find calls for a shorter plan, and not for a higher score
   * @param спешить whether orders that could have been placed sooner are skipped
   */
  Спуск(
      Таблицы таблицы,
      Отсечения отсечения,
      boolean короче,
      boolean спешить,
      int часть,
      int частей) {
    this.таблицы = таблицы;
    this.отсечения = отсечения;
    this.короче = короче;
    this.спешить = спешить;
    this.часть = часть;
    this.частей = частей;
    послабление = new Послабление(таблицы, отсечения);
    запасы = таблицы.запасы.clone();
    накануне = new long[таблицы.рядов];
    путь[0].очки = таблицы.очки;
    // The moves nearest to the score stay useful longest, and are tried first.
    очередь =
        IntStream.range(0, таблицы.ходы.length)
            .boxed()
            .sorted(Comparator.comparingInt(ход -> -отсечения.последний[ход]))
            .mapToInt(Integer::intValue)
            .toArray();
  }

  /** From now on, only plans of at least this level and at most this length are wanted. */
  void потребовать(long уровень, int длина) {
    нужноОчков = Math.max(нужноОчков, уровень * таблицы.шкала.шаг());
    пределДлины = Math.min(пределДлины, длина);
  }

  boolean окончен() {
    return глубина < 0;
  }

  Optional<Улов> улов() {
    return Optional.ofNullable(улов);
  }

  /** Searches for about so many cells of the tables, and returns how many it took. */
  long идти(long клеток) {
    работа = 0;
    while (глубина >= 0 && работа < клеток) {
      Узел узел = путь[глубина];
      if (узел.очередь == очередь.length || узел.граница < нужноОчков) {
        if (глубина-- > 0) {
          сдвинуть(узел, -1);
        }
      } else {
        int ход = очередь[узел.очередь];
        int такт = выбратьТакт(узел, ход);
        if (такт >= 0) {
          заказать(узел, ход, такт);
        }
      }
    }
    return работа;
  }

  /** The next tick to try for a move after a node, or -1. Moves the node's cursor on. */
  private int выбратьТакт(Узел узел, int номер) {
    Приём ход = таблицы.ходы[номер];
    int последний = отсечения.последний[номер];
    int такт = Math.max(узел.такт, узел.следующийТакт);
    работа += таблицы.рядов;
    for (Вклад нужда : ход.нужды) {
      long нужно = нужда.нужно();
      while (такт <= последний && запасы[такт * таблицы.рядов + нужда.ряд()] < нужно) {
        такт++;
      }
    }
    boolean сразу = ход.действие == null || (спешить && ход.спешный);
    if (сразу || такт >= последний || узел.незакончен) {
      узел.очередь++;
      узел.следующийТакт = 0;
    } else {
      узел.следующийТакт = такт + 1;
    }
    boolean отсечён =
        такт > последний
            || (такт == узел.такт ? номер < узел.ход : узел.незакончен)
            || отсечения.лишний(ход, такт, запасы)
            || (сразу && ход.действие != null && можноРаньше(ход, такт));
    return отсечён ? -1 : такт;
  }

  /** Whether the order fits in at an earlier tick and leaves enough for every order since. */
  private boolean можноРаньше(Приём ход, int такт) {
    int занятоС = такт;
    for (int т = такт - 1; т >= 0; т--) {
      boolean помещается = true;
      for (Вклад нужда : ход.нужды) {
        long есть = запасы[т * таблицы.рядов + нужда.ряд()];
        if (есть < нужда.цена() + нужда.порог()) {
          return false;
        }
        if (есть < нужда.нужно()) {
          занятоС = т;
        }
        помещается &= нужда.занято() == 0 || занятоС == такт || т + нужда.лаг() <= занятоС;
      }
      if (помещается) {
        return true;
      }
    }
    return false;
  }

  private void заказать(Узел прежний, int номер, int такт) {
    Приём ход = таблицы.ходы[номер];
    boolean ждали = такт > прежний.такт;
    int длина =
        прежний.длина
            + (ждали ? 1 : 0)
            + (ход.действие != null && (ждали || номер != прежний.ход) ? 1 : 0);
    int полная = длина + (таблицы.сФинишем || такт == таблицы.горизонт ? 0 : 1);
    int хеш = (прежний.хеш + номер + такт * 64 + 1) * 0x9E3779B1;
    if (полная > пределДлины
        || (глубина + 1 == ГЛУБИНА_РАЗДЕЛА && (хеш >>> 16) % частей != часть)) {
      return;
    }
    Узел узел = следующий();
    узел.ход = номер;
    узел.такт = такт;
    узел.длина = длина;
    узел.хеш = хеш;
    узел.очки = прежний.очки + ход.польза[такт];
    if (узел.очки >= нужноОчков) {
      поймать(узел, полная);
    }
    if (ход.действие != null && узел.очки + отсечения.грубаяПрибавка[такт] >= нужноОчков) {
      войти(узел);
    }
  }

  private void войти(Узел узел) {
    сдвинуть(узел, 1);
    узел.граница = путь[глубина++].граница;
    узел.очередь = 0;
    узел.следующийТакт = 0;
    узел.незакончен = !спешить && моментМожноРаньше(узел.такт);
    работа += таблицы.горизонт - узел.такт + 2L * таблицы.рядов;
    if (!узел.незакончен) {
      int заказов = Послабление.ПРЕДЕЛ_ЗАКАЗОВ;
      if (отсечения.поОдному) {
        заказов = Math.min(заказов, (пределДлины - узел.длина - 1) / 2);
      }
      работа += (long) (таблицы.горизонт - узел.такт + 1) * (таблицы.рядов + очередь.length);
      узел.граница = узел.очки + послабление.прибавка(запасы, узел.такт, заказов);
    }
  }

  /** Whether all the orders of the latest moment fit a tick sooner, which never adds a step. */
  private boolean моментМожноРаньше(int такт) {
    if (такт == 0) {
      return false;
    }
    System.arraycopy(запасы, (такт - 1) * таблицы.рядов, накануне, 0, таблицы.рядов);
    for (int и = глубина; путь[и].такт == такт; и--) {
      Приём ход = таблицы.ходы[путь[и].ход];
      for (Вклад нужда : ход.нужды) {
        if (накануне[нужда.ряд()] < нужда.нужно()) {
          return false;
        }
        накануне[нужда.ряд()] -= нужда.цена() + нужда.занято();
      }
      if (!ход.спешный) {
        return false;
      }
    }
    return true;
  }

  private Узел следующий() {
    if (глубина + 1 == путь.length) {
      Узел[] прежний = путь;
      путь = new Узел[прежний.length * 2];
      Arrays.setAll(путь, и -> и < прежний.length ? прежний[и] : new Узел());
    }
    return путь[глубина + 1];
  }

  private void сдвинуть(Узел узел, int знак) {
    long[] сдвиг = таблицы.сдвиги[узел.ход];
    int от = узел.такт * таблицы.рядов;
    for (int и = от; и < запасы.length; и++) {
      запасы[и] += знак * сдвиг[и - от];
    }
  }

  private void поймать(Узел последний, int длина) {
    var шаги = new ArrayList<Шаг>();
    for (int и = 1; и <= глубина + 1; и++) {
      if (путь[и].такт > путь[и - 1].такт) {
        шаги.add(new Шаг.Подождать(Дробь.из(путь[и].такт - путь[и - 1].такт)));
      }
      Действие действие = таблицы.ходы[путь[и].ход].действие;
      if (действие != null) {
        шаги.add(new Шаг.Заказать(действие, Дробь.ОДИН));
      }
    }
    long уровень = таблицы.шкала.уровень(последний.очки);
    улов = new Улов(уровень, длина, шаги);
    if (короче) {
      пределДлины = длина - 1;
    } else {
      потребовать(уровень + 1, пределДлины);
    }
  }
}
