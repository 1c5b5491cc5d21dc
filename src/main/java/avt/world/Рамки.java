package avt.world;

import avt.formula.Границы;
import avt.formula.Дробь;
import avt.formula.Отрезок;
import avt.formula.Переменная;
import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Ranges for the variables that mechanics move within a stretch, and the first tick at which one
 * may be outside its range. Searches over ticks take those ranges as their bounds up to then.
 */
final class Рамки {
  private static final int ПРЕДЕЛ_БИТ = 256;

  private final Map<Переменная, Отрезок> рамки;
  private final Supplier<Optional<Дробь>> выход;

  Рамки(Map<Переменная, Отрезок> рамки, List<Механика.Движение> движения) {
    this(рамки, движения, null);
  }

  /** For ticks up to a limit. */
  Рамки(Map<Переменная, Отрезок> рамки, List<Механика.Движение> движения, @Nullable Дробь предел) {
    this.рамки = рамки;
    выход =
        Suppliers.memoize(
            () ->
                движения.stream()
                    .map(движение -> движение.покаВнутри(рамки, предел))
                    .filter(Objects::nonNull)
                    .min(Comparator.naturalOrder()));
  }

  /** The widest ranges around the present values within which something is still ruled out. */
  static Map<Переменная, Отрезок> широкие(
      Мир мир, List<Переменная> ведомые, Predicate<Границы> возможно) {
    Map<Переменная, Отрезок> годные = вокруг(мир, ведомые, Дробь.НОЛЬ);
    for (Дробь радиус = Дробь.ОДИН;
        радиус.длина() < ПРЕДЕЛ_БИТ;
        радиус = радиус.умножить(Дробь.ДВА)) {
      Map<Переменная, Отрезок> шире = вокруг(мир, ведомые, радиус);
      if (возможно.test(
          переменная -> шире.getOrDefault(переменная, Отрезок.точка(мир.значение(переменная))))) {
        break;
      }
      годные = шире;
    }
    return годные;
  }

  static Map<Переменная, Отрезок> вокруг(Мир мир, List<Переменная> переменные, Дробь радиус) {
    return Maps.toMap(
        переменные,
        переменная ->
            new Отрезок(
                мир.значение(переменная).минус(радиус).макс(Дробь.НОЛЬ),
                мир.значение(переменная).плюс(радиус)));
  }

  @Nullable Дробь выход() {
    return выход.get().orElse(null);
  }

  /** A variable's range over the ticks up to one, or over all. */
  Отрезок границы(Переменная переменная, @Nullable Дробь до) {
    Дробь первый = выход();
    return первый == null || (до != null && до.меньше(первый))
        ? Objects.requireNonNull(рамки.get(переменная))
        : new Отрезок(Дробь.НОЛЬ, null);
  }
}
