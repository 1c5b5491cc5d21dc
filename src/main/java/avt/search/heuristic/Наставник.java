package avt.search.heuristic;

import java.util.function.LongConsumer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Says what one lane tries next: the payback rule first, and then in turn annealing, a wider beam,
 * and a cut plan regrown by the payback rule.
 */
final class Наставник {
  private static final int ПРЕДЕЛ_ШИРИНЫ = 256;
  private static final long ПЕРВЫЙ_ОТЖИГ = 4 * Труд.В_ЕДИНИЦЕ;
  private static final long ДОЛГИЙ_ОТЖИГ = 800 * Труд.В_ЕДИНИЦЕ;

  private final Исполнитель исполнитель;
  private final boolean лучевой;
  private final SplittableRandom случай;
  private final List<List<Пункт>> концовки;
  private final List<Рецепт> сбросы;
  private int начато;
  private int ширина = 1;
  private long наОтжиг;
  private long наЛучи;
  private long наПобеги;
  private long отметка;
  private LongConsumer записать = труд -> {};

  Наставник(Исполнитель исполнитель, boolean лучевой, SplittableRandom случай) {
    this.исполнитель = исполнитель;
    this.лучевой = лучевой;
    this.случай = случай;
    концовки = Концовки.выбрать(исполнитель);
    сбросы = Arrays.stream(исполнитель.правила.рецепты).filter(рецепт -> рецепт.задаёт.length > 0).toList();
  }

  /** The best outline that takes no search. */
  Набросок первый() {
    return исполнитель.оценить(концовки.get(0));
  }

  Приём следующий(Набросок лучший) {
    записать.accept(исполнитель.труд.сделано() - отметка);
    отметка = исполнитель.труд.сделано();
    if (начато < концовки.size()) {
      List<Пункт> конец = концовки.get(начато++);
      return лучевой ? new Луч(исполнитель, конец, 1) : new Окупаемость(исполнитель, List.of(), конец);
    }
    if (наПобеги * (сбросы.isEmpty() ? 8 : 1) < наОтжиг) {
      записать = труд -> наПобеги += труд;
      return побег(лучший);
    }
    if (лучевой && наЛучи * 2 < наОтжиг && ширина < ПРЕДЕЛ_ШИРИНЫ) {
      записать = труд -> наЛучи += труд;
      ширина *= 4;
      return new Луч(исполнитель, концовки.get(0), ширина);
    }
    записать = труд -> наОтжиг += труд;
    return отжиг(лучший);
  }

  /** Runs are short at first; their heat is drawn afresh, since no one heat suits every game. */
  private Приём отжиг(Набросок лучший) {
    Набросок начало = лучший;
    List<Пункт> заказы = лучший.итог().пункты();
    if (случай.nextInt(заказы.size() > 100 + 4 * лучший.пункты().size() ? 4 : 2) == 0) {
      начало = исполнитель.оценить(заказы);
    }
    double жар = StrictMath.pow(10, 0.3 - 2.8 * случай.nextDouble()) / (заказы.size() + 10);
    жар *= исполнитель.правила.финиш == null && случай.nextBoolean() ? 8 : 1;
    return new Отжиг(исполнитель, начало, жар, Math.min(ДОЛГИЙ_ОТЖИГ, ПЕРВЫЙ_ОТЖИГ + наОтжиг / 4), случай);
  }

  /** An order that pays only once the plan is rebuilt around it, such as a reset, gets its chance. */
  private Приём побег(Набросок лучший) {
    List<Пункт> пункты = лучший.пункты().stream().filter(пункт -> !пункт.последний()).toList();
    int разрез = случай.nextInt(пункты.size() + 1);
    if (случай.nextBoolean()) {
      разрез = Math.max(разрез, случай.nextInt(пункты.size() + 1));
    }
    var начало = new ArrayList<>(пункты.subList(0, разрез));
    List<Рецепт> выбор = сбросы.isEmpty() || случай.nextInt(4) == 0 ? List.of(исполнитель.правила.рецепты) : сбросы;
    Пункт новый = Пункт.из(выбор.get(случай.nextInt(выбор.size())), 1);
    if (новый.рецепт().задаёт.length > 0 && случай.nextBoolean()) {
      Черновик план = исполнитель.начать();
      начало.forEach(пункт -> исполнитель.исполнить(план, пункт));
      новый = новый.сПаузой(Math.floor((план.тактов() + 1) * StrictMath.exp(1 - 4 * случай.nextDouble())));
    }
    начало.add(новый);
    return new Окупаемость(исполнитель, начало, концовки.get(случай.nextInt(концовки.size())));
  }
}
