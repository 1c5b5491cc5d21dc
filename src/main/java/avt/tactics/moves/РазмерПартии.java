package avt.tactics.moves;

import static avt.model.Арифметика.НИКОГДА;

import avt.model.Арифметика;
import avt.model.Оператор;
import avt.search.orders.Проход;
import avt.search.orders.Пункт;
import java.util.HashMap;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Sizes the orders of one action for a goal. No lot is larger than it takes to end that goal. */
final class РазмерПартии {
  /** The most units in one move that are priced one by one. */
  private static final int ШТУК_ЗА_ХОД = 250;

  private static final double БЕЗ_ПРЕДЕЛА = 1e40;

  private final Предпросмотр просмотр;
  private final int цель;
  private final Оператор оператор;
  private final int вариант;

  РазмерПартии(Предпросмотр просмотр, int цель, Оператор оператор, int вариант) {
    this.просмотр = просмотр;
    this.цель = цель;
    this.оператор = оператор;
    this.вариант = вариант;
  }

  /** The smallest lot whose gains are not rounded, if the limit and the caps allow it. */
  double наименьшая(Положение где) {
    return оператор.наименьшая > 1 ? Math.min(оператор.наименьшая, наибольшая(где)) : 1;
  }

  /** The largest lot that waiting could pay for, under the limit and the present caps. */
  private double наибольшая(Положение где) {
    double[] ячейки = где.мир.ячейки();
    double единиц =
        Math.min(оператор.доЛимита(ячейки), оператор.поштучно ? ШТУК_ЗА_ХОД : БЕЗ_ПРЕДЕЛА);
    for (int и = 0; и < оператор.конецЦены; и++) {
      int что = оператор.величины[и];
      double влезет =
          Арифметика.вниз(
              Math.max(ячейки[что], где.мир.потолок(что)) / оператор.суммы[и].значение(ячейки));
      единиц = влезет < единиц ? влезет : единиц;
    }
    return единиц > 1 ? единиц : 1;
  }

  /** The move towards a lot: the lot itself, or what it needs first. */
  @Nullable ХодЦели ход(Положение до, double единиц, double горизонт) {
    return просмотр.сыграть(
        до,
        цель,
        горизонт,
        цель == 0 || единиц > 1 ? Проход.Остановка.ПЕРЕД_ОЖИДАНИЕМ : Проход.Остановка.ПОСЛЕ_ЗАКАЗА,
        () -> просмотр.исполнитель.выполнить(пункт(единиц)));
  }

  private Пункт пункт(double единиц) {
    return Пункт.партия(оператор, единиц).сВариантом(вариант);
  }

  /** All the steps to a lot; null if it is not placed whole by a time. */
  private @Nullable ХодЦели целиком(
      Положение до, double единиц, double горизонт, boolean сПоставками) {
    if (просмотр.модель.задача.модель.сСоветами()
        && !просмотр.нужды(до).поместится(оператор, единиц)) {
      return null;
    }
    ХодЦели ход =
        просмотр.сыграть(
            до,
            цель,
            горизонт,
            Проход.Остановка.НЕТ,
            () -> просмотр.разместить(пункт(единиц), сПоставками));
    return ход != null
            && ход.кончается(оператор)
            && (!оператор.поштучно || ход.после().счёт(оператор) >= до.счёт(оператор) + единиц)
        ? ход
        : null;
  }

  /** The largest batch, up to a size, that can be placed before the stage or the plan ends. */
  double пачка(Положение до, double неБольше) {
    double шаг = наименьшая(до);
    return Math.max(
        шаг,
        подобрать(
            шаг,
            Math.min(неБольше, наибольшая(до)),
            единиц -> целиком(до, единиц, просмотр.предел, true),
            любой -> true));
  }

  /** The largest lot, up to a size, that needs no wait and passes a test; null if there is none. */
  @Nullable ХодЦели сейчас(Положение до, double неБольше, Predicate<ХодЦели> можно) {
    double верх =
        Math.min(неБольше, Math.min(поКарману(до), оператор.поштучно ? ШТУК_ЗА_ХОД : НИКОГДА));
    var сыграно = new HashMap<Double, ХодЦели>();
    DoubleFunction<@Nullable ХодЦели> ход =
        единиц -> сыграно.computeIfAbsent(единиц, новое -> целиком(до, единиц, до.время(), false));
    return сыграно.get(подобрать(наименьшая(до), верх, ход, можно));
  }

  /** The units that the stocks pay for at the present price, with exchanges. */
  double поКарману(Положение где) {
    просмотр.встать(где, где.время(), Проход.Остановка.НЕТ);
    return оператор.разрешён(где.мир.ячейки(), 1)
        ? просмотр.исполнитель.поКарману(оператор, вариант, 0)
        : 0;
  }

  /** The largest multiple of a step that can be played, or else the first to end the goal. */
  private double подобрать(
      double шаг,
      double неБольше,
      DoubleFunction<@Nullable ХодЦели> игра,
      Predicate<ХодЦели> можно) {
    double годно = 0;
    double верх = Math.floor(неБольше / шаг);
    double проба = верх;
    double завершает = 0;
    while (проба > годно) {
      ХодЦели ход = игра.apply(проба * шаг);
      boolean вышло = ход != null && можно.test(ход);
      if (ход != null && вышло && !просмотр.обеспечена(ход.после(), цель)) {
        годно = проба;
      } else {
        верх = проба;
        завершает = вышло ? проба : 0;
      }
      проба =
          Math.floor(верх > 16 * годно + 16 ? Math.sqrt(верх * (годно + 1)) : годно / 2 + верх / 2);
      проба = проба < верх ? проба : 0;
    }
    return шаг * Math.max(годно, завершает);
  }
}
