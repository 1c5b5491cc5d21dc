package avt.search.exact;

import avt.search.Запрос;
import avt.world.Мир;
import avt.world.План;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The steps that lead to a world, as a list that shares its beginning with others.
 *
 * @param вехи the milestones still to meet
 * @param длина the number of steps, as a plan counts them
 */
record Тропа(
    @Nullable Тропа прежняя, @Nullable Шаг шаг, Мир мир, List<Запрос.Веха> вехи, int длина) {
  /** With one more step; neighbouring waits become one. */
  Тропа затем(Шаг следующий, Мир итог, List<Запрос.Веха> остались) {
    if (шаг instanceof Шаг.Подождать && следующий instanceof Шаг.Подождать) {
      return new Тропа(
          прежняя, new Шаг.Подождать(шаг.единиц().плюс(следующий.единиц())), итог, остались, длина);
    }
    return new Тропа(
        this, следующий, итог, остались, сольётся(следующий, итог) ? длина : длина + 1);
  }

  private boolean сольётся(Шаг следующий, Мир итог) {
    return прежняя != null
        && !наВехе()
        && шаг instanceof Шаг.Заказать первый
        && следующий instanceof Шаг.Заказать второй
        && первый.действие().equals(второй.действие())
        && План.от(прежняя.мир).затем(шаг, мир).затем(следующий, итог).длина() == 1;
  }

  /** Whether the last step met a milestone, which a larger lot might pass by. */
  private boolean наВехе() {
    return прежняя != null && вехи.size() < прежняя.вехи.size();
  }

  List<Шаг> шаги() {
    var шаги = new ArrayList<Шаг>();
    for (Тропа тропа = this; тропа != null && тропа.шаг != null; тропа = тропа.прежняя) {
      шаги.add(тропа.шаг);
    }
    Collections.reverse(шаги);
    return шаги;
  }
}
