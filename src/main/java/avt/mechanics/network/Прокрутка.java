package avt.mechanics.network;

import avt.formula.Дробь;
import avt.formula.Отрезок;
import avt.world.Бисекция;
import com.google.common.base.Suppliers;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a network for many ticks, with exactly the result of single ones.
 *
 * <p>It steps through a window and looks for a period in the decisions that the ticks made. It then
 * plays one more period with every amount as a {@link Прямая}. That proves how many rounds go the
 * same way, each adding the same to every cell, and those are skipped. A guess that is wrong costs
 * only time.
 */
final class Прокрутка {
  private static final int ПЕРВОЕ_ОКНО = 16;
  private static final int НАИБОЛЬШЕЕ_ОКНО = 1 << 21;
  static final int РАБОТЫ_НА_ВЕСТЬ = 1 << 17;

  private static final int СКАЧКОВ_ДО_ВЕХ = 2;

  private final Такт такт;
  private final Прямая[] ячейки;
  private final Supplier<int[]> свои;
  private Map<Integer, Отрезок> рамки = Map.of();
  private final Consumer<Дробь> доложить;
  private @Nullable Дробь конец;
  private Дробь прошло = Дробь.НОЛЬ;
  private long работа;
  private long пределРаботы;
  private long доВести = РАБОТЫ_НА_ВЕСТЬ;
  private long скачков;
  private @Nullable ПоискЦикла поискЦикла;
  private boolean вышло;
  private boolean навсегда;

  /** Works on the given cells in place. */
  Прокрутка(Такт такт, Прямая[] ячейки, Consumer<Дробь> доложить) {
    this.такт = такт;
    this.ячейки = ячейки;
    this.доложить = доложить;
    свои = Suppliers.memoize(такт::ячейки);
  }

  private static Прямая[] прямые(Дробь[] числа) {
    var прямые = new Прямая[числа.length];
    Arrays.setAll(прямые, и -> числа[и].ноль() ? Прямая.НОЛЬ : Прямая.из(числа[и]));
    return прямые;
  }

  /** The cells after some ticks. {@code доложить} hears how many have passed, now and then. */
  static Дробь[] через(Такт такт, Дробь[] начало, Дробь тактов, Consumer<Дробь> доложить) {
    Прямая[] ячейки = прямые(начало);
    new ПрокруткаПоЧастям(ячейки).пройти(такт, тактов, доложить);
    var значения = new Дробь[ячейки.length];
    Arrays.setAll(значения, и -> ячейки[и].значение());
    return значения;
  }

  /** Runs some ticks, or fewer if they take more than the given work, and says how many. */
  Дробь пройти(Дробь тактов, long неБольше) {
    конец = тактов;
    пределРаботы = неБольше;
    крутить();
    return прошло;
  }

  /** The work done so far, in ticks of one node. */
  long работа() {
    return работа;
  }

  /**
   * The first tick after which a cell is outside its range; null if none ever is. If that takes
   * more than the given work, in ticks of one node, it gives an earlier tick.
   */
  static @Nullable Дробь покаВнутри(
      Такт такт, Дробь[] начало, Map<Integer, Отрезок> рамки, long работа) {
    var прокрутка = new Прокрутка(такт, прямые(начало), прошло -> {});
    прокрутка.рамки = рамки;
    прокрутка.пределРаботы = работа;
    прокрутка.крутить();
    return прокрутка.навсегда ? null : прокрутка.прошло;
  }

  /** The first tick after which a cell is outside its range, or the one after the given last. */
  static Дробь покаВнутри(Такт такт, Дробь[] начало, Map<Integer, Отрезок> рамки, Дробь тактов) {
    var прокрутка = new Прокрутка(такт, прямые(начало), прошло -> {});
    прокрутка.рамки = рамки;
    while (!прокрутка.вышло && прокрутка.прошло.меньше(тактов)) {
      прокрутка.шагнуть();
    }
    return прокрутка.вышло ? прокрутка.прошло : тактов.плюс(Дробь.ОДИН);
  }

  private boolean окончена() {
    return вышло || навсегда || работа >= пределРаботы || прошло.equals(конец);
  }

