package avt.search.proof;

import avt.formula.Переменная;
import avt.model.МодельИгры;
import avt.model.Наклон;
import avt.model.Оператор;
import avt.model.Поставки;
import avt.model.Симулятор;
import avt.search.bounds.СвойстваЗадачи;
import avt.search.orders.Проход;
import avt.world.Мир;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Dominance that a proof may rest on. One world dominates another if, having waited until their
 * common moment, it is {@linkplain Польза no worse} in every slot, now and after each delivery. In
 * the exact simulator a world dominates only its equal. For one thread.
 */
final class СравнениеМиров {
  private final int вех;
  private final int величин;
  private final @Nullable Польза польза;
  private final Проход ровесник;
  private final Поставки одни = new Поставки();
  private final Поставки другие = new Поставки();

  /** The slots that matter, those of them that make up a vertex, and a number to hash each by. */
  private final int[] значимые;

  private final int[] вКлюче;
  private final long[] множители;
  private final Наклон[] наклоны;

  /**
   * By quantity: whether it does no harm by arriving sooner; whether its remainder stands apart.
   */
  private final boolean[] ранняя;

  private final boolean[] остатокОтдельно;
  private final double[] нули;
  private final double[] перевес;
  private final double[] расхождение;

  /** Nothing is assumed without a {@link Польза}. */
  СравнениеМиров(МодельИгры модель, @Nullable Польза польза, Проход образец) {
    this.польза = польза;
    вех = модель.выкладки().size() - 1;
    величин = модель.величин;
    ровесник = образец.копия();
    int ячеек = польза == null ? 0 : модель.переменные.length;
    наклоны = new Наклон[ячеек];
    множители = new long[ячеек];
    ранняя = new boolean[ячеек];
    остатокОтдельно = new boolean[ячеек];
    нули = new double[ячеек];
    перевес = new double[ячеек];
    расхождение = new double[2 * ячеек];
    var случай = new SplittableRandom(0);
    for (int и = 0; польза != null && и < ячеек; и++) {
      наклоны[и] = и == модель.величин ? Наклон.НЕТ : польза.от(и);
      ранняя[и] = наклоны[и] == Наклон.НЕТ || (наклоны[и] == Наклон.ВВЕРХ && польза.копится(и));
      остатокОтдельно[и] = польза.остатокОтдельно(и);
      boolean постоянна =
          !польза.свойства.производится.get(и)
              && модель.переменные[и].вид() != Переменная.Вид.ОЖИДАЕТСЯ;
      множители[и] = наклоны[и] != Наклон.НЕТ && постоянна ? случай.nextLong() | 1 : 0;
    }
    for (int и = модель.величин; и < ячеек; и++) {
      if (модель.переменные[и].вид() == Переменная.Вид.ОЖИДАЕТСЯ && наклоны[и] != Наклон.НЕТ) {
        ранняя[модель.переменные[и].номер()] = false;
      }
    }
    значимые = IntStream.range(0, ячеек).filter(и -> наклоны[и] != Наклон.НЕТ).toArray();
    вКлюче = IntStream.range(0, ячеек).filter(и -> множители[и] != 0).toArray();
  }

  /** Whether a plan may come back to a vertex that it has left. */
  boolean сЦиклами() {
    if (польза == null) {
      return true;
    }
    СвойстваЗадачи свойства = польза.свойства;
    for (Оператор оператор : польза.действия) {
      if (польза.от(оператор.счёт()) == Наклон.НЕТ
          && Arrays.stream(оператор.величины, оператор.конецЗатрат, оператор.конецВыручки)
              .noneMatch(что -> множители[что] != 0 && !свойства.убывает.get(что))) {
        return true;
      }
    }
    return false;
  }

  /** A digest of the vertex: of what only orders change, with all that is under way. */
  long ключ(Симулятор мир) {
    Мир точный = мир.точный();
    if (точный != null) {
      return точный.суть().hashCode() * 0x9E3779B97F4A7C15L;
    }
    long ключ = 0;
    double[] ячейки = мир.ячейки();
    for (int ячейка : вКлюче) {
      ключ += множители[ячейка] * (long) ячейки[ячейка];
    }
    мир.поставки(одни);
    for (int и = 0; и < одни.всего(); и++) {
      ключ += множители[одни.величина(и)] * (long) одни.сколько(и);
    }
    return ключ;
  }

  /** What so much more of each slot adds to a digest. */
  long ключ(double[] прибавка) {
    return Arrays.stream(вКлюче)
        .mapToLong(ячейка -> множители[ячейка] * (long) прибавка[ячейка])
        .sum();
  }

  /** Whether the first play dominates the second. */
  boolean неХуже(Проход один, Проход другой) {
    return неХуже(один, другой, нули);
  }

