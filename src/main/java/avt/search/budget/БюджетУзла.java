package avt.search.budget;

import static avt.model.Арифметика.НИКОГДА;

import avt.model.Симулятор;
import avt.search.bounds.ОценкаСнизу;
import avt.search.bounds.ШкалаВремени;
import avt.search.orders.Проход;
import java.util.Arrays;

/**
 * The budget bound of the start, read for any world. Where nothing depends on the time, a world
 * with the totals of some step of the curve can do no better from there on than the curve does.
 */
final class БюджетУзла implements ОценкаСнизу {
  private final РасчётБюджета расчёт;
  private final КриваяДохода кривая;
  private final Уровни уровни;
  private final ШкалаВремени шкала;
  private final int[] валюты;

  /** The most that the formula can be at each point of the curve, as far as that has been asked. */
  private final double[] значения;

  /** By quantity, what has been paid for the units that it was last asked about. */
  private final double[] оплачено;

  private double[] прежние = {};

  /** The bound must be finished, and {@linkplain РасчётБюджета#автономен free of the time}. */
  БюджетУзла(РасчётБюджета расчёт) {
    this.расчёт = расчёт;
    кривая = расчёт.кривая;
    уровни = расчёт.бюджет.уровни;
    шкала = уровни.свойства.шкала;
    валюты = расчёт.бюджет.валюты;
    оплачено = new double[уровни.вклады.length];
    значения = new double[кривая.точки.size()];
    Arrays.fill(значения, Double.NaN);
  }

  @Override
  public double оценить(Проход проход, double[] заказано, double порог) {
    Симулятор мир = проход.мир;
    учесть(заказано);
    double место = 0;
    int номер = 0;
    for (; номер < расчёт.деньги.size(); номер++) {
      Бюджет.Деньги деньги = расчёт.деньги.get(номер);
      double всего = деньги.впрок;
      for (int что : валюты) {
        всего += деньги.веса[что] > 0 ? деньги.веса[что] * всего(что, мир) : 0;
      }
      место = Math.max(место, кривая.когда(номер, всего * (1 + 1e-12)));
    }
    for (int что : расчёт.растущие) {
      место = Math.max(место, кривая.когда(номер++, всего(что, мир) * (1 + 1e-12)));
    }
    расчёт.бюджет.работа.учесть(30);
    double фора = Math.ceil(место * (1 + 1e-12)) - шкала.шагов(мир.время());
    if (уровни.свойства.задача.наВремя) {
      return расчёт.доЦели() - фора;
    }
    if (шкала.конец + фора > кривая.последняя().время()) {
      return -НИКОГДА;
    }
    int точка = кривая.место(шкала.конец + фора);
    if (Double.isNaN(значения[точка])) {
      значения[точка] = расчёт.значение(кривая.точки.get(точка).время(), false);
    }
    return -значения[точка];
  }

  /** A stock with all that has been paid of it. */
  private double всего(int величина, Симулятор мир) {
    return мир.ячейки()[величина] + мир.остаток(величина) + оплачено[величина];
  }

  /** A search asks about one world again and again while it waits. */
  private void учесть(double[] заказано) {
    if (!Arrays.equals(заказано, прежние)) {
      прежние = заказано.clone();
      for (var приток : уровни.свойства.модель.притоки) {
        double всего = 0;
        for (var вклад : уровни.вклады[приток.величина()]) {
          всего += вклад.берёт(заказано[вклад.единицы().оператор.номер], -1);
        }
        оплачено[приток.величина()] = всего;
      }
    }
  }
}
