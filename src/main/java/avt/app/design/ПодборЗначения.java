package avt.app.design;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import avt.app.optimize.ЛучшийИгрок;
import avt.app.Выдача;
import avt.app.ПараметрыЗагрузки;
import avt.app.ПараметрыПоиска;
import avt.app.Партия;
import avt.formula.Дробь;
import avt.input.ЧтениеОси;
import avt.message.Сообщение;
import avt.search.Таймер;
import avt.world.Надзор;
import avt.world.Шаг;
import avt.world.Ядра;
import avt.Вопрос;
import avt.Подбор;
import com.google.common.collect.Streams;
import com.google.common.primitives.Doubles;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Tunes one value, with all others fixed. It scans the range, and then closes in on the first place
 * where the result crosses the target. Each search starts from its neighbours' plans.
 */
final class ПодборЗначения {
  private static final double ДОПУСК = 0.001;

  /** Unproved results that are within this share may differ only by how well they were searched. */
  private static final double ШУМ = 0.01;

  private static final int ВНУТРЕННИХ = 7;

  /** One milestone as it was read. */
  record Задача(
      String имя, ШкалаПодбора шкала, ПараметрыПоиска поручение, Вопрос вопрос, Дробь цель) {}

  private final Задача задача;
  private final ПараметрыЗагрузки загрузка;
  private final ЛимитВремени лимит;
  private final NavigableMap<BigDecimal, ЛучшийИгрок> пробы = new TreeMap<>();
  private final Set<BigDecimal> уточнённые = new TreeSet<>();
  private Подбор.Статус статус = Подбор.Статус.НЕ_ЗАКОНЧЕНО;

  ПодборЗначения(Задача задача, ПараметрыЗагрузки загрузка, ЛимитВремени лимит) {
    this.задача = задача;
    this.загрузка = загрузка;
    this.лимит = лимит;
  }

  /** Takes at most a part of the time that is left. */
  void провести(double часть, List<List<Шаг>> образцы) {
    var таймер = Таймер.на(лимит.часть(часть));
    искать(
        Stream.of(задача.шкала.от(), задача.шкала.до()).distinct().toList(), 0.12 * часть, образцы);
    if (лимит.вышел()) {
      return;
    }
    искать(задача.шкала.внутри(ВНУТРЕННИХ), 0.25 * часть, образцы);
    if (!монотонно() && !лимит.вышел()) {
      искать(List.copyOf(пробы.keySet()), 0.25 * часть, List.of());
    }
    for (int шаг = 0;
        статус == Подбор.Статус.НЕ_ЗАКОНЧЕНО && !лимит.вышел() && !таймер.истёк();
        шаг++) {
      приблизить(шаг, таймер.осталось().toNanos() / (лимит.часть(1).toNanos() + 1.0));
    }
    if (статус == Подбор.Статус.НЕ_ЗАКОНЧЕНО && ближайшее().filter(this::попало).isPresent()) {
      статус = Подбор.Статус.ПОДОБРАНО;
    }
  }

  private void приблизить(int шаг, double часть) {
    Optional<BigDecimal> попавшее = ближайшее().filter(this::попало);
    List<BigDecimal> вилка = вилка();
    if (попавшее.isPresent()) {
      заключить(Подбор.Статус.ПОДОБРАНО, List.of(попавшее.get()), часть);
    } else if (вилка.isEmpty()) {
      заключить(
          Подбор.Статус.ВНЕ_ДИАПАЗОНА,
          ближайшее().map(List::of).orElseGet(() -> List.copyOf(пробы.keySet())),
          часть);
    } else {
      // Interpolation alone can crawl along a curved or stepped response.
      Optional<BigDecimal> новое =
          задача.шкала.между(вилка.get(0), вилка.get(1), шаг % 3 == 2 ? 0.5 : доля(вилка));
      if (новое.isEmpty()) {
        заключить(Подбор.Статус.СКАЧОК, вилка, часть);
      } else {
        искать(List.of(новое.get()), 0.2 * часть, List.of());
        // The newer plan may show that an end of the bracket is on the other side of the target.
        искать(вилка.stream().filter(край -> Math.abs(промах(край)) < ШУМ).toList(), 0, List.of());
      }
    }
  }

  /** A conclusion holds once the values that it rests on have had a longer search. */
  private void заключить(Подбор.Статус вывод, List<BigDecimal> опоры, double часть) {
    List<BigDecimal> новые =
        опоры.stream().filter(оно -> !игрок(оно).закончен() && уточнённые.add(оно)).toList();
    if (новые.isEmpty()) {
      статус = вывод;
    } else {
      искать(новые, 0.45 * часть, List.of());
    }
  }

