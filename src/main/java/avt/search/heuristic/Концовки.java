package avt.search.heuristic;

import avt.formula.Переменная;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The endings with which beginnings are scored: ways to turn what is left into value. */
final class Концовки {
  private static final int ПРЕДЕЛ_КОНЦОВОК = 3;

  private Концовки() {}

  /** The few that do best on their own, best first. Plain waiting is always among them. */
  static List<List<Пункт>> выбрать(Исполнитель исполнитель) {
    Правила правила = исполнитель.правила;
    Набросок простая = исполнитель.оценить(List.of());
    var годные = new ArrayList<Набросок>();
    for (Рецепт рецепт : правила.рецепты) {
      if (правила.ценность.точно().читает().stream()
          .anyMatch(что -> влияет(правила, рецепт, что))) {
        варианты(правила, рецепт).stream()
            .map(пункт -> исполнитель.оценить(List.of(пункт)))
            .filter(набросок -> набросок.оценка() < простая.оценка())
            .min(Comparator.comparingDouble(Набросок::оценка))
            .ifPresent(годные::add);
      }
    }
    годные.sort(Comparator.comparingDouble(Набросок::оценка));
    return Stream.concat(годные.stream().limit(ПРЕДЕЛ_КОНЦОВОК - 1), Stream.of(простая))
        .map(Набросок::пункты)
        .toList();
  }

  /** What a mechanic keeps bringing can be spent without end, which is slow to play and no gain. */
  private static boolean влияет(Правила правила, Рецепт рецепт, Переменная что) {
    boolean лишьТратит =
        !правила.пополняемые.isEmpty()
            && что.вид() == Переменная.Вид.ВЕЛИЧИНА
            && !рецепт.действие.сЭффектами()
            && !Рецепт.есть(рецепт.даёт, что.номер())
            && !Рецепт.есть(рецепт.задаёт, что.номер());
    return рецепт.действие.меняет(что) && !лишьТратит;
  }

  private static List<Пункт> варианты(Правила правила, Рецепт рецепт) {
    var варианты = new ArrayList<Пункт>();
    if (правила.финиш == null) {
      варианты.add(Пункт.наВсё(рецепт).сПаузой(Пункт.БЕЗ_КОНЦА));
    }
    if (рецепт.задаёт.length == 0) {
      варианты.add(new Пункт(рецепт, Пункт.БЕЗ_КОНЦА, 1, 1, 0));
      if (правила.тесно()) {
        for (double партия = 4; партия < 1e15; партия *= партия < 100 ? 2 : 32) {
          варианты.add(new Пункт(рецепт, Пункт.БЕЗ_КОНЦА, партия, 0, 0));
        }
      } else {
        варианты.add(new Пункт(рецепт, Пункт.БЕЗ_КОНЦА, 1, 0.2, 0));
      }
    }
    return варианты;
  }
}
