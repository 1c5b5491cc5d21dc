package avt.search.budget;

import static avt.model.Арифметика.НИКОГДА;

import avt.model.СчётчикРаботы;
import avt.search.bounds.МодельЗатрат;
import avt.search.bounds.ОценкиУзлов;
import avt.search.budget.РасчётБюджета.Точность;
import avt.search.Доска;
import avt.search.Искатель;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tightens the budget bound. Any weighting of the currencies gives one, so a good weighting is
 * sought on coarse bounds, by moving one weight at a time; the best is worked out more and more
 * finely.
 */
public final class БюджетнаяГраница implements Искатель {
  private static final int ПРЕДЕЛ_ВАЛЮТ = 12;
  private static final int ПРЕДЕЛ_ДЕЙСТВИЙ = 500;

  /** Each currency that may fall doubles the work. */
  private static final int ПРЕДЕЛ_ДОХОДОВ = 8;

  private static final Точность ГРУБО = new Точность(40, 12);

  /** After each of the first of these, the weights are moved by the factor at its place. */
  private static final List<Точность> ТОЧНЕЕ =
      List.of(new Точность(100, 40), new Точность(250, 200), new Точность(1000, 400));

  private static final MathContext ТРИ_ЦИФРЫ = new MathContext(3);
  private static final double[] МНОЖИТЕЛИ = {3, 1.5};

  private final МодельЗатрат затраты;
  private final ОценкиУзлов оценки;
  private final СчётчикРаботы работа;
  private final int[] валюты;
  private final Deque<double[]> пробы = new ArrayDeque<>();
  private final Set<String> испробованы = new HashSet<>();

  /** The weightings of one currency, or of all alike, that give a curve to the end. */
  private final List<double[]> простые = new ArrayList<>();

  private @Nullable Бюджет бюджет;
  private @Nullable РасчётБюджета расчёт;
  private double[] лучшиеВеса = {};
  private double лучшаяЦена = -НИКОГДА;
  private double точнаяЦена = -НИКОГДА;
  private boolean грубый;
  private int уточнений;

  public БюджетнаяГраница(МодельЗатрат затраты, ОценкиУзлов оценки) {
    this.затраты = затраты;
    this.оценки = оценки;
    работа = оценки.работа;
    валюты = Бюджет.валюты(затраты);
    if (валюты.length <= ПРЕДЕЛ_ВАЛЮТ && затраты.действия.size() <= ПРЕДЕЛ_ДЕЙСТВИЙ) {
      for (int одна = -2; одна < валюты.length; одна++) {
        var веса = new double[затраты.начало.length];
        for (int и = 0; и < валюты.length; и++) {
          веса[валюты[и]] = одна == -1 ? 1 / обычнаяЦена(валюты[и]) : одна < 0 || и == одна ? 1 : 0;
        }
        предложить(веса);
      }
    }
  }

  /** The geometric mean of what the actions' first units cost of a currency. */
  private double обычнаяЦена(int валюта) {
    return StrictMath.exp(
        затраты.действия.stream()
            .filter(одно -> одно.оператор.место(валюта, 0, одно.оператор.конецЦены) >= 0)
            .mapToDouble(
                одно -> одно.неМеньше(одно.оператор.место(валюта, 0, одно.оператор.конецЦены), 1))
            .filter(цена -> цена > 0 && цена < НИКОГДА)
            .map(StrictMath::log)
            .average()
            .orElse(0));
  }

  private void предложить(double[] веса) {
    double наибольший = Arrays.stream(веса).max().orElse(0);
    long доходов =
        1L
            << Arrays.stream(валюты)
                .filter(что -> веса[что] > 0 && затраты.свойства.тает.get(что))
                .count();
    double[] доли =
        Arrays.stream(веса)
            .map(
                вес ->
                    new BigDecimal(наибольший > 0 ? вес / наибольший : 0, ТРИ_ЦИФРЫ).doubleValue())
            .toArray();
    if (наибольший > 0 && доходов <= ПРЕДЕЛ_ДОХОДОВ && испробованы.add(Arrays.toString(доли))) {
      пробы.add(доли);
    }
  }