  /** The same, not counting so much of each of its slots. */
  boolean неХуже(Проход один, Проход другой, double[] прибавка) {
    Симулятор мир = другой.мир;
    double фора = мир.время() - один.мир.время();
    Мир точный = мир.точный();
    if (точный != null) {
      Мир свой = один.мир.точный();
      return свой != null && свой.суть().equals(точный.суть()) && условияНеХуже(один, другой);
    }
    if (фора < 0 || !срокиНеПозже(один.мир, мир)) {
      return false;
    }
    Проход ранний = один;
    if (фора > 0) {
      ранний = ровесник;
      ранний.стать(один);
      double осталось = Math.rint(фора / мир.такт());
      for (int участков = 0; осталось > 0; участков++) {
        double прошло = участков < 100 ? ранний.ждать(осталось, false) : 0;
        if (прошло == 0 || ранний.достигнуто()) {
          return false;
        }
        осталось -= прошло;
      }
    }
    return запасыНеХуже(ранний.мир, мир, прибавка)
        && поставкиНеХуже(ранний.мир, мир)
        && условияНеХуже(ранний, другой);
  }

  /** A quick test that nearly every dominating world passes. */
  private static boolean срокиНеПозже(Симулятор один, Симулятор другой) {
    for (int и = 0; один.срок(и) > другой.время(); и++) {
      if (один.срок(и) > другой.срок(и) * (1 + 1e-14)) {
        return false;
      }
    }
    return true;
  }

  private boolean условияНеХуже(Проход один, Проход другой) {
    for (int и = 0; и < вех; и++) {
      if (другой.пройдена(и) && !один.пройдена(и)) {
        return false;
      }
    }
    return !один.опоздал() && (один.мир.открыто() || !другой.мир.открыто());
  }

  private boolean запасыНеХуже(Симулятор один, Симулятор другой, double[] прибавка) {
    double[] свои = один.ячейки();
    double[] чужие = другой.ячейки();
    for (int что : значимые) {
      double разность = свои[что] - прибавка[что] - чужие[что];
      if (множители[что] == 0 && что < величин) {
        // Remainders that differ at all differ by a millionth.
        double остатки = один.остаток(что) - другой.остаток(что);
        if (Math.abs(остатки) > 3e-7) {
          if (остатокОтдельно[что]) {
            return false;
          }
          разность += остатки > 0 ? 0.5 : -0.5;
        }
      }
      if (разность < 0 ? наклоны[что].вверх() : разность > 0 && наклоны[что].вниз()) {
        return false;
      }
      перевес[что] = разность;
    }
    return true;
  }

  /** What does no harm by coming early must never come later; the rest must come just the same. */
  private boolean поставкиНеХуже(Симулятор один, Симулятор другой) {
    один.поставки(одни);
    другой.поставки(другие);
    double такт = другой.такт();
    double сейчас = другой.время();
    int расходятся = 0;
    boolean неХуже = true;
    for (int и = 0, к = 0; и < одни.всего() || к < другие.всего(); ) {
      double свой = и < одни.всего() ? тактов(одни.срок(и), сейчас, такт) : Double.MAX_VALUE;
      double чужой = к < другие.всего() ? тактов(другие.срок(к), сейчас, такт) : Double.MAX_VALUE;
      double срок = Math.min(свой, чужой);
      for (; и < одни.всего() && тактов(одни.срок(и), сейчас, такт) == срок; и++) {
        расходятся += учесть(одни, и, 1);
      }
      for (; к < другие.всего() && тактов(другие.срок(к), сейчас, такт) == срок; к++) {
        расходятся += учесть(другие, к, -1);
        int что = другие.величина(к);
        неХуже &= !ранняя[что] || наклоны[что] == Наклон.НЕТ || перевес[что] >= 0;
      }
      if (!неХуже || расходятся > 0) {
        if (расходятся > 0) {
          Arrays.fill(расхождение, 0);
        }
        return false;
      }
    }
    return true;
  }

  private static double тактов(double срок, double сейчас, double такт) {
    return Math.ceil((срок * (1 - 1e-15) - сейчас) / такт - 1e-7);
  }

  /** Returns by how much that changes the number of quantities whose deliveries differ. */
  private int учесть(Поставки поставки, int номер, int знак) {
    int что = поставки.величина(номер);
    double сколько = знак * поставки.сколько(номер);
    if (ранняя[что]) {
      перевес[что] += сколько;
      return 0;
    }
    int место = 2 * что + (поставки.новая(номер) ? 1 : 0);
    int было = расхождение[место] == 0 ? 0 : 1;
    расхождение[место] += сколько;
    return (расхождение[место] == 0 ? 0 : 1) - было;
  }
}
