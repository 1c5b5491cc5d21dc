package avt.model;

import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Compares worlds that differ only in their time and their growing stocks, at their common moment.
 * It takes more of a stock and an earlier delivery to be no worse, so it ranks and proves nothing.
 */
public final class Доминирование {
  private final int[] постоянные;
  private final int[] растущие;
  private final int[] валюты;
  private final int[] значимые;

  /** Whether a rate reads a growing stock, and so is never quite the same in two plays. */
  private final boolean плавные;

  public Доминирование(МодельИгры модель) {
    постоянные =
        IntStream.range(0, модель.читаемых)
            .filter(и -> и > модель.величин || (и < модель.величин && !модель.растёт(и)))
            .toArray();
    растущие =
        IntStream.concat(
                IntStream.of(модель.растущие),
                IntStream.range(0, модель.величин)
                    .filter(и -> модель.приток[и] < 0 && модель.растёт(и)))
            .toArray();
    валюты = IntStream.of(растущие).filter(модель.зависимости().валюты::get).toArray();
    BitSet вТемпах = модель.зависимости().вТемпах;
    значимые =
        IntStream.of(растущие)
            .filter(и -> вТемпах.get(и) || модель.зависимости().валюты.get(и))
            .toArray();
    плавные = IntStream.of(растущие).anyMatch(вТемпах::get);
  }

  /** A digest of the vertex: everything but the time, the due times and the growing stocks. */
  public long ключ(Симулятор мир) {
    double[] ячейки = мир.ячейки();
    long ключ = мир.ключОчереди();
    for (int ячейка : постоянные) {
      ключ = Long.rotateLeft(ключ + Double.doubleToRawLongBits(ячейки[ячейка] + 0.0), 29);
      ключ *= 0x9E3779B97F4A7C15L;
    }
    мир.работа.учесть(2L * постоянные.length);
    return ключ;
  }

  /** Whether one world of a vertex, having waited for the other, has no less of anything. */
  public boolean неХуже(Симулятор один, Симулятор другой) {
    double тактов = (другой.время() - один.время()) / один.такт();
    boolean неХуже = тактов > -1e-6;
    for (int и = 0; неХуже && один.срок(и) >= 0; и++) {
      неХуже = один.срок(и) <= другой.срок(и) * (1 + 1e-14);
    }
    for (int и = 0; неХуже && и < растущие.length; и++) {
      int что = растущие[и];
      double будет = запас(один, что) + тактов * один.заТакт(что);
      будет = Math.min(будет, Math.max(запас(один, что), один.потолок(что) + 1));
      неХуже = будет >= запас(другой, что) * (1 - 1e-13) - 1e-6;
    }
    один.работа.учесть(10 + 8L * растущие.length);
    return неХуже;
  }

  /** The time, less what it took to earn the scarcest currency in hand. */
  public double чистоеВремя(Симулятор мир) {
    double тактов = Арифметика.НИКОГДА;
    for (int что : валюты) {
      тактов = мир.заТакт(что) > 0 ? Math.min(тактов, запас(мир, что) / мир.заТакт(что)) : тактов;
    }
    return тактов < Арифметика.НИКОГДА ? мир.время() - тактов * мир.такт() : мир.время();
  }

  /** The time that it takes to earn all the currencies in hand, taken as one. */
  public double наличные(Симулятор мир) {
    double запас = 0;
    for (int что : валюты) {
      запас += мир.заТакт(что) > 0 ? запас(мир, что) : 0;
    }
    return запас > 0 ? запас / доход(мир) : 0;
  }

  /** What all the currencies together grow by in a period. */
  public double доход(Симулятор мир) {
    double прирост = 0;
    for (int что : валюты) {
      прирост += Math.max(0, мир.заТакт(что));
    }
    return прирост / мир.такт();
  }

  /** The mean of the net time, the same by the average stock, and the last delivery's time. */
  public double среднееВремя(Симулятор мир) {
    double тактов = 0;
    int валют = 0;
    for (int что : значимые) {
      if (мир.заТакт(что) > 0) {
        тактов += запас(мир, что) / мир.заТакт(что);
        валют++;
      }
    }
    double среднее = мир.время() - тактов / Math.max(1, валют) * мир.такт();
    return (среднее + чистоеВремя(мир) + Math.max(мир.время(), мир.срок(0))) / 3;
  }

  /**
   * For two plays of the same orders: the time by which one is behind the other, in its stocks
   * taken as one, or less if a delivery is less late. NaN if there is no telling.
   */
  public double отставание(Симулятор один, Симулятор другой) {
    один.работа.учесть(15 + 5L * значимые.length);
    double тактов = Арифметика.НИКОГДА;
    double разность = 0;
    double всего = 0;
    for (int что : значимые) {
      double прирост = один.заТакт(что);
      if (прирост != другой.заТакт(что) && !плавные) {
        return Double.NaN;
      }
      if (прирост > 0) {
        тактов = Math.min(тактов, (запас(другой, что) - запас(один, что)) / прирост);
        разность += запас(другой, что) - запас(один, что);
        всего += прирост;
      }
    }
    if (тактов == Арифметика.НИКОГДА || один.ключОчереди() != другой.ключОчереди()) {
      return Double.NaN;
    }
    тактов = плавные ? тактов : разность / всего;
    double отставание = один.время() - другой.время() + тактов * один.такт();
    for (int и = 0; один.срок(и) >= 0; и++) {
      отставание = Math.min(отставание, один.срок(и) - другой.срок(и));
    }
    return отставание;
  }

  private static double запас(Симулятор мир, int величина) {
    return мир.ячейки()[величина] + мир.остаток(величина);
  }
}
