package avt.tactics.moves;

import static avt.model.Арифметика.НИКОГДА;

import avt.model.Арифметика;
import avt.model.Зависимости;
import avt.model.Оператор;
import avt.model.Симулятор;
import avt.tactics.goals.МодельЦелей;
import avt.world.Шаг;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Buying ahead at a check-in. Of the exchanges that supply a repeated action, the one whose capped
 * stock feeds the fewest repeats will limit it in the long run; what that stock would lose before
 * the next check-in is bought now.
 */
public final class Запасание {
  private Запасание() {}

  /** Whether some exchange that supplies an action draws on a capped stock. */
  public static boolean применимо(МодельЦелей модель, Оператор повторяемый) {
    return модель.расписание.сПаузами()
        && модель.зависимости.поставщики(повторяемый).stream()
            .filter(модель.зависимости::обмен)
            .flatMap(обмен -> обмен.действие.цена().stream())
            .anyMatch(цена -> модель.задача.модель.потолок(цена.величина()) != null);
  }

  /** The order to place now, if there is one and it is affordable. */
  static @Nullable ХодЦели впрок(Предпросмотр просмотр, Положение до, int цель) {
    Симулятор мир = до.мир;
    double тактов = мир.доЗахода(1);
    if (!мир.открыто() || тактов > мир.доМомента(просмотр.предел)) {
      return null;
    }
    Оператор повторяемый = просмотр.оператор(цель);
    Зависимости зависимости = просмотр.модель.зависимости;
    double[] ячейки = мир.ячейки();
    double меньшеВсего = НИКОГДА;
    List<Шаг> заказ = List.of();
    for (Оператор обмен : зависимости.поставщики(повторяемый)) {
      for (int и = 0; и < обмен.конецЦены && зависимости.обмен(обмен); и++) {
        int сырьё = обмен.величины[и];
        double цена = обмен.суммы[и].значение(ячейки);
        double прирост = Math.floor(мир.остаток(сырьё) + мир.заТакт(сырьё) * тактов);
        double повторов =
            Math.min(прирост, мир.потолок(сырьё))
                / цена
                * повторовНаЕдиницу(обмен, повторяемый, ячейки);
        if (мир.потолок(сырьё) < НИКОГДА && повторов < меньшеВсего) {
          меньшеВсего = повторов;
          double пропадёт = Math.floor((ячейки[сырьё] + прирост - мир.потолок(сырьё)) / цена);
          double единиц = Math.min(пропадёт, обмен.поКарману(ячейки));
          заказ =
              единиц < обмен.кратность
                  ? List.of()
                  : List.of(
                      new Шаг.Заказать(обмен.действие, Арифметика.точно(обмен.безПотерь(единиц))));
        }
      }
    }
    return просмотр.повторить(до, цель, заказ);
  }

  private static double повторовНаЕдиницу(Оператор обмен, Оператор повторяемый, double[] ячейки) {
    double повторов = НИКОГДА;
    for (int и = 0; и < повторяемый.конецЦены; и++) {
      double выход = обмен.прирост(повторяемый.величины[и], ячейки);
      повторов =
          выход > 0 ? Math.min(повторов, выход / повторяемый.суммы[и].значение(ячейки)) : повторов;
    }
    return повторов;
  }
}
