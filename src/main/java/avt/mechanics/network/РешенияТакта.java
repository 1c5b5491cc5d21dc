package avt.mechanics.network;

import avt.formula.Дробь;
import avt.world.Бисекция;
import org.jspecify.annotations.Nullable;

/**
 * Makes every decision of a tick. Each is made for the present round, and noted twice: in a trace,
 * by which patterns are spotted, and as a limit on how many later rounds it would go the same way.
 */
final class РешенияТакта {
  /** A hash of the decisions since it was last reset. */
  int след;

  /** The last round in which they all hold; null for every round. */
  @Nullable Дробь предел;

  void отметить(int решение) {
    след = след * 31 + решение;
  }

  Прямая мин(Прямая одна, Прямая другая) {
    int знак = одна.значение().compareTo(другая.значение());
    отметить(знак);
    boolean первая = (знак == 0 ? одна.шаг().compareTo(другая.шаг()) : знак) <= 0;
    Прямая меньшая = первая ? одна : другая;
    покаНеБольше(меньшая, первая ? другая : одна);
    return меньшая;
  }

  Прямая макс0(Прямая число) {
    return мин(число.обратныйЗнак(), Прямая.НОЛЬ).обратныйЗнак();
  }

  /** Notes that one amount, which is no greater than another now, must stay so. */
  void покаНеБольше(Прямая меньшая, Прямая большая) {
    if (меньшая.шаг().больше(большая.шаг())) {
      предел =
          Бисекция.раньше(
              предел,
              большая
                  .значение()
                  .минус(меньшая.значение())
                  .делитьВниз(меньшая.шаг().минус(большая.шаг())));
    }
  }

  /** How many whole parts of a size an amount holds. */
  Прямая частей(Прямая число, Дробь часть) {
    Дробь целых = число.значение().делитьВниз(часть);
    if (число.шаг().ноль()) {
      return Прямая.из(целых);
    }
    Дробь заКруг = число.шаг().разделить(часть);
    if (заКруг.целая()) {
      return new Прямая(целых, заКруг);
    }
    Дробь сверх = число.значение().минус(целых.умножить(часть));
    предел =
        Бисекция.раньше(
            предел,
            заКруг.знак() < 0
                ? сверх.делитьВниз(число.шаг().обратныйЗнак())
                : часть.минус(сверх).делитьВверх(число.шаг()).минус(Дробь.ОДИН));
    return Прямая.из(целых);
  }

  /** How many parts of a size it takes to cover an amount. */
  Прямая частейСверху(Прямая число, Дробь часть) {
    return частей(число.обратныйЗнак(), часть).обратныйЗнак();
  }
}
