package avt.search.orders;

import avt.formula.Выражение;
import avt.formula.Дробь;
import avt.formula.Операция;
import avt.formula.Формула;
import avt.model.Арифметика;
import avt.model.Доминирование;
import avt.model.МодельИгры;
import avt.model.Оператор;
import avt.model.СкомпилированнаяФормула;
import avt.search.Запрос;
import avt.search.ЦельПоиска;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A request, compiled. Shared between threads. */
public final class ЗадачаПоиска {
  public final Запрос запрос;
  public final МодельИгры модель;
  public final Доминирование доминирование;
  public final List<Оператор> полезные;

  /** The condition to meet, or the formula to maximise. */
  public final СкомпилированнаяФормула цель;

  public final boolean наВремя;

  /** The target alone, or nothing if it is not one to be met. */
  final СкомпилированнаяФормула[] цели;

  public final double начало;

  /** The time of the value; never, for a target to be met. */
  public final double горизонт;

  public final int пределШагов;

  /** Whether the target is one that no action serves directly, but only through the rates. */
  final boolean ждётся;

  /** The milestones, the soonest first. */
  public final List<Запрос.Веха> поСроку;

  public final СкомпилированнаяФормула[] вехи;
  public final double[] сроки;

  /** The standing conditions, and their opposites. */
  final СкомпилированнаяФормула[] условия;

  final СкомпилированнаяФормула[] нарушения;

  private final Оператор[] операторы;
  private final Пункт[] единицы;

  public ЗадачаПоиска(Запрос запрос) {
    this(запрос, List.of(), запрос.конец());
  }

  /**
   * With more formulas, which come last among the model's, and a time after which nothing matters.
   */
  public ЗадачаПоиска(Запрос запрос, List<Формула> прочие, Optional<Дробь> конец) {
    this.запрос = запрос;
    поСроку = запрос.вехи().stream().sorted(Comparator.comparing(Запрос.Веха::срок)).toList();
    var формулы = new ArrayList<Формула>(List.of(запрос.цельПоиска().формула()));
    поСроку.forEach(веха -> формулы.add(веха.условие()));
    List<Формула> постоянные = запрос.начало().ограничения().условия();
    постоянные.forEach(
        условие ->
            формулы.addAll(
                List.of(
                    условие,
                    new Формула(
                        "not (" + условие.текст() + ")",
                        условие.место(),
                        new Выражение.Применение(Операция.НЕ, условие.выражение())))));
    формулы.addAll(прочие);
    модель =
        new МодельИгры(запрос.начало(), запрос.расписание(), запрос.действия(), формулы, конец);
    доминирование = new Доминирование(модель);
    полезные = модель.зависимости().полезные();
    цель = модель.выкладки().get(0);
    вехи = модель.выкладки().subList(1, 1 + поСроку.size()).toArray(new СкомпилированнаяФормула[0]);
    int от = 1 + вехи.length;
    условия =
        IntStream.range(0, постоянные.size())
            .mapToObj(и -> модель.выкладки().get(от + 2 * и))
            .toArray(СкомпилированнаяФормула[]::new);
    нарушения =
        IntStream.range(0, постоянные.size())
            .mapToObj(и -> модель.выкладки().get(от + 2 * и + 1))
            .toArray(СкомпилированнаяФормула[]::new);
    сроки = new double[вехи.length];
    for (int и = 0; и < сроки.length; и++) {
      сроки[и] = поСроку.get(и).срок().примерно();
    }
    ждётся = полезные.stream().noneMatch(оператор -> модель.зависимости().влияет(оператор, цель));
    наВремя = запрос.цельПоиска() instanceof ЦельПоиска.Скорее;
    цели = наВремя ? new СкомпилированнаяФормула[] {цель} : new СкомпилированнаяФормула[0];
    начало = запрос.начало().время().примерно();
    горизонт =
        запрос.цельПоиска() instanceof ЦельПоиска.Максимум максимум
            ? максимум.горизонт().примерно()
            : Арифметика.НИКОГДА;
    пределШагов = запрос.пределДействий().orElse(Integer.MAX_VALUE);
    операторы = new Оператор[запрос.игра().действия().size()];
    единицы = new Пункт[операторы.length];
    for (int и = 0; и < операторы.length; и++) {
      операторы[и] = модель.оператор(запрос.игра().действия().get(и));
      единицы[и] = Пункт.партия(операторы[и], 1);
    }
  }

  public Оператор оператор(int номер) {
    return операторы[номер];
  }

  public int операторов() {
    return операторы.length;
  }

  /** The entry that orders one unit. */
  public Пункт единица(Оператор оператор) {
    return единицы[оператор.номер];
  }

  /** Whether the number of steps is limited. */
  public boolean тесно() {
    return пределШагов < Integer.MAX_VALUE;
  }

  /** The {@linkplain Решение#цена price} of meeting the target at a time. */
  public double ценаВремени(double время) {
    return Math.log(Math.max(время - начало, 0) + 1e-9);
  }

  /** The time at which the target is met for a price; never, if it is not a time's price. */
  public double время(double цена) {
    return наВремя && цена < Решение.НЕГОДНО ? начало + Math.exp(цена) : Арифметика.НИКОГДА;
  }

  /** The time or the value that has a price. */
  public double значение(double цена) {
    return наВремя ? время(цена) - 1e-9 : Math.copySign(Math.expm1(Math.abs(цена)), -цена);
  }

  /** The price of a judged plan's value. */
  public double цена(Дробь значение) {
    return наВремя ? ценаВремени(значение.примерно()) : -Арифметика.порядок(значение);
  }
}
