package avt.search;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.world.Надзор;
import avt.world.Шаг;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;

/**
 * The trade-off between a plan's value and its length. After one search for the best plan, it
 * searches under lower limits of actions, each time in the middle of the widest span of lengths
 * that is still unknown. Spans are measured as ratios: ten more actions matter most to a short
 * plan.
 */
public final class Парето {
  /** The best plan gets one part in so many of the time. */
  private static final int ДОЛЯ_ЛУЧШЕГО = 3;

  /** The rest is shared among so many searches that do not end by themselves. */
  private static final int ДОЛГИХ_ПОИСКОВ = 8;

  private static final int ПРЕДЕЛ_ПОИСКОВ = 64;

  /**
   * What was found.
   *
   * @param сводка for the request as a whole
   * @param точки each non-dominated plan with the bound for its length, shortest first
   * @param оборван whether the clock or the user cut any search short
   */
  public record Фронт(Сводка сводка, List<Сводка> точки, boolean оборван) {}

  private final Запрос запрос;
  private final Таймер отсчёт;
  private final Надзор надзор;
  private final List<Находка> находки = new ArrayList<>();
  private final NavigableMap<Integer, Сводка> поПределам = new TreeMap<>();
  private final BitSet изучено = new BitSet();
  private int оборванных;

  private Парето(Запрос запрос, Таймер отсчёт, Надзор надзор) {
    this.запрос = запрос;
    this.отсчёт = отсчёт;
    this.надзор = надзор;
  }

  /** The search for the best plan starts from some that are already known. */
  public static Фронт построить(
      Запрос запрос, Таймер отсчёт, Надзор надзор, List<List<Шаг>> исходные) {
    return new Парето(запрос, отсчёт, надзор).построить(исходные);
  }

  private Фронт построить(List<List<Шаг>> исходные) {
    Сводка общая = искать(запрос, ДОЛЯ_ЛУЧШЕГО, исходные);
    if (общая.лучшая().isEmpty() && оборванных > 0 && !надзор.хватит()) {
      общая = искать(запрос, 1, исходные);
    }
    поПределам.put(Integer.MAX_VALUE, общая);
    int длина = общая.лучшая().map(Парето::длина).orElse(0);
    изучено.set(длина);
    while (изучено.cardinality() <= длина && поПределам.size() < ПРЕДЕЛ_ПОИСКОВ) {
      if (отсчёт.истёк() || надзор.хватит()) {
        оборванных++;
        break;
      }
      int пробелов = длина + 1 - изучено.cardinality();
      изучить(
          следующийПредел(длина), Math.max(1, Math.min(пробелов, ДОЛГИХ_ПОИСКОВ + 1 - оборванных)));
    }
    List<Находка> фронт = недоминируемые();
    for (Находка находка : фронт) {
      общая = общая.вместе(сводка(находка, Optional.empty()), запрос.цельПоиска());
    }
    return new Фронт(общая, фронт.stream().map(this::сГраницей).toList(), оборванных > 0);
  }

  private void изучить(int предел, int частей) {
    Сводка сводка = искать(запрос.сПределом(предел), частей, известные(предел));
    поПределам.put(предел, сводка);
    int от =
        сводка.лучшая().map(Парето::длина).orElse(сводка.невозможно().isPresent() ? 0 : предел);
    изучено.set(от, предел + 1);
  }

  private Сводка искать(Запрос частный, int частей, List<List<Шаг>> известные) {
    var срок = Срок.поЧасам(отсчёт.осталось().dividedBy(частей));
    Сводка сводка = Поиск.провести(частный, срок, надзор(частный), известные);
    сводка.лучшая().ifPresent(находки::add);
    оборванных += сводка.оборвана() ? 1 : 0;
    return сводка;
  }

  /** The best plan that fits, and the beginnings of those that do not. */
  private List<List<Шаг>> известные(int предел) {
    var планы = new ArrayList<List<Шаг>>();
    List<Находка> фронт = недоминируемые();
    Streams.findLast(фронт.stream().filter(находка -> длина(находка) <= предел))
        .ifPresent(находка -> планы.add(находка.шаги()));
    фронт.stream()
        .filter(находка -> длина(находка) > предел)
        .findFirst()
        .ifPresent(находка -> планы.add(находка.шаги().subList(0, Math.max(0, предел - 1))));
    return планы;
  }

  private int следующийПредел(int длина) {
    int предел = 0;
    double наибольшее = 0;
    int от = изучено.nextClearBit(0);
    while (от < длина) {
      int до = изучено.nextSetBit(от);
      double отношение = (до + 2.0) / (от + 2.0);
      if (отношение > наибольшее) {
        наибольшее = отношение;
        предел = Math.max(от, Math.min(до - 1, (int) Math.sqrt((от + 2.0) * (до + 2.0)) - 2));
      }
      от = изучено.nextClearBit(до);
    }
    return предел;
  }

  private List<Находка> недоминируемые() {
    var фронт = new ArrayList<Находка>();
    for (Находка находка :
        находки.stream().sorted(Comparator.comparingInt(Парето::длина)).toList()) {
      if (фронт.isEmpty() || находка.лучше(фронт.get(фронт.size() - 1), запрос.цельПоиска())) {
        фронт.removeIf(прежняя -> длина(прежняя) == длина(находка));
        фронт.add(находка);
      }
    }
    return фронт;
  }

  /** A bound under any limit holds for every shorter plan too. */
  private Сводка сГраницей(Находка находка) {
    Сводка итог = сводка(находка, Optional.empty());
    for (Сводка шире : поПределам.tailMap(длина(находка), true).values()) {
      итог = итог.вместе(сводка(находка, шире.граница()), запрос.цельПоиска());
    }
    return итог;
  }

  private Надзор надзор(Запрос частный) {
    return new Надзор() {
      @Override
      public void сообщить(double доля, Сообщение что) {
        OptionalInt предел = частный.пределДействий();
        надзор.сообщить(
            отсчёт.доля(),
            предел.isPresent()
                ? Сообщение.из("optimize.progress.limit", предел.getAsInt(), что)
                : что);
      }

      @Override
      public boolean хватит() {
        return надзор.хватит();
      }
    };
  }

  private static Сводка сводка(Находка находка, Optional<Дробь> граница) {
    return new Сводка(Optional.of(находка), граница, Optional.empty(), false);
  }

  private static int длина(Находка находка) {
    return находка.план().длина();
  }
}
