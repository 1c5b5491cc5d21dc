package avt.search.heuristic;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;

/**
 * The payback rule, for any game: order next what improves the outcome most for the time that it
 * takes to pay for. For an income and a far target this is the least cost/income + cost/increase.
 */
final class Окупаемость implements Приём {
  private static final int ПРЕДЕЛ_ПУНКТОВ = 20_000;

  /** An order to place when so many ticks have passed, whatever the rule says. */
  record Срочный(Рецепт рецепт, double такт) {}

  private final Исполнитель исполнитель;
  private final Deque<Срочный> срочные;
  private final List<Пункт> конец;
  private Ветка ветка;
  private int пунктов;

  Окупаемость(
      Исполнитель исполнитель, List<Пункт> начало, List<Срочный> срочные, List<Пункт> конец) {
    this.срочные = new ArrayDeque<>(срочные);
    this.исполнитель = исполнитель;
    this.конец = конец;
    ветка = Ветка.из(исполнитель, начало, конец);
  }

  @Override
  public boolean шагнуть() {
    Ветка лучшая = null;
    double рекорд = 0;
    for (Ветка дальше : ветка.продолжения(исполнитель, конец)) {
      double выгода = ветка.оценка() - дальше.оценка();
      double отдача = -StrictMath.expm1(-выгода) / цена(дальше);
      if (выгода > Набросок.ШУМ * Math.abs(ветка.оценка()) && отдача > рекорд) {
        рекорд = отдача;
        лучшая = дальше;
      }
    }
    Срочный срочный = срочные.peek();
    if (срочный != null && (лучшая == null || лучшая.план().тактов() > срочный.такт())) {
      срочные.pop();
      Пункт пункт =
          Пункт.из(срочный.рецепт(), 1)
              .сПаузой(Math.max(0, срочный.такт() - ветка.план().тактов()));
      лучшая = Objects.requireNonNullElse(ветка.затем(исполнитель, пункт, конец), ветка);
    }
    ветка = лучшая == null ? ветка : лучшая;
    return лучшая != null && ++пунктов < ПРЕДЕЛ_ПУНКТОВ;
  }

  /** The time waited, and that which production needs to put back the stocks that were spent. */
  private double цена(Ветка дальше) {
    Стенд до = ветка.план().стенд();
    Стенд после = дальше.план().стенд();
    double возврат = 0;
    for (Правила.Приток приток : исполнитель.правила.притоки) {
      Расчёт запас = исполнитель.правила.запасы[приток.величина()];
      if (до.значение(запас) > после.значение(запас)) {
        double время =
            (до.значение(запас) - после.значение(запас)) / до.значение(приток.скорость());
        возврат = время > возврат && Double.isFinite(время) ? время : возврат;
      }
    }
    return дальше.время() - ветка.время() + возврат + 1e-12;
  }

  @Override
  public Набросок лучший() {
    return ветка.набросок(исполнитель, конец);
  }
}
