package avt.search.proof;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.message.Отказ;
import avt.model.Интервалы;
import avt.model.Округление;
import avt.model.Симулятор;
import avt.search.bounds.ШкалаЦены;
import avt.search.orders.ЗадачаПоиска;
import avt.search.Доска;
import avt.search.Находка;
import avt.world.Мир;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The best value that one pass knows (the incumbent), and so what a plan must do to be worth
 * having. A pass that plays an easier game may hold a value that no legal plan has.
 */
final class Рекорд {
  /** A cost must be below this. */
  double порог = НИКОГДА;

  /** The most steps in a plan. */
  int пределШагов;

  private final ЗадачаПоиска задача;
  private final ШкалаЦены шкала;
  private final Интервалы точка;

  /** Whether it seeks the same value in fewer steps, and not a better one. */
  private final boolean короче;

  private @Nullable Дробь значение;
  private УзелПоиска.@Nullable Ход найденный;

  Рекорд(ЗадачаПоиска задача, ШкалаЦены шкала, boolean короче, int пределШагов) {
    this.задача = задача;
    this.шкала = шкала;
    this.короче = короче;
    this.пределШагов = пределШагов;
    точка = new Интервалы(задача.модель);
  }

  @Nullable Дробь значение() {
    return значение;
  }

  /** Offers what it has found since the last time, and learns what others have. */
  void сверить(Доска доска) {
    if (найденный != null) {
      доска.предложить(найденный.шаги());
      найденный = null;
    }
    Находка лучшая = доска.лучшая().orElse(null);
    if (лучшая != null) {
      принять(лучшая.значение(), лучшая.план().длина());
    }
  }

  /** Takes a plan that has come to its end. */
  void учесть(Симулятор мир, УзелПоиска.Ход путь, double тактов, int шагов) {
    if (шагов <= пределШагов && (мир.точный() != null || примерно(мир) < порог)) {
      try {
        if (принять(точно(мир), шагов)) {
          найденный = new УзелПоиска.Ход(путь, тактов, null, 0);
        }
      } catch (Отказ нетЗначения) {
        // A plan whose value cannot be worked out is not legal.
      }
    }
  }

  private boolean принять(Дробь новое, int шагов) {
    boolean лучше = значение == null || задача.запрос.цельПоиска().лучше(новое, значение);
    if (лучше) {
      значение = новое;
      порог = шкала.порог(новое, короче);
    }
    if (короче && (лучше || (новое.equals(значение) && шагов <= пределШагов))) {
      пределШагов = Math.min(пределШагов, шагов - 1);
      return true;
    }
    return лучше;
  }

  private double примерно(Симулятор мир) {
    if (задача.наВремя) {
      return шкала.время.шагов(мир.время());
    }
    for (int ячейка : задача.цель.терм().ячейки) {
      double допуск = ячейка == задача.модель.величин ? 1e-14 * мир.время() : 0;
      точка.низ[ячейка] = мир.ячейки()[ячейка] - допуск;
      точка.верх[ячейка] = мир.ячейки()[ячейка] + допуск;
    }
    return -точка.наибольшее(задача.цель.терм());
  }

  private Дробь точно(Симулятор мир) {
    Мир точный = мир.точный();
    if (точный != null) {
      return задача.наВремя ? точный.время() : задача.цель.формула().значение(точный);
    }
    Дробь время = шкала.время.точноеВремя(Math.rint((мир.время() - задача.начало) / мир.такт()));
    List<Переменная> переменные = Arrays.asList(задача.модель.переменные);
    return задача.наВремя
        ? время
        : задача
            .цель
            .формула()
            .значение(
                имя ->
                    имя.equals(Переменная.ВРЕМЯ)
                        ? время
                        : Округление.дробь(мир.ячейки()[Math.max(0, переменные.indexOf(имя))]));
  }
}
