package avt.mechanics.events;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.message.Место;
import avt.model.Арифметика;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An entry of {@code modifiers}, in one place.
 *
 * @param условие its instances count only while this holds
 */
record Модификатор(Адрес адрес, Место где, List<Вклад> вклады, Optional<Формула> условие) {
  /** How the amounts of one type make its total. */
  enum Вид {
    СЛАГАЕМОЕ,
    МНОЖИТЕЛЬ,
    КЛЮЧ;

    Дробь итог(Дробь сумма) {
      return switch (this) {
        case СЛАГАЕМОЕ -> сумма;
        case МНОЖИТЕЛЬ -> сумма.плюс(Дробь.ОДИН);
        case КЛЮЧ -> Дробь.из(сумма.знак() > 0);
      };
    }

    double итог(double сумма) {
      return switch (this) {
        case СЛАГАЕМОЕ -> сумма;
        case МНОЖИТЕЛЬ -> сумма + 1;
        case КЛЮЧ -> Арифметика.меньше(0, сумма);
      };
    }
  }

  /** What it adds to one total. The amount is read when the modifier is applied. */
  record Вклад(Переменная итог, Формула сколько) {}

  Модификатор {
    вклады = List.copyOf(вклады);
  }

  /** An instance's amounts, by the name of the total. */
  Map<String, Дробь> поИтогам(List<Дробь> суммы) {
    var поИтогам = new LinkedHashMap<String, Дробь>();
    вклады.forEach(вклад -> поИтогам.put(вклад.итог().имя(), суммы.get(поИтогам.size())));
    return поИтогам;
  }
}
