package avt.search.bounds;

import static avt.model.Арифметика.НИКОГДА;

import avt.model.Оператор;
import avt.search.bounds.Обязательства.Партия;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * What the {@linkplain Обязательства needed orders} take together. Those with a tail of some length
 * or more must all be paid, and pass through their queues, at least that long before the target.
 */
final class ОбщиеЗатраты {
  /** So many times one amount of a lot. */
  private record Платёж(Партия партия, int сумма, double раз, double хвост) {}

  /** The payments from one quantity, the longest tail first, and how far they have been met. */
  private static final class Статья {
    final int величина;

    /** Whether they are paid in the time for which the quantity is held. */
    final boolean очередь;

    final Платёж[] платежи;
    final double вКонце;
    final double[] итоги;
    final double[] хвосты;
    int всего;
    int оплачено;

    /** For a queue, all the time that its places have had. */
    double время;

    Статья(int величина, boolean очередь, List<Платёж> платежи, double вКонце) {
      this.величина = величина;
      this.очередь = очередь;
      this.вКонце = вКонце;
      this.платежи =
          платежи.stream()
              .sorted(Comparator.comparingDouble(платёж -> -платёж.хвост))
              .toArray(Платёж[]::new);
      итоги = new double[this.платежи.length + 1];
      хвосты = new double[итоги.length];
    }

    double нехватка(Запасы запасы, double аванс) {
      return итоги[оплачено] - (очередь ? время : запасы.всего[величина]) * аванс;
    }
  }

  private final Статья[] статьи;

  ОбщиеЗатраты(МодельЗатрат модель) {
    var все = new ArrayList<Статья>();
    for (int что = 0;
        что < модель.свойства.модель.величин && модель.свойства.задача.наВремя;
        что++) {
      все.add(
          new Статья(что, false, платежи(модель, что, false), модель.обязательства().вКонце[что]));
      if (модель.свойства.толькоОтЗаказов(что)) {
        все.add(new Статья(что, true, платежи(модель, что, true), 0));
      }
    }
    статьи = все.stream().filter(статья -> статья.платежи.length > 0).toArray(Статья[]::new);
  }

  private static List<Платёж> платежи(МодельЗатрат модель, int величина, boolean очередь) {
    var платежи = new ArrayList<Платёж>();
    for (Партия партия : модель.обязательства().партии) {
      Оператор оператор = партия.действие().оператор;
      int сумма =
          очередь
              ? оператор.место(величина, оператор.конецЦены, оператор.конецЗатрат)
              : оператор.место(величина, 0, оператор.конецЦены);
      if (сумма >= 0 && !модель.обратимо(партия.действие())) {
        // A queue counts only for as long as the target has to wait for it.
        double шагов = Math.min(партия.хвост(), партия.действие().задержка(партия.от()));
        платежи.add(
            new Платёж(партия, сумма, очередь ? шагов : 1, партия.хвост() - (очередь ? шагов : 0)));
      }
    }
    return платежи;
  }

  void начать(double[] заказано) {
    for (Статья статья : статьи) {
      double итог = 0;
      статья.всего = 0;
      статья.оплачено = 0;
      статья.время = 0;
      for (Платёж платёж : статья.платежи) {
        Партия партия = платёж.партия;
        double цена =
            платёж.раз
                * Обязательства.цена(
                    партия, платёж.сумма, заказано[партия.действие().оператор.номер]);
        if (цена > 0) {
          итог += цена;
          статья.итоги[статья.всего] = итог;
          статья.хвосты[статья.всего++] = платёж.хвост;
        }
      }
      статья.итоги[статья.всего] = итог + статья.вКонце;
      статья.хвосты[статья.всего++] = 0;
    }
  }

  /** Marks what the supplies now cover, and gives the step before which the target is not met. */
  double оплатить(Запасы запасы, double аванс, double сейчас) {
    double оценка = 0;
    for (Статья статья : статьи) {
      while (статья.оплачено < статья.всего && статья.нехватка(запасы, аванс) <= 0) {
        оценка = Math.max(оценка, сейчас + статья.хвосты[статья.оплачено++]);
      }
    }
    return оценка;
  }

  boolean оплачены() {
    for (Статья статья : статьи) {
      if (статья.оплачено < статья.всего) {
        return false;
      }
    }
    return true;
  }

  /** The steps until the supplies, growing as they do, cover one more payment. */
  double доОплаты(Запасы запасы) {
    double шагов = НИКОГДА;
    for (Статья статья : статьи) {
      if (статья.оплачено < статья.всего) {
        double скорость = (статья.очередь ? запасы.всего : запасы.скорость)[статья.величина];
        шагов = Math.min(шагов, статья.нехватка(запасы, 1) / скорость);
      }
    }
    return шагов;
  }

  void пройти(Запасы запасы, double шагов) {
    for (Статья статья : статьи) {
      статья.время += статья.очередь && шагов > 0 ? запасы.всего[статья.величина] * шагов : 0;
    }
  }
}
