package avt.web;

import avt.report.kit.Слова;

/** A request that is refused: its HTTP status, and the key of the reason. */
final class ОтказСервера extends RuntimeException {
  final int статус;
  private final String ключ;
  private final Object[] аргументы;

  ОтказСервера(int статус, String ключ, Object... аргументы) {
    super(ключ);
    this.статус = статус;
    this.ключ = ключ;
    this.аргументы = аргументы.clone();
  }

  String текст(Слова слова) {
    return слова.текст(ключ, аргументы);
  }
}