  /**
   * A short pattern may hold only between the steps of a slow node, and hide a longer one that
   * holds for good. So the best window so far and ever wider ones get equal shares of the work.
   */
  private void крутить() {
    int удачное = 0;
    double польза = 0;
    for (int окно = ПЕРВОЕ_ОКНО; !окончена(); окно = Math.min(окно * 2, НАИБОЛЬШЕЕ_ОКНО)) {
      double своя = попытка(окно);
      if (своя > Math.max(польза, 1)) {
        удачное = окно;
        польза = своя;
      }
      for (int раз = 0; удачное > 0 && раз < окно / удачное && !окончена(); раз++) {
        польза = (польза + попытка(удачное)) / 2;
      }
    }
  }

  /** The ticks skipped, for each tick of the window. */
  private double попытка(int окно) {
    var следы = new int[конец == null ? окно : (int) Math.min(окно, конец.минус(прошло).вЦелое())];
    for (int и = 0; и < следы.length && !окончена(); и++) {
      следы[и] = шагнуть();
    }
    int период = окончена() ? окно : период(следы);
    return период <= окно / 2 ? перескочить(период).примерно() / окно : 0;
  }

  /** The least period of a sequence, from its prefix function. */
  private static int период(int[] следы) {
    var грани = new int[следы.length];
    for (int и = 1, грань = 0; и < следы.length; и++) {
      while (грань > 0 && следы[и] != следы[грань]) {
        грань = грани[грань - 1];
      }
      грань += следы[и] == следы[грань] ? 1 : 0;
      грани[и] = грань;
    }
    return следы.length - грани[следы.length - 1];
  }

  private int шагнуть() {
    такт.решения.след = 0;
    такт.выполнить(ячейки);
    рамки.forEach(this::проверить);
    прошло = прошло.плюс(Дробь.ОДИН);
    работа += такт.звеньев() + 1;
    доВести -= такт.звеньев() + 1;
    if (доВести <= 0) {
      доВести = РАБОТЫ_НА_ВЕСТЬ;
      доложить.accept(прошло);
    }
    return такт.решения.след;
  }

  private void проверить(int ячейка, Отрезок рамка) {
    Прямая запас = такт.запас(ячейка, ячейки);
    if (рамка.от() != null) {
      держать(Прямая.из(рамка.от()), запас);
    }
    if (рамка.до() != null) {
      держать(запас, Прямая.из(рамка.до()));
    }
  }

  private void держать(Прямая меньшая, Прямая большая) {
    if (меньшая.значение().больше(большая.значение())) {
      вышло = true;
    } else {
      такт.решения.покаНеБольше(меньшая, большая);
    }
  }

  private void круг(int период) {
    for (int и = 0; и < период && !окончена(); и++) {
      шагнуть();
    }
  }

  /** Tries a period, and returns the ticks that it let it skip. */
  private Дробь перескочить(int период) {
    int[] где = свои.get();
    var было = new Дробь[где.length];
    Arrays.setAll(было, и -> ячейки[где[и]].значение());
    круг(период);
    var шаги = new Дробь[где.length];
    for (int и = 0; и < где.length; и++) {
      шаги[и] = ячейки[где[и]].значение().минус(было[и]);
      ячейки[где[и]] = new Прямая(ячейки[где[и]].значение(), шаги[и]);
    }
    такт.решения.предел = null;
    круг(период);
    boolean повтор = !окончена();
    for (int и = 0; и < где.length && повтор; и++) {
      повтор = ячейки[где[и]].equals(new Прямая(было[и].плюс(шаги[и]).плюс(шаги[и]), шаги[и]));
    }
    Дробь можно =
        повтор
            ? Бисекция.раньше(
                такт.решения.предел,
                конец == null ? null : конец.минус(прошло).делитьВниз(Дробь.из(период)))
            : Дробь.НОЛЬ;
    навсегда = можно == null;
    Дробь кругов = Objects.requireNonNullElse(можно, Дробь.НОЛЬ);
    for (int и = 0; и < где.length; и++) {
      ячейки[где[и]] = Прямая.из(ячейки[где[и]].значение().плюс(шаги[и].умножить(кругов)));
    }
    Дробь тактов = кругов.умножить(Дробь.из(период));
    прошло = прошло.плюс(тактов);
    if (конец != null && !тактов.ноль() && !окончена() && ++скачков > СКАЧКОВ_ДО_ВЕХ) {
      поискЦикла =
          поискЦикла == null ? new ПоискЦикла(такт, ячейки, где, конец.минус(прошло)) : поискЦикла;
      прошло = прошло.плюс(поискЦикла.отметить(прошло, конец.минус(прошло)));
    }
    return тактов;
  }
}
