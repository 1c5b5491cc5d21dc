package avt.mechanics.network;

import avt.formula.Дробь;
import avt.formula.Отрезок;
import avt.world.Бисекция;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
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
  private static final int РАБОТЫ_НА_ВЕСТЬ = 1 << 17;

  private final Такт такт;
  private final Прямая[] ячейки;
  private final Map<Integer, Отрезок> рамки;
  private final Consumer<Дробь> доложить;
  private @Nullable Дробь конец;
  private Дробь прошло = Дробь.НОЛЬ;
  private long осталосьРаботы = Long.MAX_VALUE;
  private long доВести = РАБОТЫ_НА_ВЕСТЬ;
  private boolean вышло;
  private boolean навсегда;

  private Прокрутка(
      Такт такт, Дробь[] начало, Map<Integer, Отрезок> рамки, Consumer<Дробь> доложить) {
    this.такт = такт;
    this.рамки = рамки;
    this.доложить = доложить;
    ячейки = new Прямая[начало.length];
    Arrays.setAll(ячейки, и -> начало[и].ноль() ? Прямая.НОЛЬ : Прямая.из(начало[и]));
  }

  /** The cells after some ticks. {@code доложить} hears how many have passed, now and then. */
  static Дробь[] через(Такт такт, Дробь[] начало, Дробь тактов, Consumer<Дробь> доложить) {
    var прокрутка = new Прокрутка(такт, начало, Map.of(), доложить);
    прокрутка.конец = тактов;
    прокрутка.крутить();
    return прокрутка.значения();
  }

  /**
   * The first tick after which a cell is outside its range; null if none ever is. If that takes
   * more than the given work, in ticks of one node, it gives an earlier tick.
   */
  static @Nullable Дробь покаВнутри(
      Такт такт, Дробь[] начало, Map<Integer, Отрезок> рамки, long работа) {
    var прокрутка = new Прокрутка(такт, начало, рамки, прошло -> {});
    прокрутка.осталосьРаботы = работа;
    прокрутка.крутить();
    return прокрутка.навсегда ? null : прокрутка.прошло;
  }

  private Дробь[] значения() {
    var значения = new Дробь[ячейки.length];
    Arrays.setAll(значения, и -> ячейки[и].значение());
    return значения;
  }

  private boolean окончена() {
    return вышло || навсегда || осталосьРаботы <= 0 || прошло.equals(конец);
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
    такт.линейка.след = 0;
    такт.выполнить(ячейки);
    рамки.forEach(this::проверить);
    прошло = прошло.плюс(Дробь.ОДИН);
    осталосьРаботы -= такт.звеньев() + 1;
    доВести -= такт.звеньев() + 1;
    if (доВести <= 0) {
      доВести = РАБОТЫ_НА_ВЕСТЬ;
      доложить.accept(прошло);
    }
    return такт.линейка.след;
  }

  private void проверить(int ячейка, Отрезок рамка) {
    if (рамка.от() != null) {
      держать(Прямая.из(рамка.от()), ячейки[ячейка]);
    }
    if (рамка.до() != null) {
      держать(ячейки[ячейка], Прямая.из(рамка.до()));
    }
  }

  private void держать(Прямая меньшая, Прямая большая) {
    if (меньшая.значение().больше(большая.значение())) {
      вышло = true;
    } else {
      такт.линейка.покаНеБольше(меньшая, большая);
    }
  }

  private void круг(int период) {
    for (int и = 0; и < период && !окончена(); и++) {
      шагнуть();
    }
  }

  /** Tries a period, and returns the ticks that it let it skip. */
  private Дробь перескочить(int период) {
    Дробь[] было = значения();
    круг(период);
    var шаги = new Дробь[ячейки.length];
    Arrays.setAll(шаги, и -> ячейки[и].значение().минус(было[и]));
    Arrays.setAll(ячейки, и -> new Прямая(ячейки[и].значение(), шаги[и]));
    такт.линейка.предел = null;
    круг(период);
    boolean повтор = !окончена();
    for (int и = 0; и < ячейки.length && повтор; и++) {
      повтор =
          ячейки[и].шаг().equals(шаги[и])
              && ячейки[и].значение().equals(было[и].плюс(шаги[и]).плюс(шаги[и]));
    }
    Дробь можно =
        повтор
            ? Бисекция.раньше(
                такт.линейка.предел,
                конец == null ? null : конец.минус(прошло).делитьВниз(Дробь.из(период)))
            : Дробь.НОЛЬ;
    навсегда = можно == null;
    Дробь кругов = Objects.requireNonNullElse(можно, Дробь.НОЛЬ);
    Arrays.setAll(ячейки, и -> Прямая.из(ячейки[и].значение().плюс(шаги[и].умножить(кругов))));
    Дробь тактов = кругов.умножить(Дробь.из(период));
    прошло = прошло.плюс(тактов);
    return тактов;
  }
}
