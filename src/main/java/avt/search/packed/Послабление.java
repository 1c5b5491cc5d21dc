package avt.search.packed;

import java.util.Arrays;

/**
 * An upper bound on the score. Each move gets a private copy of every stock, and is ordered as soon
 * as its copy allows, while its gains go to all. By induction on ticks, no plan has ordered more of
 * any move by any tick. Not thread-safe.
 */
final class Послабление {
  /** The most orders in the relaxed plan. It limits the depth of the search, and every sum. */
  static final int ПРЕДЕЛ_ЗАКАЗОВ = 4096;

  static final long СЛИШКОМ_МНОГО = Long.MAX_VALUE;

  private final Таблицы таблицы;
  private final int[] последний;
  private final int заТакт;
  private final int конец;
  private final long[] прибыло;
  private final long[] есть;
  private final long[] рост;
  private final long[] скачки;
  private final long[] изломы;
  private final int[] заказано;

  Послабление(Таблицы таблицы, Отсечения отсечения) {
    this.таблицы = таблицы;
    последний = отсечения.последний;
    заТакт = отсечения.поОдному ? 1 : ПРЕДЕЛ_ЗАКАЗОВ;
    конец = Arrays.stream(последний).max().orElse(-1);
    прибыло = new long[таблицы.рядов];
    есть = new long[таблицы.рядов];
    рост = new long[таблицы.рядов];
    скачки = new long[таблицы.запасы.length];
    изломы = new long[таблицы.запасы.length];
    заказано = new int[(таблицы.горизонт + 2) * последний.length];
  }

  /** The most that orders from a tick on can add, given at most so many of each move. */
  long прибавка(long[] запасы, int сейчас, int неБольше) {
    Приём[] ходы = таблицы.ходы;
    int рядов = таблицы.рядов;
    int ходов = ходы.length;
    Arrays.fill(прибыло, 0);
    Arrays.fill(рост, 0);
    Arrays.fill(заказано, сейчас * ходов, (сейчас + 1) * ходов, 0);
    long очки = 0;
    int всего = 0;
    for (int т = сейчас; т <= конец; т++) {
      int клетка = т * рядов;
      for (int ряд = 0; ряд < рядов; ряд++) {
        прибыло[ряд] += рост[ряд] + скачки[клетка + ряд];
        есть[ряд] = прибыло[ряд] + запасы[клетка + ряд];
        рост[ряд] += изломы[клетка + ряд];
        скачки[клетка + ряд] = 0;
        изломы[клетка + ряд] = 0;
      }
      for (int и = 0; и < ходов; и++) {
        if (т > последний[и]) {
          continue;
        }
        Приём ход = ходы[и];
        int было = заказано[т * ходов + и];
        int стало = было;
        int предел = ход.действие == null ? 1 : Math.min(неБольше, было + заТакт);
        while (стало < предел && хватает(ход, и, стало + 1, т, сейчас)) {
          стало++;
        }
        заказано[(т + 1) * ходов + и] = стало;
        if (стало > было) {
          всего += стало - было;
          if (всего >= ПРЕДЕЛ_ЗАКАЗОВ) {
            return СЛИШКОМ_МНОГО;
          }
          очки += ход.лучшаяПольза[т] * (стало - было);
          раздать(ход, т, стало - было);
        }
      }
    }
    return очки;
  }

  /** Whether a move's private copies cover so many units in all by a tick. */
  private boolean хватает(Приём ход, int номер, int единиц, int такт, int начало) {
    for (Вклад нужда : ход.нужды) {
      long нужно = нужда.порог() + нужда.цена() * единиц;
      if (нужда.занято() > 0) {
        int готово = заказано[Math.max(начало, такт + 1 - нужда.лаг()) * последний.length + номер];
        нужно += нужда.занято() * (единиц - готово);
      }
      if (есть[нужда.ряд()] < нужно) {
        return false;
      }
    }
    return true;
  }

  private void раздать(Приём ход, int такт, int единиц) {
    for (Вклад плод : ход.плоды) {
      long наклон = Math.max(0, плод.наклон()) * единиц;
      if (плод.лаг() == 0) {
        прибыло[плод.ряд()] += плод.даёт() * единиц;
        есть[плод.ряд()] += плод.даёт() * единиц;
        рост[плод.ряд()] += наклон;
      } else if (такт + плод.лаг() <= конец) {
        int клетка = (такт + плод.лаг()) * таблицы.рядов + плод.ряд();
        скачки[клетка] += плод.даёт() * единиц;
        изломы[клетка] += наклон;
      }
    }
  }
}
