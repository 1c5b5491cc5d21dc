package avt.search.heuristic;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Shortens a plan without making it worse: drops orders, merges lots and joins neighbouring
 * moments. Every wait is written out, so that a change leaves the other orders where they were.
 */
final class Сокращение implements Приём {
  private final Исполнитель исполнитель;
  private Набросок лучший;
  private Черновик начало;
  private int место;
  private boolean сокращён;

  Сокращение(Исполнитель исполнитель, List<Пункт> сОжиданиями) {
    this.исполнитель = исполнитель;
    лучший = исполнитель.оценить(сОжиданиями);
    начало = исполнитель.начать();
  }

  @Override
  public boolean шагнуть() {
    List<Пункт> пункты = лучший.пункты();
    if (место >= пункты.size()) {
      boolean ещёРаз = сокращён;
      сокращён = false;
      место = 0;
      начало = исполнитель.начать();
      return ещёРаз;
    }
    for (List<Пункт> хвост : варианты(пункты.subList(место, пункты.size()))) {
      Черновик план = начало.копия();
      if (хвост.stream().allMatch(пункт -> план.готов() || вСрок(план, пункт))) {
        double оценка = исполнитель.оценить(план, List.of());
        var новый =
            new Набросок(
                Stream.concat(пункты.stream().limit(место), хвост.stream()).toList(), оценка, план);
        if (новый.лучше(лучший)) {
          лучший = новый;
          сокращён = true;
          return true;
        }
      }
    }
    исполнитель.исполнить(начало, пункты.get(место++));
    return true;
  }

  /** Most changes fail at once, with an order that has to wait; that ends the try. */
  private static boolean вСрок(Черновик план, Пункт пункт) {
    if (пункт.пауза() > 0) {
      план.ждать(пункт.пауза());
    }
    double время = план.стенд().время();
    return план.заказать(пункт.рецепт(), пункт.единиц()) && план.стенд().время() == время;
  }

  /** The changes that begin at the first line. */
  private static List<List<Пункт>> варианты(List<Пункт> пункты) {
    var варианты = new ArrayList<List<Пункт>>();
    Пункт первый = пункты.get(0);
    варианты.add(без(пункты, 0));
    int такойЖе = следующий(пункты, 0, пункт -> пункт.рецепт() == первый.рецепт());
    if (такойЖе < пункты.size()) {
      варианты.add(слить(пункты, 0, такойЖе));
      варианты.add(слить(пункты, такойЖе, 0));
    }
    int позже = следующий(пункты, 0, пункт -> пункт.пауза() > 0);
    if (позже < пункты.size()) {
      варианты.add(перенестиПаузу(пункты, позже, 0));
      варианты.add(
          перенестиПаузу(пункты, позже, следующий(пункты, позже, пункт -> пункт.пауза() > 0)));
    }
    return варианты;
  }

  private static int следующий(List<Пункт> пункты, int после, Predicate<Пункт> нужный) {
    int место = после + 1;
    while (место < пункты.size() && !нужный.test(пункты.get(место))) {
      место++;
    }
    return место;
  }

  private static List<Пункт> перенестиПаузу(List<Пункт> пункты, int откуда, int куда) {
    var новые = new ArrayList<>(пункты);
    новые.set(откуда, пункты.get(откуда).сПаузой(0));
    if (куда < пункты.size()) {
      новые.set(
          куда, пункты.get(куда).сПаузой(пункты.get(куда).пауза() + пункты.get(откуда).пауза()));
    }
    return новые;
  }

  private static List<Пункт> без(List<Пункт> пункты, int место) {
    List<Пункт> новые = перенестиПаузу(пункты, место, место + 1);
    новые.remove(место);
    return новые;
  }

  private static List<Пункт> слить(List<Пункт> пункты, int откуда, int куда) {
    var новые = new ArrayList<>(пункты);
    Пункт общий = пункты.get(куда);
    новые.set(
        куда,
        Пункт.из(общий.рецепт(), общий.единиц() + пункты.get(откуда).единиц())
            .сПаузой(общий.пауза()));
    return без(новые, откуда);
  }

  @Override
  public Набросок лучший() {
    return лучший;
  }
}
