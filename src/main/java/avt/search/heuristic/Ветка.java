package avt.search.heuristic;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The beginning of an outline, scored by what a fixed ending makes of it.
 *
 * @param план the draft after the beginning; it is copied, never changed
 */
record Ветка(@Nullable Ветка прежняя, List<Пункт> пункты, Черновик план, double оценка) {
  private static final int ПАРТИЙ_НА_ВЫБОР = 8;
  private static final double МНОГО_МЕСТ = 1e9;

  static Ветка из(Исполнитель исполнитель, List<Пункт> начало, List<Пункт> конец) {
    Черновик план = исполнитель.начать();
    начало.forEach(пункт -> исполнитель.исполнить(план, пункт));
    return new Ветка(null, начало, план, исполнитель.оценить(план.копия(), конец));
  }

  /** One more order of each action, in a few sizes. */
  List<Ветка> продолжения(Исполнитель исполнитель, List<Пункт> конец) {
    var ветки = new ArrayList<Ветка>();
    if (план.готов()) {
      return ветки;
    }
    for (Рецепт рецепт : исполнитель.правила.рецепты) {
      Ветка одна = затем(исполнитель, Пункт.из(рецепт, 1), конец);
      if (одна == null) {
        continue;
      }
      ветки.add(одна);
      if (!исполнитель.правила.пополняемые.isEmpty()) {
        заселить(исполнитель, одна, конец, ветки);
      }
      for (Пункт пункт : крупнее(исполнитель.правила, рецепт, одна)) {
        Ветка ветка = затем(исполнитель, пункт, конец);
        if (ветка != null && ветка.оценка != одна.оценка) {
          ветки.add(ветка);
        }
      }
    }
    return ветки;
  }

  /** Room is worth nothing while it is empty, so an order that makes some is also tried filled. */
  private void заселить(Исполнитель исполнитель, Ветка одна, List<Пункт> конец, List<Ветка> ветки) {
    for (Рецепт рецепт : исполнитель.правила.рецепты) {
      double мест = одна.план.стенд().вместится(рецепт, МНОГО_МЕСТ);
      if (мест > план.стенд().вместится(рецепт, МНОГО_МЕСТ)) {
        Optional.ofNullable(одна.затем(исполнитель, Пункт.из(рецепт, мест), конец))
            .ifPresent(ветки::add);
      }
    }
  }

  /** Lots grow with the count, so that a million units do not take a million orders. */
  private List<Пункт> крупнее(Правила правила, Рецепт рецепт, Ветка одна) {
    var пункты = new ArrayList<Пункт>();
    double счёт = план.стенд().значение(рецепт.счёт);
    boolean поштучно = рецепт.действие.поштучно();
    if (рецепт.задаёт.length > 0) {
      return пункты;
    }
    if (!поштучно || (одна.время() == время() && правила.запрос.расписание().сПаузами())) {
      пункты.add(Пункт.наВсё(рецепт));
    }
    if (правила.тесно()) {
      double партия = поштучно ? 2 : Math.max(2, Math.floor(счёт / 2));
      for (int и = 0; и < ПАРТИЙ_НА_ВЫБОР - (поштучно ? 3 : 0); и++, партия *= поштучно ? 2 : 3) {
        пункты.add(Пункт.из(рецепт, партия));
      }
    } else if (!поштучно && (счёт >= 32 || одна.оценка == оценка)) {
      пункты.add(Пункт.из(рецепт, счёт >= 32 ? Math.floor(счёт / 16) : 10));
    }
    return пункты;
  }

  /** With one more line; null if none of it can be played. */
  @Nullable Ветка затем(Исполнитель исполнитель, Пункт пункт, List<Пункт> конец) {
    Черновик дальше = план.копия();
    return исполнитель.исполнить(дальше, пункт)
        ? new Ветка(this, List.of(пункт), дальше, исполнитель.оценить(дальше.копия(), конец))
        : null;
  }

  double время() {
    return план.стенд().время();
  }

  Набросок набросок(Исполнитель исполнитель, List<Пункт> конец) {
    var части = new ArrayDeque<List<Пункт>>();
    части.push(конец);
    for (Ветка ветка = this; ветка != null; ветка = ветка.прежняя) {
      части.push(ветка.пункты);
    }
    Черновик итог = план.копия();
    return new Набросок(
        части.stream().flatMap(List::stream).toList(), исполнитель.оценить(итог, конец), итог);
  }
}
