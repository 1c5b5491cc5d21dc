package avt.formula;

import avt.message.Сообщение;

/** A formula has no value here. {@link Формула} adds the place and the game time. */
final class ОшибкаСчёта extends RuntimeException {
  final Сообщение причина;

  ОшибкаСчёта(String ключ, Object... аргументы) {
    super(ключ, null, false, false);
    причина = Сообщение.из(ключ, аргументы);
  }
}
