package avt.search.heuristic;

import avt.search.Доска;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries plans between a lane's outlines and the board's exact steps. */
final class Чистовик {
  private static final int ПРЕДЕЛ_ОБМАНОВ = 4;
  private static final double ОБМАН = 0.05;
  private static final long ЦЕНА_СУДА = 12_000;
  private static final int ШТУК_ПОРОЗНЬ = 16;

  private final Правила правила;
  private final Труд труд;
  private @Nullable Набросок предложен;
  private long свободенС;
  private int обманов;

  Чистовик(Правила правила, Труд труд) {
    this.правила = правила;
    this.труд = труд;
  }

  /** Whether the packed world keeps promising what the exact one does not give. */
  boolean обманут() {
    return обманов >= ПРЕДЕЛ_ОБМАНОВ;
  }

  /** Whether replays have taken no more than their third of the work. */
  boolean свободен() {
    return труд.сделано() >= свободенС;
  }

  /**
   * Offers a draft's steps as they are. If the board does not find them as good as promised, the
   * orders are timed afresh in the exact world.
   */
  @SuppressWarnings("ReferenceEquality") // Comparing long outlines line by line would gain nothing.
  void предложить(Доска доска, Набросок набросок) {
    if (набросок == предложен || !набросок.годен() || неЛучше(набросок, доска)) {
      return;
    }
    предложен = набросок;
    long начат = труд.сделано();
    if (набросок.итог().грубый() || !принят(доска, набросок)) {
      Набросок точный = new Исполнитель(правила, труд, true, 0).оценить(набросок.итог().пункты());
      if (точный.годен()) {
        принят(доска, точный);
      }
      обманов =
          !набросок.итог().грубый() && точный.оценка() > набросок.оценка() + ОБМАН
              ? обманов + 1
              : 0;
    }
    свободенС = труд.сделано() + 2 * (труд.сделано() - начат);
  }

  private boolean неЛучше(Набросок набросок, Доска доска) {
    return доска
        .лучшая()
        .filter(
            находка -> !набросок.лучше(правила.оценка(находка.значение()), находка.план().длина()))
        .isPresent();
  }

  private boolean принят(Доска доска, Набросок набросок) {
    труд.учесть(ЦЕНА_СУДА * (набросок.итог().шагов() + набросок.итог().участков() / 2));
    return доска
        .предложить(набросок.итог().шаги())
        .filter(находка -> правила.оценка(находка.значение()) <= набросок.оценка() + 1e-12)
        .isPresent();
  }

  /** Steps as an outline in which every wait is a pause. */
  List<Пункт> сОжиданиями(List<Шаг> шаги) {
    var пункты = new ArrayList<Пункт>();
    double пауза = 0;
    for (Шаг шаг : шаги) {
      double единиц = Округление.неБольше(шаг.единиц());
      Рецепт рецепт =
          шаг instanceof Шаг.Заказать заказ ? правила.рецепт(заказ.действие().номер()) : null;
      if (рецепт != null) {
        пункты.add(Пункт.из(рецепт, единиц).сПаузой(пауза));
      }
      пауза = рецепт == null ? единиц : 0;
    }
    return пункты;
  }

  /** Steps as an outline in which every order is as early as it can be. */
  List<Пункт> безОжиданий(List<Шаг> шаги) {
    var пункты = new ArrayList<Пункт>();
    for (Пункт пункт : сОжиданиями(шаги)) {
      if (пункт.единиц() <= ШТУК_ПОРОЗНЬ
          && пункт.рецепт().действие.поштучно()
          && !правила.тесно()) {
        пункты.addAll(Collections.nCopies((int) пункт.единиц(), Пункт.из(пункт.рецепт(), 1)));
      } else {
        пункты.add(пункт.сПаузой(0));
      }
    }
    return пункты;
  }
}
