package avt.search.heuristic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/** Random small changes to an outline. */
final class Правки {
  private static final double[] РОСТЫ = {0, 0.01, 0.03, 0.1, 0.3, 1};
  private static final double НАИБОЛЬШЕЕ = 1e300;

  private final Правила правила;
  private final SplittableRandom случай;

  Правки(Правила правила, SplittableRandom случай) {
    this.правила = правила;
    this.случай = случай;
  }

  /**
   * Makes one change, or a few.
   *
   * @param тактов about how long the whole plan is, as the scale of pauses
   */
  List<Пункт> изменить(List<Пункт> исходные, double тактов) {
    var пункты = new ArrayList<>(исходные);
    int место = случай.nextInt(пункты.size() + 1);
    do {
      if (место >= пункты.size() || случай.nextInt(6) == 0) {
        пункты.add(Math.min(место, пункты.size()), новый(пункты, тактов));
      } else {
        изменить(пункты, место, тактов);
      }
      место =
          случай.nextBoolean()
              ? рядом(место, пункты.size() + 1)
              : случай.nextInt(пункты.size() + 1);
    } while (случай.nextInt(3) == 0);
    return пункты;
  }

  private void изменить(List<Пункт> пункты, int место, double тактов) {
    Пункт пункт = пункты.get(место);
    int другое = рядом(место, пункты.size());
    switch (случай.nextInt(12)) {
      case 0, 1 -> пункты.remove(место);
      case 2, 3, 4 -> пункты.add(другое, пункты.remove(место));
      case 5 -> Collections.swap(пункты, место, другое);
      case 6 -> пункты.set(место, новый(пункты, тактов));
      case 7 -> {
        List<Пункт> кусок = пункты.subList(Math.min(место, другое), Math.max(место, другое) + 1);
        switch (случай.nextInt(8)) {
          case 0 -> кусок.clear();
          case 1 -> кусок.addAll(List.copyOf(кусок));
          default -> Collections.rotate(кусок, случай.nextInt(кусок.size()));
        }
      }
      case 8 -> пункты.set(место, пункт.сПаузой(пауза(пункт.пауза(), тактов)));
      case 9 -> перелить(пункты, место);
      default -> {
        if (пункт.единиц() == 1
            && пункт.партия() == 1
            && !правила.тесно()
            && случай.nextInt(4) > 0) {
          пункты.add(другое, пункт);
        } else {
          пункты.set(место, другогоРазмера(пункт));
        }
      }
    }
  }

  /** Moves units between a line and the next of its action, or splits it. */
  private void перелить(List<Пункт> пункты, int место) {
    Пункт пункт = пункты.get(место);
    int шаг = случай.nextBoolean() ? 1 : -1;
    int другое = место + шаг;
    while (другое >= 0 && другое < пункты.size() && пункты.get(другое).рецепт() != пункт.рецепт()) {
      другое += шаг;
    }
    if (пункт.последний()) {
      return;
    }
    double часть = случай.nextBoolean() ? пункт.единиц() : доля(пункт.единиц());
    Пункт остаток = Пункт.из(пункт.рецепт(), пункт.единиц() - часть).сПаузой(пункт.пауза());
    пункты.set(место, остаток);
    if (другое >= 0
        && другое < пункты.size()
        && !пункты.get(другое).последний()
        && случай.nextInt(4) > 0) {
      Пункт сосед = пункты.get(другое);
      пункты.set(другое, Пункт.из(пункт.рецепт(), сосед.единиц() + часть).сПаузой(сосед.пауза()));
    } else {
      пункты.add(рядом(место, пункты.size() + 1), Пункт.из(пункт.рецепт(), часть));
    }
    пункты.removeIf(пустой -> пустой.единиц() < 1);
  }

  private Пункт новый(List<Пункт> пункты, double тактов) {
    Рецепт рецепт = правила.рецепты[случай.nextInt(правила.рецепты.length)];
    return switch (случай.nextInt(16)) {
      case 0 -> Пункт.наВсё(рецепт);
      case 1 -> Пункт.наВсё(рецепт).сПаузой(пауза(0, тактов));
      case 2 -> другогоРазмера(Пункт.из(рецепт, доля(100)));
      case 3, 4, 5 ->
          пункты.isEmpty() ? Пункт.из(рецепт, 1) : пункты.get(случай.nextInt(пункты.size()));
      default -> Пункт.из(рецепт, 1);
    };
  }

  private Пункт другогоРазмера(Пункт пункт) {
    Рецепт рецепт = пункт.рецепт();
    double партия = Math.max(1, пункт.партия());
    boolean разом = пункт.единиц() <= партия;
    return switch (случай.nextInt(разом ? 12 : 4)) {
      case 0 -> new Пункт(рецепт, пункт.единиц(), сдвинуть(партия), пункт.рост(), пункт.пауза());
      case 1 ->
          new Пункт(
              рецепт, пункт.единиц(), партия, РОСТЫ[случай.nextInt(РОСТЫ.length)], пункт.пауза());
      case 2, 3 ->
          new Пункт(
              рецепт,
              пункт.последний() ? доля(1000) : сдвинуть(пункт.единиц()),
              партия,
              пункт.рост(),
              пункт.пауза());
      case 4 -> Пункт.наВсё(рецепт).сПаузой(пункт.пауза());
      default -> Пункт.из(рецепт, сдвинуть(пункт.единиц())).сПаузой(пункт.пауза());
    };
  }

  double пауза(double была, double тактов) {
    if (была > 0) {
      return была == Пункт.БЕЗ_КОНЦА || случай.nextInt(3) == 0 ? 0 : сдвинуть(была);
    }
    return правила.финиш == null && случай.nextInt(8) == 0 ? Пункт.БЕЗ_КОНЦА : доля(тактов);
  }

  private double сдвинуть(double число) {
    double сдвиг = доля(число * 2);
    return случай.nextBoolean() || сдвиг >= число
        ? Math.min(число + сдвиг, НАИБОЛЬШЕЕ)
        : число - сдвиг;
  }

  /** A whole number from 1 to a given one: of any order of magnitude, but most often a near one. */
  private double доля(double число) {
    double размах = StrictMath.log(Math.min(число, НАИБОЛЬШЕЕ) + 1);
    double ниже = случай.nextDouble() * (случай.nextBoolean() ? размах : Math.min(размах, 5));
    return Math.max(1, Math.min(число, Math.floor(StrictMath.exp(размах - ниже))));
  }

  /** Another position, most often a near one. */
  private int рядом(int место, int всего) {
    int сдвиг =
        1 + случай.nextInt(1 << случай.nextInt(Integer.SIZE - Integer.numberOfLeadingZeros(всего)));
    return Math.max(0, Math.min(всего - 1, случай.nextBoolean() ? место + сдвиг : место - сдвиг));
  }
}
