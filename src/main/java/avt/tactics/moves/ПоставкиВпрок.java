package avt.tactics.moves;

import static avt.model.Арифметика.НИКОГДА;

import avt.model.Арифметика;
import avt.model.Оператор;
import avt.search.orders.Проход;
import avt.study.Цель;
import avt.world.Шаг;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Orders slow inputs for later units of an action, while its goal has only to wait. */
record ПоставкиВпрок(Предпросмотр просмотр, int цель, Способ способ) {
  /**
   * Such an order, if one can be placed before the goal's next move and leaves that on time.
   *
   * @param ближайший gives the goal's next move from a position, if it comes by a time
   */
  @Nullable ХодЦели перед(
      ХодЦели ход, Положение до, BiFunction<Положение, Double, @Nullable ХодЦели> ближайший) {
    if (способ.впрок() < 2 || ход.шаги().get(0) instanceof Шаг.Заказать) {
      return null;
    }
    double время = ход.после().время();
    for (var нужно : нужные(до).entrySet()) {
      double единиц =
          Math.min(
              нужно.getValue(), Math.min(способ.впрок(), нужно.getKey().доЛимита(до.мир.ячейки())));
      ХодЦели поставка =
          просмотр.сыграть(
              до,
              цель,
              время,
              Проход.Остановка.ПОСЛЕ_ЗАКАЗА,
              () ->
                  просмотр.исполнитель.снабдить(
                      нужды -> нужды.дляЦены(нужно.getKey(), единиц), способ.вариант()));
      if (поставка != null
          && поставка.сЗаказом()
          && поставка.после().время() < время
          && ближайший.apply(поставка.после(), время) != null) {
        return поставка;
      }
    }
    return null;
  }

  /** The goal's own action, or the first supplier of each thing that it lacks, with the units. */
  private Map<Оператор, Double> нужные(Положение где) {
    if (!(просмотр.цели.get(цель) instanceof Цель.Накопить накопить)) {
      return Map.of(просмотр.оператор(цель), просмотр.повтор(цель) ? НИКОГДА : 1);
    }
    var нужные = new LinkedHashMap<Оператор, Double>();
    double[] ячейки = где.мир.ячейки();
    for (Цель.Порог порог : накопить.пороги()) {
      int что = порог.величина();
      double нехватка = порог.неМеньше().примерно() - просмотр.нужды(где).будет(что);
      просмотр.модель.зависимости.поставщики(что).stream()
          .filter(он -> нехватка > 0 && он.прирост(что, ячейки) > 0)
          .findFirst()
          .ifPresent(он -> нужные.put(он, Арифметика.вверх(нехватка / он.прирост(что, ячейки))));
    }
    return нужные;
  }
}
