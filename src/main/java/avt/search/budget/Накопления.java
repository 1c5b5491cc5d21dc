package avt.search.budget;

import static avt.model.Арифметика.НИКОГДА;

import avt.search.bounds.Обязательства.Партия;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * Money that is saved, or spent on what brings no income, cannot also be invested. So the earnings
 * are followed once for each sum at which a plan might stop investing; and what a target needs must
 * be paid from those of some sum.
 */
final class Накопления {
  /**
   * The plans that invest from one sum to another in all: their best income, and their earnings.
   */
  private static final class Доля {
    final double от;
    final double до;
    final double доход;
    double заработано;

    Доля(double от, double до, double доход, double заработано) {
      this.от = от;
      this.до = до;
      this.доход = доход;
      this.заработано = заработано;
    }
  }

  /** What must have been invested and otherwise spent, so many steps before the target. */
  private record Платёж(double вложено, double прочее, double хвост) {}

  private static final int ДОЛЕЙ_В_НАЧАЛЕ = 8;

  /** The step before which the target is not met, by the payments made so far. */
  double оценка;

  /** All that the target needs. */
  final double всего;

  private final List<Доля> доли = new ArrayList<>();
  private final List<Платёж> платежи = new ArrayList<>();
  private final DoubleUnaryOperator доход;
  private final boolean раздельно;
  private final double точность;
  private int оплачено;

  /**
   * Starts with no time passed.
   *
   * @param доход the most that a step can ever bring, for a sum invested
   * @param точность the share of all the money by which the sums are apart
   * @param сОстатком whether the money left at the end is asked for
   */
  Накопления(
      Бюджет бюджет,
      Бюджет.Деньги деньги,
      DoubleUnaryOperator доход,
      double точность,
      boolean сОстатком) {
    this.точность = точность;
    this.доход = доход;
    var затраты = бюджет.затраты;
    double вложено = 0;
    double прочее = 0;
    var последние = new HashMap<Integer, Double>();
    for (Партия партия : затраты.обязательства().партии) {
      int действие = затраты.действия.indexOf(партия.действие());
      double цена =
          деньги.ресурс.на(действие, (int) Math.min(ДиапазонЗаказов.МНОГО, партия.до()))
              - деньги.ресурс.на(действие, (int) Math.min(ДиапазонЗаказов.МНОГО, партия.от()));
      if (цена > 0 && цена < НИКОГДА && !затраты.обратимо(партия.действие())) {
        вложено += деньги.вложения.get(действие) ? цена : 0;
        прочее += деньги.вложения.get(действие) ? 0 : цена;
        int до = (int) Math.min(ДиапазонЗаказов.МНОГО, партия.до());
        double единица = деньги.ресурс.на(действие, до) - деньги.ресурс.на(действие, до - 1);
        последние.put(действие, деньги.вложения.get(действие) ? единица : 0);
        // Whichever unit is ordered last has brought nothing by then.
        double праздно = Collections.min(последние.values());
        платежи.add(
            new Платёж(
                вложено * (1 - 1e-12) - праздно, (прочее + праздно) * (1 - 1e-12), партия.хвост()));
      }
    }
    for (int что : бюджет.валюты) {
      прочее += деньги.веса[что] * затраты.обязательства().вКонце[что];
    }
    платежи.add(new Платёж(вложено * (1 - 1e-12), прочее * (1 - 1e-12), 0));
    всего = (вложено + прочее) * (1 - 1e-12);
    // What can be sold again has been invested and yet is there to spend.
    boolean безПродаж =
        деньги.вложения.stream()
            .noneMatch(
                и -> затраты.обратимо(затраты.действия.get(и)) && деньги.ресурс.на(и, 1) > 0);
    раздельно = безПродаж && (всего > 0 || сОстатком);
    for (int и = 0; раздельно && и < ДОЛЕЙ_В_НАЧАЛЕ; и++) {
      double до = деньги.начало * (и + 1) / ДОЛЕЙ_В_НАЧАЛЕ;
      доли.add(
          new Доля(деньги.начало * и / ДОЛЕЙ_В_НАЧАЛЕ, до, доход.applyAsDouble(до), деньги.начало));
    }
    доли.add(new Доля(раздельно ? деньги.начало : 0, НИКОГДА, НИКОГДА, деньги.начало));
  }

  /** Follows a stretch in which the earnings of all plans grow from one sum to another. */
  void пройти(double сейчас, double шагов, double было, double стало, boolean поТактам) {
    double скорость = (стало - было) / шагов;
    for (; оплачено < платежи.size(); оплачено++) {
      double через = через(платежи.get(оплачено), скорость) * (1 - 1e-11);
      if (через > шагов) {
        break;
      }
      оценка =
          Math.max(
              оценка, сейчас + (поТактам ? Math.ceil(через) : через) + платежи.get(оплачено).хвост);
    }
    оценка =
        оплачено < платежи.size()
            ? Math.max(оценка, сейчас + шагов + платежи.get(оплачено).хвост)
            : оценка;
    for (Доля доля : доли) {
      доля.заработано += Math.min(скорость, доля.доход) * шагов * (1 + 1e-12);
    }
    double от = доли.get(доли.size() - 1).от;
    if (раздельно && стало - от > точность * Math.max(всего, стало)) {
      доли.add(доли.size() - 1, new Доля(от, стало, доход.applyAsDouble(стало), стало));
      доли.set(доли.size() - 1, new Доля(стало, НИКОГДА, НИКОГДА, стало));
    }
  }

  private double через(Платёж платёж, double скорость) {
    double шагов = НИКОГДА;
    for (Доля доля : доли) {
      double нехватка =
          (раздельно ? Math.max(доля.от, платёж.вложено) : платёж.вложено)
              + платёж.прочее
              - доля.заработано;
      if (доля.до >= платёж.вложено) {
        шагов = Math.min(шагов, нехватка <= 0 ? 0 : нехватка / Math.min(скорость, доля.доход));
      }
    }
    return шагов;
  }

  boolean оплачены() {
    return оплачено == платежи.size();
  }

  /** The most money that can be in hand. */
  double остаток() {
    return доли.stream().mapToDouble(доля -> доля.заработано - доля.от).max().orElseThrow();
  }

  int долей() {
    return доли.size();
  }
}
