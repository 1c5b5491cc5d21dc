package avt.search.heuristic;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Says what one lane tries next: the payback rule or a narrow beam first, and then in turn
 * annealing, a wider beam and regrowing, each with its share of the work.
 */
final class Наставник {
  private static final int ПРЕДЕЛ_ШИРИНЫ = 256;
  private static final long ПЕРВЫЙ_ОТЖИГ = 4 * Труд.В_ЕДИНИЦЕ;
  private static final long ДОЛГИЙ_ОТЖИГ = 800 * Труд.В_ЕДИНИЦЕ;

  private enum Занятие {
    НАЧАЛО,
    ОТЖИГ,
    ЛУЧ,
    ПОБЕГ
  }

  private final Исполнитель исполнитель;
  private final boolean лучевой;
  private final SplittableRandom случай;
  private final List<List<Пункт>> концовки;
  private final Побеги побеги;
  private final Map<Занятие, Long> ушло = new EnumMap<>(Занятие.class);
  private Занятие занятие = Занятие.НАЧАЛО;
  private int начато;
  private int ширина = 1;

  Наставник(Исполнитель исполнитель, boolean лучевой, SplittableRandom случай) {
    this.исполнитель = исполнитель;
    this.лучевой = лучевой;
    this.случай = случай;
    концовки = Концовки.выбрать(исполнитель);
    побеги = new Побеги(исполнитель, случай);
  }

  /** The best outline that takes no search. */
  Набросок первый() {
    return исполнитель.оценить(концовки.get(0));
  }

  /** Whether it has yet to finish building a first plan. */
  boolean начинает() {
    return занятие == Занятие.НАЧАЛО && начато <= 1;
  }

  /** Notes work that went into what it last gave out. */
  void учесть(long труд) {
    ушло.merge(занятие, труд, Long::sum);
  }

  private long ушло(Занятие на) {
    return ушло.getOrDefault(на, 0L);
  }

  Приём следующий(Набросок лучший) {
    if (начато < концовки.size()) {
      List<Пункт> конец = концовки.get(начато++);
      return лучевой
          ? new Луч(исполнитель, конец, 1)
          : new Окупаемость(исполнитель, List.of(), List.of(), конец);
    }
    long наОтжиг = ушло(Занятие.ОТЖИГ);
    long наПобеги =
        побеги.естьСбросы() ? 2 * наОтжиг + Math.min(наОтжиг, ПЕРВЫЙ_ОТЖИГ) * 8 : наОтжиг / 8;
    if (ушло(Занятие.ПОБЕГ) < наПобеги) {
      занятие = Занятие.ПОБЕГ;
      return побеги.пустить(лучший, концовки.get(случай.nextInt(концовки.size())));
    }
    if (лучевой && ушло(Занятие.ЛУЧ) * 4 < наОтжиг && ширина < ПРЕДЕЛ_ШИРИНЫ) {
      занятие = Занятие.ЛУЧ;
      ширина *= 4;
      return new Луч(исполнитель, концовки.get(0), ширина);
    }
    return отжиг(лучший, случай.nextInt(8) == 0);
  }

  /**
   * Runs are short at first, and their heat is drawn afresh, since no one heat suits every game. A
   * cold run accepts no loss, and seeks fewer steps.
   */
  Приём отжиг(Набросок лучший, boolean холодный) {
    занятие = Занятие.ОТЖИГ;
    Набросок начало = лучший;
    List<Пункт> заказы = лучший.итог().пункты();
    if (случай.nextInt(заказы.size() > 100 + 4 * лучший.пункты().size() ? 4 : 2) == 0) {
      начало = исполнитель.оценить(заказы);
    }
    double жар = StrictMath.pow(10, 0.3 - 2.8 * случай.nextDouble()) / (заказы.size() + 10);
    жар *= исполнитель.правила.финиш == null && случай.nextBoolean() ? 8 : 1;
    long срок = Math.min(ДОЛГИЙ_ОТЖИГ, ПЕРВЫЙ_ОТЖИГ + ушло(Занятие.ОТЖИГ) / 4);
    return new Отжиг(исполнитель, начало, холодный ? 0 : жар, срок, случай);
  }
}
