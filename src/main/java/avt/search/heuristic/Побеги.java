package avt.search.heuristic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Cuts a plan and regrows it by the payback rule around an order that the rule itself would never
 * place. A reset pays only that way: it is worth nothing until all has been bought again.
 */
final class Побеги {
  private static final int ПРЕДЕЛ_СБРОСОВ = 64;

  private final Исполнитель исполнитель;
  private final SplittableRandom случай;
  private final List<Рецепт> сбросы;

  Побеги(Исполнитель исполнитель, SplittableRandom случай) {
    this.исполнитель = исполнитель;
    this.случай = случай;
    сбросы =
        Arrays.stream(исполнитель.правила.рецепты)
            .filter(рецепт -> рецепт.задаёт.length > 0)
            .toList();
  }

  boolean естьСбросы() {
    return !сбросы.isEmpty();
  }

  Приём пустить(Набросок лучший, List<Пункт> конец) {
    List<Пункт> пункты = лучший.пункты().stream().filter(пункт -> !пункт.последний()).toList();
    if (естьСбросы() && случай.nextInt(8) > 0) {
      return соСбросами(пункты, лучший.итог().тактов(), конец);
    }
    Рецепт[] рецепты = исполнитель.правила.рецепты;
    var начало = new ArrayList<>(пункты.subList(0, случай.nextInt(пункты.size() + 1)));
    начало.add(Пункт.из(рецепты[случай.nextInt(рецепты.length)], 1));
    return new Окупаемость(исполнитель, начало, List.of(), конец);
  }

  /** Changes the times of the resets, and keeps the plan up to the last one that is unchanged. */
  private Приём соСбросами(List<Пункт> пункты, double всего, List<Пункт> конец) {
    var сроки = new ArrayList<Окупаемость.Срочный>();
    var места = new ArrayList<Integer>(List.of(0));
    Черновик план = исполнитель.начать();
    for (int и = 0; и < пункты.size(); и++) {
      Рецепт рецепт = пункты.get(и).рецепт();
      if (исполнитель.исполнить(план, пункты.get(и)) && рецепт.задаёт.length > 0) {
        сроки.add(new Окупаемость.Срочный(рецепт, план.тактов()));
        места.add(и + 1);
      }
    }
    int целых = случай.nextInt(4) == 0 ? 0 : случай.nextInt(сроки.size() + 1);
    double от = целых == 0 ? 0 : сроки.get(целых - 1).такт();
    List<Окупаемость.Срочный> новые =
        целых == сроки.size() || случай.nextInt(3) == 0
            ? ряд(от, всего)
            : изменить(сроки.subList(целых, сроки.size()), от);
    return new Окупаемость(исполнитель, пункты.subList(0, места.get(целых)), новые, конец);
  }

  /** Resets whose intervals grow or shrink by one ratio, and which leave time for a last run. */
  private List<Окупаемость.Срочный> ряд(double от, double всего) {
    int сколько = (int) StrictMath.pow(ПРЕДЕЛ_СБРОСОВ, случай.nextDouble());
    double отношение = StrictMath.exp(случай.nextDouble(-1, 4) / сколько);
    double длина =
        (всего - от)
            * (случай.nextInt(4) == 0
                ? StrictMath.exp(-8 * случай.nextDouble())
                : случай.nextDouble(0.2, 0.9));
    double долей = 0;
    for (int и = 0; и < сколько; и++) {
      долей += StrictMath.pow(отношение, и);
    }
    Рецепт рецепт = сбросы.get(случай.nextInt(сбросы.size()));
    var ряд = new ArrayList<Окупаемость.Срочный>();
    double такт = от;
    for (int и = 0; и < сколько; и++) {
      такт += Math.ceil(длина * StrictMath.pow(отношение, и) / долей);
      ряд.add(new Окупаемость.Срочный(рецепт, такт));
    }
    return ряд;
  }

  /** Drops the first reset, adds one before it, or moves it with all the later ones. */
  private List<Окупаемость.Срочный> изменить(List<Окупаемость.Срочный> сроки, double от) {
    var новые = new ArrayList<>(сроки);
    double длина = сроки.get(0).такт() - от;
    switch (случай.nextInt(5)) {
      case 0 -> новые.remove(0);
      case 1 ->
          новые.add(
              0,
              new Окупаемость.Срочный(
                  сбросы.get(случай.nextInt(сбросы.size())),
                  от + Math.ceil(длина * случай.nextDouble())));
      default -> {
        double сдвиг = Math.rint(длина * случай.nextDouble(-0.6, 0.5) * случай.nextDouble());
        новые.replaceAll(срок -> new Окупаемость.Срочный(срок.рецепт(), срок.такт() + сдвиг));
      }
    }
    return новые;
  }
}
