package avt.mechanics.network;

import avt.formula.Дробь;
import avt.formula.Формула;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Back-pressure: a converter starts a cycle only while a product's stock is no more than a level.
 *
 * @param прирост what a cycle adds to that stock; above 0
 */
record ПределВыхода(int запас, Дробь уровень, Дробь прирост) {
  /** A node's limits. {@code норма} gives a formula's value for all of its copies. */
  static List<ПределВыхода> из(Звено звено, Function<Формула, Дробь> норма) {
    var пределы = new ArrayList<ПределВыхода>();
    for (Звено.Выход выход : звено.ограниченные()) {
      Дробь своё = звено.оборотное(выход).map(норма).orElse(Дробь.НОЛЬ);
      Дробь прирост = норма.apply(выход.норма()).минус(своё);
      // Shares are rounded down, and what none of them can take must not stop the node for good.
      Дробь неделимое =
          выход.едоков() > 1 ? Такт.МИЛЛИОННАЯ.умножить(Дробь.из(выход.едоков())) : Дробь.НОЛЬ;
      Дробь уровень = норма.apply(выход.предел().orElseThrow()).макс(неделимое);
      if (прирост.знак() > 0) {
        пределы.add(new ПределВыхода(выход.запас(), уровень.плюс(своё), прирост));
      }
    }
    return пределы;
  }

  /** How many of the wanted cycles have room to start, one after another. */
  Прямая циклов(Прямая хочет, Прямая[] ячейки, РешенияТакта решения) {
    Прямая место = Прямая.из(уровень.плюс(прирост)).минус(ячейки[запас]);
    // Clamped before it is rounded, so that a stock far from its level does not spoil a pattern.
    return решения.целых(решения.макс0(решения.мин(место, хочет.умножить(прирост))), прирост);
  }
}
