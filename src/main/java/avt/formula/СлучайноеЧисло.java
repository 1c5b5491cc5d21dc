package avt.formula;

import avt.message.Место;
import java.util.List;

/** {@code random(low, high)}: a whole number if both ends are whole, and otherwise a fraction. */
final class СлучайноеЧисло {
  private static final Определение ОПРЕДЕЛЕНИЕ = определение();

  private СлучайноеЧисло() {}

  private static Определение определение() {
    var параметры = List.of("low", "high", "u");
    var тело =
        new ТекстФормулы.Строка(
            "if(floor(low) == low and floor(high) == high,"
                + " min(low, high) + floor(u * (max(high - low, low - high) + 1)),"
                + " low + u * (high - low))",
            Место.целиком("random"));
    return new Определение(
        "random",
        параметры,
        List.of(new Разбор(тело, Область.игры(List.of(), List.of()), параметры, 0).формула()),
        false);
  }

  /** {@code жребий} stands for a draw from 0 up to 1. */
  static Выражение вызов(List<Выражение> концы, Переменная жребий) {
    return new Выражение.Вызов(ОПРЕДЕЛЕНИЕ, List.of(концы.get(0), концы.get(1), жребий));
  }
}