  @Override
  public boolean искать(Доска доска, int единиц) {
    long конец = работа.сделано() + единиц * СчётчикРаботы.В_ЕДИНИЦЕ;
    while (работа.сделано() < конец && !доска.хватит()) {
      if (расчёт == null && !начать(доска)) {
        return false;
      }
      if (расчёт != null && !расчёт.шагнуть()) {
        закончить(расчёт, доска);
        расчёт = null;
      }
    }
    return true;
  }

  private boolean начать(Доска доска) {
    грубый = !пробы.isEmpty();
    if (!грубый && (лучшиеВеса.length == 0 || уточнений == ТОЧНЕЕ.size())) {
      return false;
    }
    бюджет = бюджет == null ? new Бюджет(затраты, работа) : бюджет;
    работа.учесть(20_000);
    var веса = new ArrayList<>(List.of(грубый ? пробы.remove() : лучшиеВеса));
    if (!грубый) {
      простые.stream().filter(свои -> !Arrays.equals(свои, лучшиеВеса)).forEach(веса::add);
    }
    Бюджет общий = бюджет;
    List<Бюджет.Деньги> деньги =
        веса.stream()
            .map(свои -> общий.new Деньги(свои))
            .filter(одни -> одни.начало < НИКОГДА)
            .toList();
    double срок =
        затраты.свойства.задача.наВремя
            ? Math.max(лучшаяЦена, доска.сводка().граница().map(оценки.шкала::цена).orElse(0.0))
            : оценки.шкала.время.конец;
    if (!деньги.isEmpty()) {
      расчёт = new РасчётБюджета(бюджет, деньги, грубый ? ГРУБО : ТОЧНЕЕ.get(уточнений), срок);
    }
    return true;
  }

  private void закончить(РасчётБюджета готовый, Доска доска) {
    double цена = готовый.цена();
    double прежняя = точнаяЦена;
    оценки.шкала.объявить(цена, доска);
    if (готовый.автономен() && цена >= точнаяЦена && цена > -НИКОГДА) {
      оценки.добавить(new БюджетУзла(готовый));
    }
    точнаяЦена = Math.max(точнаяЦена, цена);
    double[] веса = готовый.деньги.get(0).веса;
    if (грубый
        && уточнений == 0
        && готовый.конечен()
        && Arrays.stream(веса).allMatch(вес -> вес == 0 || вес == 1)) {
      простые.add(веса);
    }
    if (!грубый) {
      уточнений++;
      соседи();
      // A bound that has settled, or that others leave far behind, is not worth more work.
      double известно = доска.сводка().граница().map(оценки.шкала::цена).orElse(цена);
      if (известно - цена > 0.3 * Math.abs(известно)
          || (уточнений > 1 && цена - прежняя < 2e-3 * Math.abs(цена))) {
        уточнений = ТОЧНЕЕ.size();
        пробы.clear();
      }
    } else if (цена > лучшаяЦена + 1e-3 * Math.abs(цена)) {
      лучшаяЦена = цена;
      лучшиеВеса = готовый.деньги.get(0).веса;
      if (уточнений > 0) {
        пробы.clear();
        соседи();
      }
    }
  }

  /** Offers the weightings next to the best. */
  private void соседи() {
    double единица =
        Arrays.stream(валюты)
            .mapToDouble(что -> лучшиеВеса[что] * обычнаяЦена(что))
            .max()
            .orElse(1);
    for (int и = 0; и < валюты.length && валюты.length > 1 && уточнений <= МНОЖИТЕЛИ.length; и++) {
      double множитель = МНОЖИТЕЛИ[уточнений - 1];
      double вес = лучшиеВеса[валюты[и]];
      for (double новый :
          вес > 0
              ? new double[] {вес * множитель, вес / множитель}
              : new double[] {(множитель - 1) / 4 * единица / обычнаяЦена(валюты[и])}) {
        double[] веса = лучшиеВеса.clone();
        веса[валюты[и]] = новый;
        предложить(веса);
      }
    }
  }
}
