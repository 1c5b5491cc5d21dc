package avt.search.packed;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.rules.Действие;
import avt.rules.Сумма;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * An action with its formulas read as whole constants. The target of a search for the earliest time
 * is a recipe too: one with thresholds and no action.
 */
record Рецепт(
    @Nullable Действие действие,
    Map<Integer, Дробь> цена,
    Map<Integer, Дробь> занято,
    Map<Integer, Дробь> даёт,
    Map<Переменная, Дробь> пороги,
    int лаг) {

  static Рецепт из(Действие действие, ЧтениеФормул чтение, Дробь такт) {
    long лаг =
        действие
            .задержка()
            .map(срок -> чтение.постоянная(срок).делитьВверх(такт).вЦелое())
            .orElse(0L);
    // What is held for no time limits the size of one order, and not the number of units.
    ВнеКласса.если(лаг == 0 && !действие.занимает().isEmpty());
    return new Рецепт(
        действие,
        суммы(действие.цена(), чтение),
        суммы(действие.занимает(), чтение),
        суммы(действие.даёт(), чтение),
        действие.требует().map(чтение::пороги).orElse(Map.of()),
        (int) Math.min(лаг, Упаковка.ПРЕДЕЛ_ТАКТОВ + 1));
  }

  static Рецепт финиш(Map<Переменная, Дробь> пороги) {
    return new Рецепт(null, Map.of(), Map.of(), Map.of(), пороги, 0);
  }

  /** A fractional amount is rounded once an order, so its units do not add up. */
  private static Map<Integer, Дробь> суммы(List<Сумма> суммы, ЧтениеФормул чтение) {
    var итог = new TreeMap<Integer, Дробь>();
    for (Сумма сумма : суммы) {
      Дробь сколько = чтение.постоянная(сумма.формула());
      ВнеКласса.если(!сколько.целая());
      итог.put(сумма.величина(), сколько);
    }
    return итог;
  }

  Вклад вклад(int номер, РядЗапаса ряд) {
    Переменная переменная = ряд.переменная();
    long порог = ряд.запас(пороги.getOrDefault(переменная, Дробь.НОЛЬ));
    if (переменная.вид() == Переменная.Вид.СЧЁТ) {
      return new Вклад(
          номер,
          0,
          0,
          порог,
          0,
          действие != null && действие.номер() == переменная.номер() ? 1 : 0,
          0,
          0);
    }
    long потеряно = ряд.шаг(ряд.рост(величина -> сколько(цена, величина)));
    return new Вклад(
        номер,
        ряд.шаг(сколько(цена, переменная.номер())),
        ряд.шаг(сколько(занято, переменная.номер())),
        порог,
        лаг,
        ряд.шаг(сколько(даёт, переменная.номер())),
        потеряно + ряд.шаг(ряд.рост(величина -> сколько(занято, величина))),
        ряд.шаг(ряд.рост(величина -> сколько(даёт, величина))) - потеряно);
  }

  private static Дробь сколько(Map<Integer, Дробь> суммы, int величина) {
    return суммы.getOrDefault(величина, Дробь.НОЛЬ);
  }
}
