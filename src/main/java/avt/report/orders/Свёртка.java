package avt.report.orders;

import avt.Распорядок;
import avt.Распорядок.Строка;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shortens a list of rows, only where one line tells a player exactly the same. */
final class Свёртка {
  private static final int ДЛИНА_КРУГА = 8;
  private static final int КРУГОВ_НЕ_МЕНЬШЕ = 3;

  /** The rows from {@code от} up to but not including {@code до}. */
  sealed interface Пункт {
    int от();

    int до();
  }

  /**
   * One order, or a run of one purchase in which each comes as soon as it can.
   *
   * @param раз the purchases, not counting the orders that prepare them
   * @param партиями whether each is a lot of one size, and not a unit whenever one can be paid
   */
  record Серия(int от, int до, int раз, boolean партиями) implements Пункт {}

  /**
   * The last {@code длина} items, so many times more.
   *
   * @param период the time between rounds; empty if each order comes as soon as it can
   */
  record Повтор(int от, int до, int длина, int раз, Optional<BigDecimal> период) implements Пункт {}

  private final List<Строка> строки;

  Свёртка(List<Строка> строки) {
    this.строки = строки;
  }

  List<Пункт> свернуть(int от, int до) {
    var серии = new ArrayList<Серия>();
    for (int место = от; место < до; место = серии.get(серии.size() - 1).до()) {
      Серия поОдной = серия(место, до, false);
      Серия партиями = серия(место, до, true);
      серии.add(партиями.до() > поОдной.до() ? партиями : поОдной);
    }
    var пункты = new ArrayList<Пункт>();
    for (int место = 0; место < серии.size(); ) {
      Повтор повтор = повтор(серии, место);
      пункты.addAll(серии.subList(место, место + (повтор == null ? 1 : повтор.длина())));
      if (повтор != null) {
        пункты.add(повтор);
      }
      место += повтор == null ? 1 : повтор.длина() * (повтор.раз() + 1);
    }
    return пункты;
  }

  private Серия серия(int от, int до, boolean партиями) {
    Строка первая = строки.get(партиями ? главная(от, до) : от);
    int конец = (партиями ? главная(от, до) : от) + 1;
    int раз = 1;
    for (; конец < до; раз++) {
      int место = партиями ? главная(конец, до) : конец;
      Строка строка = строки.get(место);
      Распорядок.Срок срок = строки.get(конец).срок();
      boolean поПравилу =
          партиями
              ? срок != Распорядок.Срок.ПО_ЧАСАМ && строка.единиц().equals(первая.единиц())
              : срок == Распорядок.Срок.ПО_ОДНОЙ;
      if (!поПравилу || !тоЖе(первая, строка) || строка.подготовка()) {
        break;
      }
      конец = место + 1;
    }
    // A pair is clearer as two rows, unless both are plain purchases that take no time.
    boolean простая = конец - от == раз && первая.готово().compareTo(первая.время()) == 0;
    return раз < (простая ? 2 : КРУГОВ_НЕ_МЕНЬШЕ)
        ? new Серия(от, от + 1, 1, false)
        : new Серия(от, конец, раз, партиями);
  }

  /** The first row, from one on, that prepares no other. */
  private int главная(int от, int до) {
    int место = от;
    while (место < до - 1 && строки.get(место).подготовка()) {
      место++;
    }
    return место;
  }

  private static boolean тоЖе(Строка одна, Строка другая) {
    return одна.действие().equals(другая.действие()) && одна.изОчереди() == другая.изОчереди();
  }

  private @Nullable Повтор повтор(List<Серия> серии, int от) {
    Повтор лучший = null;
    for (int длина = 1;
        длина <= ДЛИНА_КРУГА && от + длина * КРУГОВ_НЕ_МЕНЬШЕ <= серии.size();
        длина++) {
      BigDecimal шаг = время(серии.get(от + длина)).subtract(время(серии.get(от)));
      for (Optional<BigDecimal> период : List.of(Optional.<BigDecimal>empty(), Optional.of(шаг))) {
        int конец = от + длина;
        while (конец < серии.size()
            && повторяет(серии.get(конец - длина), серии.get(конец), период)) {
          конец++;
        }
        int кругов = (конец - от) / длина;
        int до = серии.get(от + кругов * длина - 1).до();
        if (кругов >= КРУГОВ_НЕ_МЕНЬШЕ && (лучший == null || до > лучший.до())) {
          лучший = new Повтор(серии.get(от + длина).от(), до, длина, кругов - 1, период);
        }
      }
    }
    return лучший;
  }

  private BigDecimal время(Серия серия) {
    return строки.get(серия.от()).время();
  }

  private boolean повторяет(Серия образец, Серия серия, Optional<BigDecimal> период) {
    if (образец.до() - образец.от() != серия.до() - серия.от()) {
      return false;
    }
    for (int и = 0; и < серия.до() - серия.от(); и++) {
      Строка прежняя = строки.get(образец.от() + и);
      Строка строка = строки.get(серия.от() + и);
      // Times are rounded to twelve places, so equal gaps may differ in the last ones.
      boolean вовремя =
          период
              .map(
                  шаг ->
                      строка
                              .время()
                              .subtract(прежняя.время())
                              .subtract(шаг)
                              .setScale(10, RoundingMode.HALF_UP)
                              .signum()
                          == 0)
              .orElse(строка.срок() != Распорядок.Срок.ПО_ЧАСАМ);
      if (!вовремя || !тоЖе(прежняя, строка) || !прежняя.единиц().equals(строка.единиц())) {
        return false;
      }
    }
    return true;
  }
}
