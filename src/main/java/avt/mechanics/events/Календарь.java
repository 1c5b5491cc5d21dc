package avt.mechanics.events;

import avt.formula.Дробь;
import avt.world.Бисекция;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The slice of a world that events keep. It holds no total: those are derived from the instances.
 *
 * @param листы one for each event, by position
 * @param выборы the open choices, the oldest first
 */
record Календарь(
    List<Лист> листы,
    List<Экземпляр> экземпляры,
    List<Открытый> выборы,
    List<Отложенное> отложенные) {
  /**
   * One event's timer, and the counts that key its draws.
   *
   * @param срок when it next falls due
   * @param попыток how often it has fallen due
   */
  record Лист(Optional<Дробь> срок, long попыток, long случилось, long ответов) {
    static final Лист ЧИСТЫЙ = new Лист(Optional.empty(), 0, 0, 0);
  }

  /** Applications of one modifier. Those that are alike in every way are counted, not repeated. */
  record Экземпляр(int модификатор, List<Дробь> суммы, Optional<Дробь> конец, long штук) {}

  /** A choice that waits for an answer. */
  record Открытый(int событие, Optional<Дробь> срок) {}

  /** The effects of one unit of an action, which wait for its delay. */
  record Отложенное(int действие, long случай, Дробь срок) {}

  Календарь {
    листы = List.copyOf(листы);
    экземпляры = List.copyOf(экземпляры);
    выборы = List.copyOf(выборы);
    отложенные = List.copyOf(отложенные);
  }

  /** The earliest time at which anything falls due. */
  @Nullable Дробь ближайшийСрок() {
    Дробь срок = null;
    for (Лист лист : листы) {
      срок = Бисекция.раньше(срок, лист.срок().orElse(null));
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

  Календарь сЛистом(int событие, Лист лист) {
    var новые = new ArrayList<>(листы);
    новые.set(событие, лист);
    return сЛистами(новые);
  }

  Календарь сЛистами(List<Лист> новые) {
    return new Календарь(новые, экземпляры, выборы, отложенные);
  }

  Календарь сЭкземплярами(List<Экземпляр> новые) {
    return new Календарь(листы, новые, выборы, отложенные);
  }

  Календарь сВыборами(List<Открытый> новые) {
    return new Календарь(листы, экземпляры, новые, отложенные);
  }

  Календарь сОтложенными(List<Отложенное> новые) {
    return new Календарь(листы, экземпляры, выборы, новые);
  }

  Календарь сНаложением(int модификатор, List<Дробь> суммы, Optional<Дробь> конец) {
    var новые = new ArrayList<>(экземпляры);
    for (int и = 0; и < новые.size(); и++) {
      Экземпляр есть = новые.get(и);
      if (есть.модификатор() == модификатор
          && есть.конец().equals(конец)
          && есть.суммы().equals(суммы)) {
        новые.set(и, new Экземпляр(модификатор, суммы, конец, есть.штук() + 1));
        return сЭкземплярами(новые);
      }
    }
    новые.add(new Экземпляр(модификатор, суммы, конец, 1));
    return сЭкземплярами(новые);
  }
}
