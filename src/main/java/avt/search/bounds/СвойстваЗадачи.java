package avt.search.bounds;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Дробь;
import avt.formula.Отрезок;
import avt.model.Интервалы;
import avt.model.МодельИгры;
import avt.model.Монотонность;
import avt.model.Округление;
import avt.model.Оператор;
import avt.model.Приток;
import avt.model.Решётка;
import avt.search.orders.ЗадачаПоиска;
import avt.world.Достижимость;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What holds in every plan of a request without mechanics: ranges, and how each slot can move. */
public final class СвойстваЗадачи {
  public final ЗадачаПоиска задача;
  public final МодельИгры модель;
  public final Достижимость достижимость;
  public final Решётка решётка;
  public final Монотонность монотонность;
  public final ШкалаВремени шкала;

  /** The actions that are not proved impossible. */
  public final List<Оператор> действия;

  /** The length of every tick; null if it can change, or if the clock stands. */
  public final @Nullable Дробь такт;

  public final BitSet производится = new BitSet();
  public final BitSet тает = new BitSet();
  public final BitSet сПотолком = new BitSet();
  public final BitSet задаётся = new BitSet();
  public final BitSet занимается = new BitSet();
  public final BitSet доставляется = new BitSet();

  /** The slots that can ever fall. */
  public final BitSet убывает = new BitSet();

  /** The ranges of the slots in all worlds. Never to be changed. */
  final Интервалы пределы;

  /** A copy of them that may be changed, and is then put back. */
  final Интервалы черновик;

  public СвойстваЗадачи(ЗадачаПоиска задача, Достижимость достижимость) {
    this.задача = задача;
    this.достижимость = достижимость;
    модель = задача.модель;
    пределы = new Интервалы(модель);
    for (int и = 0; и < модель.переменные.length; и++) {
      Отрезок отрезок = достижимость.границы(модель.переменные[и]);
      пределы.низ[и] = отрезок.от() == null ? 0 : Округление.снизу(отрезок.от());
      пределы.верх[и] = отрезок.до() == null ? НИКОГДА : Округление.сверху(отрезок.до());
    }
    пределы.верх[модель.величин] = Math.max(задача.начало, задача.горизонт) * (1 + 1e-14);
    черновик = пределы();
    Дробь тактов = задача.запрос.игра().часы().тактовВПериоде().оценка(достижимость).единственное();
    такт = тактов != null && тактов.знак() > 0 ? Дробь.ОДИН.разделить(тактов) : null;
    решётка = new Решётка(модель, пределы, такт);
    монотонность = new Монотонность(модель, пределы, решётка);
    шкала = new ШкалаВремени(задача.запрос, такт);
    действия =
        задача.запрос.действия().stream()
            .filter(действие -> !достижимость.невозможно(действие))
            .map(модель::оператор)
            .toList();
    for (Приток приток : модель.притоки) {
      пределы.оценить(приток.скорость());
      производится.set(приток.величина(), пределы.бываетИстиной(приток.скорость()));
      тает.set(приток.величина(), пределы.от(приток.скорость()) < 0);
      сПотолком.set(приток.величина(), приток.потолок() != null);
    }
    действия.forEach(this::учесть);
    модель.начало().заказы().forEach(заказ -> учесть(модель.оператор(заказ.действие())));
    убывает.or(тает);
  }

  private void учесть(Оператор оператор) {
    for (int и = 0; и < оператор.величины.length; и++) {
      int величина = оператор.величины[и];
      if (и < оператор.конецЗатрат || и >= оператор.конецВыручки) {
        убывает.set(величина);
      }
      if (и >= оператор.конецВыручки) {
        задаётся.set(величина);
      } else if (и >= оператор.конецЦены) {
        занимается.set(величина, занимается.get(величина) || и < оператор.конецЗатрат);
        доставляется.set(величина, доставляется.get(величина) || !оператор.мгновенный());
      }
      if (оператор.ожидается(и) >= 0) {
        убывает.set(оператор.ожидается(и));
      }
    }
  }

  /** A copy of the ranges of the slots in all worlds. */
  public Интервалы пределы() {
    return new Интервалы(модель).стать(пределы);
  }

  /** Whether a quantity changes by nothing but the costs, uses and gains of orders. */
  public boolean толькоОтЗаказов(int величина) {
    return !производится.get(величина) && !задаётся.get(величина);
  }
}
