package avt.cli;

import avt.report.kit.Слова;
import avt.report.kit.ТекстОшибок;
import java.util.List;

/** A wrong command line. Its key has a cause in the dictionary, and advice beside it. */
final class ОшибкаВызова extends RuntimeException {
  private final String ключ;
  private final List<Object> аргументы;

  ОшибкаВызова(String ключ, Object... аргументы) {
    super(ключ);
    this.ключ = ключ;
    this.аргументы = List.of(аргументы);
  }

  String текст(Слова слова) {
    return new ТекстОшибок(слова)
        .ошибка(
            слова.текст(ключ, аргументы.toArray()),
            слова.текст(ключ + ".advice", аргументы.toArray()));
  }
}
