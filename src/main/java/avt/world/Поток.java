package avt.world;

import avt.formula.Дробь;
import avt.formula.Отрезок;
import org.jspecify.annotations.Nullable;

/** One quantity's production while its rate, its cap and the tick stay fixed, in closed form. */
final class Поток {
  private final Дробь запас;
  private final Дробь остаток;
  final Дробь заТакт;

  /** The most that production leaves in stock: the cap, or the stock if that is above it. */
  final @Nullable Дробь потолок;

  /** The least that a negative rate leaves; null if the debt is unlimited. */
  private final @Nullable Дробь дно;

  private @Nullable Дробь грубыйОстаток;

  Поток(Дробь запас, Дробь остаток, Дробь заТакт, @Nullable Дробь потолок, @Nullable Дробь дно) {
    this.дно = дно;
    this.запас = запас;
    this.остаток = остаток;
    this.заТакт = заТакт;
    this.потолок = потолок == null ? null : потолок.вниз().макс(запас);
  }

  /**
   * The remainder, rounded down to the denominator of the growth a tick. The whole parts come out
   * the same as with the true remainder, whose terms can be thousands of bits long.
   */
  private Дробь грубыйОстаток() {
    if (грубыйОстаток == null) {
      грубыйОстаток = остаток.внизДо(заТакт);
    }
    return грубыйОстаток;
  }

  Дробь прирост(Дробь тактов) {
    return заТакт.умножить(тактов).плюс(грубыйОстаток()).вниз();
  }

  /** Whether the whole stock will ever change. */
  boolean движется() {
    return заТакт.знак() > 0 ? !запас.equals(потолок) : !запас.equals(дно);
  }

  Дробь через(Дробь тактов) {
    if (!движется()) {
      return запас;
    }
    Дробь итог = запас.плюс(прирост(тактов));
    итог = дно == null ? итог : итог.макс(дно);
    return потолок == null ? итог : итог.мин(потолок);
  }

  Дробь остатокЧерез(Дробь тактов) {
    Дробь прирост = прирост(тактов);
    return дно != null && запас.плюс(прирост).меньше(дно)
        ? Дробь.НОЛЬ
        : остаток.плюс(заТакт.умножить(тактов).минус(прирост));
  }

  Отрезок границы(Дробь от, @Nullable Дробь до) {
    if (до != null) {
      return Отрезок.между(через(от), через(до));
    }
    return заТакт.знак() > 0 ? new Отрезок(через(от), потолок) : new Отрезок(дно, через(от));
  }

  /** The ticks until a rising stock has made the given level, were there no cap. */
  Дробь тактовДо(Дробь уровень) {
    return уровень.минус(запас).минус(грубыйОстаток()).делитьВверх(заТакт);
  }
}
