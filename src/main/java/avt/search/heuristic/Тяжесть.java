package avt.search.heuristic;

import avt.formula.Выражение;
import avt.rules.Производство;
import avt.rules.Сумма;
import avt.world.Мир;
import java.util.IdentityHashMap;
import java.util.stream.Stream;

/**
 * How much dearer than usual a step in the simulator is, going by the size of a game's formulas.
 */
final class Тяжесть {
  private static final int УЗЛОВ_В_ШАГЕ = 500;
  private static final long ПРЕДЕЛ_УЗЛОВ = 50_000;

  private final IdentityHashMap<Выражение, Long> размеры = new IdentityHashMap<>();

  private Тяжесть() {}

  /** A factor from 1. Each mechanic counts as one more step. */
  static long шага(Мир мир) {
    var тяжесть = new Тяжесть();
    long узлов =
        Stream.concat(
                мир.игра().производства().stream().map(Производство::скорость),
                мир.игра().действия().stream()
                    .flatMap(действие -> действие.цена().stream().map(Сумма::формула)))
            .mapToLong(формула -> тяжесть.размер(формула.выражение()))
            .max()
            .orElse(0);
    return 1 + мир.механики().size() + узлов / УЗЛОВ_В_ШАГЕ;
  }

  /** The nodes of an expression with its definitions written out. */
  private long размер(Выражение выражение) {
    Long известный = размеры.get(выражение);
    if (известный != null) {
      return известный;
    }
    long узлов = 1;
    for (Выражение аргумент : выражение.аргументы()) {
      узлов += размер(аргумент);
    }
    if (выражение instanceof Выражение.Вызов вызов) {
      узлов += размер(вызов.определение().строки().get(0).выражение());
    }
    узлов = Math.min(узлов, ПРЕДЕЛ_УЗЛОВ);
    размеры.put(выражение, узлов);
    return узлов;
  }
}
