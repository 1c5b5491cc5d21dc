package avt.mechanics.events;

import avt.formula.Дробь;
import avt.world.Бисекция;
import avt.world.Сделка;
import com.google.common.collect.Comparators;
import com.google.common.math.LongMath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The slice of a world that events keep. It holds no total: those are derived from the instances.
 *
 * @param состояния one for each event, by position
 * @param выборы the open choices, the oldest first
 */
record Календарь(
    List<Состояние> состояния,
    List<Экземпляр> экземпляры,
    List<Открытый> выборы,
    List<Отложенное> отложенные) {
  /**
   * One event's timer, and the counts that key its draws.
   *
   * @param срок when it next falls due
   * @param попыток how often it has fallen due
   */
  record Состояние(Optional<Дробь> срок, long попыток, long случилось, long ответов) {
    static final Состояние ЧИСТЫЙ = new Состояние(Optional.empty(), 0, 0, 0);

    Состояние соСроком(Optional<Дробь> другой) {
      return new Состояние(другой, попыток, случилось, ответов);
    }
  }

  /** Applications of one modifier. Those that are alike in every way are counted, not repeated. */
  record Экземпляр(int модификатор, List<Дробь> суммы, Optional<Дробь> конец, long штук) {
    /** One order for all, so that the order of applying leaves no trace in the state. */
    static final Comparator<Экземпляр> ПОРЯДОК =
        Comparator.comparingInt(Экземпляр::модификатор)
            .thenComparing(
                Экземпляр::конец, Comparators.emptiesLast(Comparator.<Дробь>naturalOrder()))
            .thenComparing(
                Экземпляр::суммы, Comparators.lexicographical(Comparator.<Дробь>naturalOrder()));
  }

  /** A choice that waits for an answer. */
  record Открытый(int событие, Optional<Дробь> срок) {}

  /**
   * The effects of some units of an action, numbered on from {@code случай}, which wait for its
   * delay.
   */
  record Отложенное(int действие, long случай, long штук, Дробь срок) {
    /** The order in which gains are delivered. */
    static final Comparator<Отложенное> ПОРЯДОК =
        Comparator.comparing(Отложенное::срок)
            .thenComparingInt(Отложенное::действие)
            .thenComparingLong(Отложенное::случай);
  }

  /** The most open choices, and the most unlike instances: each is looked at in every stretch. */
  static final int ПРЕДЕЛ_ЗАПИСЕЙ = 10_000;

  Календарь {
    состояния = List.copyOf(состояния);
    экземпляры = List.copyOf(экземпляры);
    выборы = List.copyOf(выборы);
    отложенные = List.copyOf(отложенные);
  }

  /** How many events have happened in the whole game. */
  long случилось() {
    return состояния.stream().mapToLong(Состояние::случилось).sum();
  }

  /** The earliest time at which anything falls due, counting the timers of some events only. */
  @Nullable Дробь ближайшийСрок(IntPredicate какие) {
    Дробь срок = null;
    for (int и = 0; и < состояния.size(); и++) {
      срок = какие.test(и) ? Бисекция.раньше(срок, состояния.get(и).срок().orElse(null)) : срок;
    }
    for (Экземпляр экземпляр : экземпляры) {
      срок = Бисекция.раньше(срок, экземпляр.конец().orElse(null));
    }
    for (Открытый выбор : выборы) {
      срок = Бисекция.раньше(срок, выбор.срок().orElse(null));
    }
    for (Отложенное отложенное : отложенные) {
      срок = Бисекция.раньше(срок, отложенное.срок());
    }
    return срок;
  }

  Календарь сСостоянием(int событие, Состояние состояние) {
    var новые = new ArrayList<>(состояния);
    новые.set(событие, состояние);
    return сСостояниями(новые);
  }

  Календарь сСостояниями(List<Состояние> новые) {
    return new Календарь(новые, экземпляры, выборы, отложенные);
  }

  Календарь сЭкземплярами(List<Экземпляр> новые) {
    return new Календарь(состояния, новые, выборы, отложенные);
  }

  Календарь сВыборами(List<Открытый> новые) {
    return new Календарь(состояния, экземпляры, новые, отложенные);
  }

  Календарь сОтложенными(List<Отложенное> новые) {
    return new Календарь(состояния, экземпляры, выборы, новые);
  }

  Календарь сНаложением(Экземпляр новый) {
    var новые = new ArrayList<>(экземпляры);
    int место = Collections.binarySearch(новые, новый, Экземпляр.ПОРЯДОК);
    if (место < 0) {
      новые.add(-место - 1, новый);
    } else {
      long штук = LongMath.saturatedAdd(новые.get(место).штук(), новый.штук());
      новые.set(место, new Экземпляр(новый.модификатор(), новый.суммы(), новый.конец(), штук));
    }
    return сЭкземплярами(новые);
  }

  Календарь сОтложенным(Отложенное новое) {
    var новые = new ArrayList<>(отложенные);
    int место = Collections.binarySearch(новые, новое, Отложенное.ПОРЯДОК);
    место = место < 0 ? -место - 1 : место;
    Отложенное прежнее = место == 0 ? null : новые.get(место - 1);
    if (прежнее != null
        && прежнее.действие() == новое.действие()
        && прежнее.срок().equals(новое.срок())
        && прежнее.случай() + прежнее.штук() == новое.случай()
        && прежнее.штук() + новое.штук() <= Сделка.ПРЕДЕЛ_ШТУК) {
      новые.set(
          место - 1,
          new Отложенное(
              новое.действие(), прежнее.случай(), прежнее.штук() + новое.штук(), новое.срок()));
    } else {
      новые.add(место, новое);
    }
    return сОтложенными(новые);
  }
}