  private void искать(List<BigDecimal> значения, double часть, List<List<Шаг>> образцы) {
    var доли = лимит.разделить(часть, значения.size(), значения.size());
    List<Map.Entry<BigDecimal, List<List<Шаг>>>> задания =
        значения.stream()
            .map(
                оно ->
                    Map.entry(
                        оно,
                        Stream.concat(
                                образцы.stream(),
                                Stream.of(пробы.lowerEntry(оно), пробы.higherEntry(оно))
                                    .filter(Objects::nonNull)
                                    .flatMap(сосед -> сосед.getValue().шаги().stream()))
                            .toList()))
            .toList();
    List<ЛучшийИгрок> игроки =
        Ядра.отобразить(
            задания,
            задание ->
                доли.выполнить(
                    1,
                    время -> {
                      BigDecimal значение = задание.getKey();
                      лимит.заняться(
                          Сообщение.из(
                              "design.progress.value", задача.имя, значение.toPlainString()));
                      ЛучшийИгрок игрок =
                          requireNonNullElseGet(пробы.get(значение), () -> новый(значение));
                      лимит.искать(игрок, время, задание.getValue());
                      return игрок;
                    }));
    Streams.forEachPair(значения.stream(), игроки.stream(), пробы::put);
  }

  private ЛучшийИгрок новый(BigDecimal значение) {
    return ЛучшийИгрок.из(
        Партия.открыть(
            загрузка.сЗаменами(Map.of(задача.имя, значение.toPlainString())), Надзор.НИКАКОЙ),
        задача.поручение);
  }

  /**
   * Measures another tuning's answer under this one's other values.
   *
   * @return whether its conclusion still holds
   */
  boolean проверить(ПодборЗначения прежний, double часть) {
    BigDecimal значение = прежний.ближайшее().orElseThrow();
    искать(List.of(значение), часть, прежний.планы());
    if (попало(значение)) {
      статус = Подбор.Статус.ПОДОБРАНО;
    } else if (прежний.статус != Подбор.Статус.ПОДОБРАНО
        && Math.abs(промах(значение) - прежний.промах(значение)) <= ДОПУСК) {
      статус = прежний.статус;
    }
    return статус != Подбор.Статус.НЕ_ЗАКОНЧЕНО;
  }

  private ЛучшийИгрок игрок(BigDecimal значение) {
    return requireNonNull(пробы.get(значение));
  }

  /**
   * The result less the target, as a share of the target. No plan is endlessly late, or worth
   * nothing.
   */
  private double промах(BigDecimal значение) {
    Дробь масштаб = задача.цель.ноль() ? Дробь.ОДИН : задача.цель.модуль();
    return игрок(значение)
        .значение()
        .map(оно -> оно.минус(задача.цель).разделить(масштаб).примерно())
        .orElse(задача.вопрос.наВремя() ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY);
  }

  private boolean попало(BigDecimal значение) {
    return Math.abs(промах(значение)) <= ДОПУСК;
  }

  Optional<BigDecimal> ближайшее() {
    return пробы.keySet().stream()
        .filter(оно -> игрок(оно).значение().isPresent())
        .min(Comparator.comparingDouble(оно -> Math.abs(промах(оно))));
  }

  /** The first two neighbours on either side of the target, or nothing. */
  private List<BigDecimal> вилка() {
    return Streams.zip(
            пробы.keySet().stream(),
            пробы.keySet().stream().skip(1),
            (одно, другое) -> List.of(одно, другое))
        .filter(пара -> (промах(пара.get(0)) < 0) != (промах(пара.get(1)) < 0))
        .findFirst()
        .orElse(List.of());
  }

  private double доля(List<BigDecimal> вилка) {
    double слева = промах(вилка.get(0));
    double справа = промах(вилка.get(1));
    if (ШкалаПодбора.широко(вилка.get(0), вилка.get(1))) {
      слева = Math.log1p(слева);
      справа = Math.log1p(справа);
    }
    return Double.isFinite(слева - справа)
        ? Doubles.constrainToRange(слева / (слева - справа), 0.01, 0.99)
        : 0.5;
  }

  /** A value at which the search merely found no plan shows nothing. */
  private boolean монотонно() {
    List<BigDecimal> ясные =
        пробы.keySet().stream()
            .filter(оно -> игрок(оно).точен() || игрок(оно).значение().isPresent())
            .toList();
    var знаки = new HashSet<Boolean>();
    for (int и = 0; и < ясные.size(); и++) {
      BigDecimal одно = ясные.get(и);
      for (BigDecimal другое : ясные.subList(и + 1, ясные.size())) {
        double рост = промах(другое) - промах(одно);
        double шум =
            игрок(одно).точен() && игрок(другое).точен()
                ? 0
                : ШУМ * Math.min(Math.abs(1 + промах(одно)), Math.abs(1 + промах(другое)));
        if (Math.abs(рост) > шум) {
          знаки.add(рост > 0);
        }
      }
    }
    return знаки.size() < 2;
  }

  List<List<Шаг>> планы() {
    return ближайшее().flatMap(оно -> игрок(оно).шаги()).stream().toList();
  }

  ПараметрыЗагрузки загрузка() {
    return загрузка;
  }

  /**
   * With the values that a tuning of the whole range has tried, which is this one or an earlier.
   */
  Подбор.Веха веха(ПодборЗначения полный) {
    return new Подбор.Веха(
        задача.имя,
        задача.вопрос,
        Выдача.число(задача.цель),
        статус,
        ближайшее().map(this::проба),
        полный.монотонно(),
        полный.пробы.keySet().stream().map(полный::проба).toList());
  }

  private Подбор.Проба проба(BigDecimal значение) {
    return new Подбор.Проба(ЧтениеОси.безНулей(значение), игрок(значение).замер());
  }
}
