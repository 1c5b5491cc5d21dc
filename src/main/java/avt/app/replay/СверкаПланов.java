package avt.app.replay;

import avt.app.Выдача;
import avt.app.Партия;
import avt.formula.Дробь;
import avt.message.Место;
import avt.rules.Производство;
import avt.world.Журнал;
import avt.world.Мир;
import avt.world.Надзор;
import avt.world.План;
import avt.world.Течение;
import avt.world.Шаг;
import avt.Повтор;
import avt.Распорядок;
import avt.Сверка;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays two plans to a common moment, and follows who leads. */
public final class СверкаПланов {
  /** The equal parts that the time is sampled in. */
  private static final int ЧАСТЕЙ = 120;

  private СверкаПланов() {}

  public static Сверка провести(Партия партия, Повтор мой, Повтор другой, Optional<String> мера) {
    Мир начало = партия.началоСЖурналом();
    List<План> планы =
        Stream.of(мой, другой)
            .map(повтор -> Проигрыватель.план(начало, повтор.финиш().orElse(повтор.итог()).план()))
            .toList();
    List<Integer> валюты = мера.isPresent() ? List.of() : валюты(планы);
    Function<Мир, Дробь> значение =
        мера.map(текст -> партия.формула(текст, "--by"))
            .<Function<Мир, Дробь>>map(формула -> формула::значение)
            .orElse(
                мир ->
                    валюты.stream()
                        .map(величина -> заработано(начало, мир, величина))
                        .reduce(Дробь.НОЛЬ, Дробь::плюс));
    Дробь длина = планы.get(0).мир().время().макс(планы.get(1).мир().время()).минус(начало.время());
    List<Дробь> моменты =
        IntStream.rangeClosed(0, ЧАСТЕЙ)
            .mapToObj(
                и -> начало.время().плюс(длина.умножить(Дробь.из(и)).разделить(Дробь.из(ЧАСТЕЙ))))
            .distinct()
            .toList();
    List<Мир> мои = миры(начало, планы.get(0), моменты);
    List<Мир> другие = миры(начало, планы.get(1), моменты);
    List<Сверка.Точка> точки =
        IntStream.range(0, моменты.size())
            .mapToObj(
                и ->
                    new Сверка.Точка(
                        Выдача.число(моменты.get(и)),
                        Выдача.число(значение.apply(мои.get(и))),
                        Выдача.число(значение.apply(другие.get(и)))))
            .toList();
    BigInteger общих = общих(мой.распорядок().строки(), другой.распорядок().строки());
    return new Сверка(
        мой,
        другой,
        общих,
        после(мой, общих),
        после(другой, общих),
        мера,
        Lists.transform(валюты, начало.игра()::имя),
        точки);
  }

  /** What is both produced and paid with; failing that, what is one or the other. */
  private static List<Integer> валюты(List<План> планы) {
    var платят = new TreeSet<Integer>();
    for (План план : планы) {
      for (План.Переход переход : план.переходы()) {
        if (переход.шаг() instanceof Шаг.Заказать заказ) {
          заказ.действие().цена().forEach(сумма -> платят.add(сумма.величина()));
        }
      }
    }
    Set<Integer> растут =
        планы.get(0).мир().игра().производства().stream()
            .map(Производство::величина)
            .collect(Collectors.toCollection(TreeSet::new));
    Set<Integer> общие = Sets.intersection(платят, растут);
    return List.copyOf(общие.isEmpty() ? Sets.union(платят, растут) : общие);
  }

  private static Дробь заработано(Мир начало, Мир мир, int величина) {
    return мир.величина(величина)
        .минус(начало.величина(величина))
        .плюс(мир.журнал().orElseThrow().сумма(Журнал.Статья.ПОТРАЧЕНО, величина));
  }

  /**
   * The world at the last tick before each moment, with that tick's orders. Past its end a plan
   * waits.
   */
  private static List<Мир> миры(Мир начало, План план, List<Дробь> моменты) {
    var впереди = new ArrayDeque<>(план.переходы());
    var миры = new ArrayList<Мир>();
    Мир мир = впереди.isEmpty() ? начало : впереди.getFirst().откуда();
    for (Дробь момент : моменты) {
      while (!впереди.isEmpty() && !впереди.getFirst().куда().время().больше(момент)) {
        мир = впереди.removeFirst().куда();
      }
      мир =
          Течение.до(мир, момент, Дробь.ОДИН, Место.целиком("--against"), Надзор.НИКАКОЙ)
              .план()
              .мир();
      миры.add(мир);
    }
    return миры;
  }

  /** The units that two lists begin with alike, however they are split into orders. */
  private static BigInteger общих(List<Распорядок.Строка> одни, List<Распорядок.Строка> другие) {
    BigInteger доОдной = BigInteger.ZERO;
    BigInteger доДругой = BigInteger.ZERO;
    for (int и = 0, к = 0;
        и < одни.size()
            && к < другие.size()
            && одни.get(и).действие().equals(другие.get(к).действие()); ) {
      BigInteger одна = доОдной.add(одни.get(и).единиц());
      BigInteger другая = доДругой.add(другие.get(к).единиц());
      if (одна.compareTo(другая) <= 0) {
        доОдной = одна;
        и++;
      }
      if (другая.compareTo(одна) <= 0) {
        доДругой = другая;
        к++;
      }
    }
    return доОдной.max(доДругой);
  }

  private static Optional<Распорядок.Строка> после(Повтор повтор, BigInteger единиц) {
    BigInteger всего = BigInteger.ZERO;
    for (Распорядок.Строка строка : повтор.распорядок().строки()) {
      всего = всего.add(строка.единиц());
      if (всего.compareTo(единиц) > 0) {
        return Optional.of(строка);
      }
    }
    return Optional.empty();
  }
}
