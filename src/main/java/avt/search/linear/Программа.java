package avt.search.linear;

import java.util.ArrayList;
import java.util.List;

/** A linear program under construction: maximise a form over variables that are never negative. */
final class Программа {
  /** Each of these must not exceed zero. */
  final List<Форма> строки = new ArrayList<>();

  /** Each variable's upper limit, rounded up. */
  final List<Double> пределы = new ArrayList<>();

  Форма цель = Форма.НОЛЬ;

  Форма переменная() {
    пределы.add(Double.POSITIVE_INFINITY);
    return Форма.переменная(пределы.size() - 1);
  }

  /** A new variable that exceeds none of some forms. */
  Форма под(List<Форма> формы) {
    Форма переменная = переменная();
    формы.forEach(форма -> неБольше(переменная, форма));
    return переменная;
  }

  void неБольше(Форма левая, Форма правая) {
    Форма строка = левая.минус(правая);
    if (строка.число.знак() <= 0 && строка.постоянна()) {
      return;
    }
    if (строка.число.знак() <= 0 && строка.номера.length == 1 && строка.множители[0].знак() > 0) {
      double предел = строка.число.обратныйЗнак().разделить(строка.множители[0]).примерно();
      пределы.set(строка.номера[0], Math.min(пределы.get(строка.номера[0]), предел * (1 + 1e-14)));
    } else {
      строки.add(строка);
    }
  }
}
