package avt.search.exact;

import avt.formula.Дробь;
import avt.formula.Отрезок;
import avt.formula.Переменная;
import avt.rules.Действие;
import avt.rules.Сумма;
import avt.world.Мир;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The least that the next units of an action can cost of one quantity, in any plan from a world.
 */
final class Расценки {
  private static final int ПОШТУЧНО = 256;

  private final Уклад уклад;
  private final Мир мир;
  private final Действие действие;
  private final Сумма цена;

  /** What 0, 1, 2 and more units cost together. */
  private final List<Дробь> итоги = new ArrayList<>(List.of(Дробь.НОЛЬ));

  private final int поштучно;
  private @Nullable Дробь остальные;

  Расценки(Уклад уклад, Мир мир, Действие действие, Сумма цена) {
    this.уклад = уклад;
    this.мир = мир;
    this.действие = действие;
    this.цена = цена;
    поштучно = действие.поштучно() && !цена.формула().постоянна() ? ПОШТУЧНО : 0;
  }

  /** The most units that a supply pays for; null stands for no end, in both. */
  @Nullable Дробь единиц(@Nullable Дробь запас) {
    if (запас == null) {
      return null;
    }
    while (итоги.size() <= поштучно && !итоги.get(итоги.size() - 1).больше(запас)) {
      итоги.add(итоги.get(итоги.size() - 1).плюс(после(итоги.size() - 1, true)));
    }
    int единиц = итоги.size() - 1;
    while (итоги.get(единиц).больше(запас)) {
      единиц--;
    }
    if (единиц < поштучно) {
      return Дробь.из(единиц);
    }
    остальные = остальные == null ? после(поштучно, false) : остальные;
    return остальные.ноль()
        ? null
        : запас.минус(итоги.get(единиц)).делитьВниз(остальные).плюс(Дробь.из(единиц));
  }

  /** The least price of a unit after exactly, or at least, so many others. */
  private Дробь после(int единиц, boolean ровно) {
    Дробь низ =
        цена.формула().оценка(имя -> границы(имя, Дробь.из(единиц), ровно)).макс(Отрезок.ЛОЖЬ).от();
    return действие.поштучно() ? Objects.requireNonNull(низ).вверх() : Objects.requireNonNull(низ);
  }

  private Отрезок границы(Переменная имя, Дробь единиц, boolean ровно) {
    Дробь низ = мир.значение(имя);
    if (имя.equals(действие.счёт())) {
      return new Отрезок(низ.плюс(единиц), ровно ? низ.плюс(единиц) : null);
    }
    boolean величина = имя.вид() == Переменная.Вид.ВЕЛИЧИНА;
    if (имя.вид() == Переменная.Вид.ОЖИДАЕТСЯ || (величина && уклад.убывает.get(имя.номер()))) {
      return уклад.пределы.границы(имя);
    }
    for (Сумма сумма : действие.даёт()) {
      Дробь прибавка = уклад.повадка(сумма.формула()).отрезок().от();
      if (величина
          && сумма.величина() == имя.номер()
          && действие.задержка().isEmpty()
          && прибавка != null) {
        низ = низ.плюс(прибавка.макс(Дробь.НОЛЬ).вниз().умножить(единиц));
      }
    }
    Дробь верх = уклад.пределы.границы(имя).до();
    return new Отрезок(низ, верх == null ? null : верх.макс(низ));
  }
}
