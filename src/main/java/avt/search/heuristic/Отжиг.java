package avt.search.heuristic;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Local search that accepts a loss below a falling threshold. The draft before every few lines is
 * kept, so that a change is replayed only from near the place where it was made.
 */
final class Отжиг implements Приём {
  private static final int ПРЕДЕЛ_СНИМКОВ = 256;
  private static final int ПРЕДЕЛ_ПУНКТОВ = 20_000;

  private final Исполнитель исполнитель;
  private final SplittableRandom случай;
  private final Правки правки;
  private final double жар;
  private final long начат;
  private final long срок;
  private final int черезСколько;
  private final List<Черновик> снимки = new ArrayList<>();
  private Набросок текущий;
  private Набросок лучший;

  /**
   * Cools from a loss that is typically accepted to none, over an amount of work. With no heat it
   * also resists longer plans.
   */
  Отжиг(Исполнитель исполнитель, Набросок начало, double жар, long срок, SplittableRandom случай) {
    this.исполнитель = исполнитель;
    this.случай = случай;
    this.жар = жар;
    this.срок = срок;
    начат = исполнитель.труд.сделано();
    правки = new Правки(исполнитель.правила, случай);
    текущий = начало;
    лучший = начало;
    черезСколько = 2 + начало.пункты().size() / ПРЕДЕЛ_СНИМКОВ;
    снимки.add(исполнитель.начать());
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // An unchanged line is the same object.
  public boolean шагнуть() {
    double осталось = 1 - (double) (исполнитель.труд.сделано() - начат) / срок;
    List<Пункт> были = текущий.пункты();
    List<Пункт> пункты = правки.изменить(были, текущий.итог().тактов());
    исполнитель.труд.учесть(300 + 3L * пункты.size());
    int общих = 0;
    while (общих < Math.min(были.size(), пункты.size()) && были.get(общих) == пункты.get(общих)) {
      общих++;
    }
    if ((общих == были.size() && общих == пункты.size()) || пункты.size() > ПРЕДЕЛ_ПУНКТОВ) {
      return осталось > 0;
    }
    int снимок = общих / черезСколько;
    Черновик план = снимок(снимок).копия();
    var исполнены = new ArrayList<>(пункты.subList(0, снимок * черезСколько));
    for (int и = исполнены.size(); и < пункты.size() && !план.готов(); и++) {
      Пункт пункт = пункты.get(и);
      if (исполнитель.исполнить(план, пункт)
          || пункт.пауза() > 0
          || пункт.последний()
          || и < общих) {
        исполнены.add(пункт);
      }
    }
    var новый = new Набросок(исполнены, исполнитель.оценить(план, List.of()), план);
    double порог = -жар * осталось * осталось * StrictMath.log(1 - случай.nextDouble());
    boolean разбух =
        исполнены.size() > были.size()
            && новый.оценка() >= текущий.оценка()
            && случай.nextInt(3) > 0;
    boolean длиннее =
        жар == 0
            && текущий.лучше(новый)
            && (новый.итог().шагов() > лучший.итог().шагов() + 2 || случай.nextInt(32) > 0);
    if (новый.оценка() <= текущий.оценка() + порог && !разбух && !длиннее) {
      текущий = новый;
      снимки.subList(снимок + 1, снимки.size()).clear();
      лучший = новый.лучше(лучший) ? новый : лучший;
    }
    return осталось > 0;
  }

  private Черновик снимок(int номер) {
    while (снимки.size() <= номер) {
      int с = (снимки.size() - 1) * черезСколько;
      Черновик план = снимки.get(снимки.size() - 1).копия();
      текущий
          .пункты()
          .subList(с, с + черезСколько)
          .forEach(пункт -> исполнитель.исполнить(план, пункт));
      снимки.add(план);
    }
    return снимки.get(номер);
  }

  @Override
  public Набросок лучший() {
    return лучший;
  }
}
