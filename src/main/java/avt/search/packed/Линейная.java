package avt.search.packed;

import avt.formula.Дробь;
import avt.formula.Переменная;
import java.util.LinkedHashMap;
import java.util.Map;

/** A constant plus multiples of variables. No multiple is zero. */
record Линейная(Дробь свободный, Map<Переменная, Дробь> члены) {
  static Линейная число(Дробь число) {
    return new Линейная(число, Map.of());
  }

  static Линейная из(Переменная переменная) {
    return new Линейная(Дробь.НОЛЬ, Map.of(переменная, Дробь.ОДИН));
  }

  boolean постоянна() {
    return члены.isEmpty();
  }

  Линейная плюс(Линейная другая) {
    var сумма = new LinkedHashMap<>(члены);
    другая.члены.forEach((переменная, вес) -> сумма.merge(переменная, вес, Дробь::плюс));
    сумма.values().removeIf(Дробь::ноль);
    return new Линейная(свободный.плюс(другая.свободный), сумма);
  }

  Линейная минус(Линейная другая) {
    return плюс(другая.умножить(Дробь.из(-1)));
  }

  Линейная умножить(Дробь множитель) {
    var итог = new LinkedHashMap<Переменная, Дробь>();
    if (!множитель.ноль()) {
      члены.forEach((переменная, вес) -> итог.put(переменная, вес.умножить(множитель)));
    }
    return new Линейная(свободный.умножить(множитель), итог);
  }
}
