package avt.app.design;

import static java.util.Objects.requireNonNull;

import avt.app.optimize.ЛучшийИгрок;
import avt.app.Выдача;
import avt.app.ПараметрыПоиска;
import avt.app.Партия;
import avt.app.СеткаЗначений;
import avt.input.ЧтениеОси;
import avt.message.Отказ;
import avt.message.Сообщение;
import avt.world.Шаг;
import avt.world.Ядра;
import avt.Замер;
import avt.Оптимум;
import avt.Ось;
import avt.Отклик;
import avt.Пояснение;
import com.google.common.collect.Comparators;
import com.google.common.math.LongMath;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Searches at every point of a grid. The points are laid along one line. Its ends come first, then
 * its middle, and so on, each from the plans on either side. Early points get the most time, as
 * their plans pass to many others, and a sweep that is stopped has covered its whole range
 * coarsely.
 */
public final class ВарьированиеИгры {
  /**
   * From so many intervals on, each is finished by one thread, so that few plans are held at once.
   */
  private static final int ОТРЕЗКОВ = 64;

  private static final double НА_КОНЦЫ = 0.15;
  private static final Duration ПОВТОРНО = Duration.ofSeconds(1);
  private static final Duration ОСНОВА = Duration.ofSeconds(5);
  private static final Duration НА_ТОЧКУ = Duration.ofMillis(150);

  /** A position on the line, and the plan that was found there. */
  private record Узел(int место, Optional<List<Шаг>> план) {}

  private record Отрезок(Узел от, Узел до) {
    int длина() {
      return до.место - от.место;
    }
  }

  private final Партия партия;
  private final ПараметрыПоиска поручение;
  private final List<Ось> оси;
  private final boolean строго;
  private final ЛимитВремени лимит;
  private final СеткаЗначений сетка;
  private final Map<Integer, Замер> замеры = new ConcurrentHashMap<>();
  private final Map<Integer, Отказ> отказы = new ConcurrentHashMap<>();

  /** Unless the time limit is strict, it is overrun sooner than a point is left out. */
  public ВарьированиеИгры(Партия партия, ПараметрыПоиска поручение, List<Ось> оси, boolean строго) {
    this.строго = строго;
    this.партия = партия;
    this.поручение = поручение;
    this.оси = List.copyOf(оси);
    лимит = new ЛимитВремени(поручение.лимит(), партия.надзор());
    сетка = new СеткаЗначений(партия, оси);
  }

  /** The time that a sweep has unless it is given a limit. */
  public static Duration обычныйЛимит(List<Ось> оси) {
    long точек =
        оси.stream().mapToLong(ось -> ось.значения().size()).reduce(1, LongMath::saturatedMultiply);
    return ОСНОВА.plus(НА_ТОЧКУ.multipliedBy(Math.min(точек, ЧтениеОси.ПРЕДЕЛ)));
  }

  public Отклик провести() {
    ЛучшийИгрок исходный = ЛучшийИгрок.из(партия, поручение);
    List<List<Шаг>> данные = исходный.данные();
    int всего = сетка.точки().size();
    List<Integer> края = Stream.of(0, всего - 1).distinct().toList();
    var доли =
        лимит.разделить(Math.max(НА_КОНЦЫ, 1.9 / Math.max(2, всего)), края.size(), края.size());
    List<Узел> концы =
        Ядра.отобразить(края, место -> доли.выполнить(1, время -> искать(место, время, данные)));
    заполнить(new Отрезок(концы.get(0), концы.get(концы.size() - 1)));
    // A mistake that no value escapes is the file's, and not the point's.
    if (отказы.size() == всего) {
      throw requireNonNull(отказы.get(0));
    }
    Замер нет = пустой(Выдача.пояснение(Сообщение.из("sweep.not_reached")));
    return new Отклик(
        партия.паспорт(),
        исходный.вопрос(),
        оси,
        IntStream.range(0, всего)
            .mapToObj(
                номер ->
                    new Отклик.Точка(сетка.точки().get(номер), замеры.getOrDefault(номер, нет)))
            .toList(),
        лимит.остановка());
  }

  private void заполнить(Отрезок весь) {
    var доли = лимит.разделить(0.98, весь.длина() - 1, весов(весь.длина()));
    List<Отрезок> отрезки = List.of(весь);
    while (!отрезки.isEmpty() && отрезки.size() < ОТРЕЗКОВ) {
      отрезки =
          Ядра.отобразить(отрезки, он -> разделить(он, доли)).stream()
              .flatMap(List::stream)
              .toList();
    }
    Ядра.отобразить(отрезки, он -> закончить(он, доли));
  }

  private Отрезок закончить(Отрезок отрезок, ЛимитВремени.Доли доли) {
    разделить(отрезок, доли).forEach(половина -> закончить(половина, доли));
    return отрезок;
  }

  private List<Отрезок> разделить(Отрезок отрезок, ЛимитВремени.Доли доли) {
    if (отрезок.длина() < 2 || пора()) {
      return List.of();
    }
    List<List<Шаг>> соседи =
        Stream.of(отрезок.от, отрезок.до).flatMap(узел -> узел.план.stream()).toList();
    Узел середина =
        доли.выполнить(
            вес(отрезок.длина()),
            время -> искать(отрезок.от.место + отрезок.длина() / 2, время, соседи));
    return List.of(new Отрезок(отрезок.от, середина), new Отрезок(середина, отрезок.до));
  }

  private boolean пора() {
    return строго ? лимит.вышел() : лимит.хватит();
  }

  private static double вес(int длина) {
    return Math.pow(длина, 0.8);
  }

  private static double весов(int длина) {
    return длина < 2 ? 0 : вес(длина) + весов(длина / 2) + весов(длина - длина / 2);
  }

  private Узел искать(int место, Duration время, List<List<Шаг>> образцы) {
    int номер = номер(место);
    Optional<List<Шаг>> план = Optional.empty();
    try {
      var игрок = ЛучшийИгрок.из(сетка.открыть(сетка.точки().get(номер)), поручение);
      лимит.искать(игрок, время, образцы);
      // A short search that finds nothing may only have been too short.
      if (игрок.находка().isEmpty()
          && игрок.оборван()
          && время.compareTo(ПОВТОРНО) < 0
          && !пора()) {
        лимит.искать(
            игрок, строго ? Comparators.min(ПОВТОРНО, лимит.часть(0.1)) : ПОВТОРНО, образцы);
      }
      замеры.put(номер, игрок.замер());
      план = игрок.шаги();
    } catch (Отказ отказ) {
      отказы.put(номер, отказ);
      замеры.put(номер, пустой(СеткаЗначений.причина(отказ)));
    }
    лимит.заняться(Сообщение.из("sweep.progress", замеры.size(), сетка.точки().size()));
    return new Узел(место, план.or(() -> образцы.stream().findFirst()));
  }

  /**
   * Every second row is walked backwards, so that neighbours on the line are neighbours in the
   * grid.
   */
  private int номер(int место) {
    int длина = оси.get(оси.size() - 1).значения().size();
    return место / длина % 2 == 0 ? место : место + длина - 1 - 2 * (место % длина);
  }

  private static Замер пустой(Пояснение причина) {
    return new Замер(
        Оптимум.Статус.НЕ_НАЙДЕН, Optional.empty(), Optional.empty(), Optional.of(причина));
  }
}
