package avt.search.linear;

import avt.formula.Дробь;
import avt.model.Интервалы;
import avt.model.МодельИгры;
import avt.model.Округление;
import avt.model.Оператор;
import avt.model.Приток;
import avt.model.Терм;
import avt.search.bounds.СвойстваЗадачи;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The slots that a linear model follows, and what is known of each. */
final class Переменные {
  final СвойстваЗадачи свойства;
  final МодельИгры модель;
  final List<Оператор> действия;
  final Интервалы пределы;

  /** The slots that an action spends, or that the target or a condition depends on. */
  final BitSet нужные = new BitSet();

  final BitSet тратятся = new BitSet();

  /** Those that an order can add to, return to or assign. */
  final BitSet пополняются = new BitSet();

  /** Those that a rate, a cap or a condition reads. */
  final BitSet читаются = new BitSet();

  final List<Приток> притоки;

  Переменные(СвойстваЗадачи свойства, List<Оператор> действия) {
    this.свойства = свойства;
    this.действия = действия;
    модель = свойства.модель;
    пределы = свойства.пределы();
    for (Оператор оператор : действия) {
      for (int и = 0; и < оператор.величины.length; и++) {
        тратятся.set(
            оператор.величины[и], тратятся.get(оператор.величины[и]) || и < оператор.конецЗатрат);
        пополняются.set(
            оператор.величины[и], пополняются.get(оператор.величины[и]) || и >= оператор.конецЦены);
      }
      отметить(оператор.требует, читаются);
    }
    пополняются.or(свойства.доставляется);
    Arrays.stream(свойства.задача.вехи).forEach(веха -> отметить(веха.терм(), читаются));
    отметить(свойства.задача.цель.терм(), нужные);
    нужные.or(тратятся);
    for (int было = -1; было != нужные.cardinality(); нужные.or(читаются)) {
      было = нужные.cardinality();
      for (Приток приток : модель.притоки) {
        if (нужные.get(приток.величина())) {
          отметить(приток.скорость(), читаются);
          отметить(приток.потолок(), читаются);
        }
      }
    }
    притоки =
        Arrays.stream(модель.притоки).filter(приток -> нужные.get(приток.величина())).toList();
  }

  private static void отметить(@Nullable Терм терм, BitSet ячейки) {
    if (терм != null) {
      Arrays.stream(терм.ячейки).forEach(ячейки::set);
    }
  }

  /** Whether an action has a condition that may be false. */
  boolean сУсловием(Оператор оператор) {
    return оператор.требует != null
        && пределы.оценить(оператор.требует).бываетЛожью(оператор.требует);
  }

  /** Whether a form of the slots never falls as a plan goes on. It must have no negative factor. */
  boolean неУбывает(Форма форма) {
    return Arrays.stream(форма.номера).noneMatch(свойства.убывает::get);
  }

  /** The least value of such a form. */
  Дробь наименьшее(Форма форма) {
    return форма.подставить(ячейка -> Форма.из(Округление.дробь(пределы.низ[ячейка]))).число;
  }

  /** An end of a term's range: the upper, or with a sign of -1 the lower. Null if it has none. */
  static @Nullable Дробь край(Интервалы рамка, Терм терм, int знак) {
    double край = знак > 0 ? рамка.оценить(терм).до(терм) : рамка.наименьшее(терм);
    return терм.точное() != null || !Double.isFinite(край) ? терм.точное() : Округление.дробь(край);
  }

  /** The most units of an action that can be ordered; null if no limit is known. */
  @Nullable Дробь предел(Оператор оператор) {
    Дробь всего = свойства.достижимость.границы(оператор.действие.счёт()).до();
    return всего == null
        ? null
        : всего.вниз().минус(модель.начало().счёт(оператор.действие)).макс(Дробь.НОЛЬ);
  }

  /** The longest that a tick can be; null if no limit is known. */
  @Nullable Дробь наибольшийТакт() {
    Дробь тактов = край(пределы, модель.тактовВПериоде, -1);
    return тактов == null || тактов.знак() <= 0 ? null : Дробь.ОДИН.разделить(тактов);
  }
}
