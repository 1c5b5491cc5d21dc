package avt.tactics.moves;

import avt.search.orders.Пункт;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way to serve a goal.
 *
 * @param вариант chooses among rival suppliers, as in {@link Пункт}
 * @param маршрут the orders to place first; after them, or where one fails, the needs take over
 * @param пачка the units of a repeated action that are saved up for; never, for as many as fit
 * @param впрок the repeats ahead for which slow inputs are ordered
 */
public record Способ(
    int вариант, List<Намеченный> маршрут, double пачка, int впрок, Правило правило) {
  /** What else it does. */
  public enum Правило {
    ОБЫЧНО,
    /** Buys a repeated action's scarcest input before its stock overflows. */
    ЗАПАСАТЬ,
    /** Orders nothing while the needs lead to a dead end. */
    НАВЕРНЯКА
  }

  /** What the needs ask for, one order at a time. */
  public static final Способ ПО_НУЖДАМ = поВарианту(0);

  /** An order, and a time that it does not come before. With no order, it is only a wait. */
  public record Намеченный(double время, @Nullable Пункт заказ) {}

  public static Способ поВарианту(int вариант) {
    return new Способ(вариант, List.of(), 1, 1, Правило.ОБЫЧНО);
  }

  public static Способ поМаршруту(List<Намеченный> маршрут) {
    return new Способ(0, маршрут, 1, 1, Правило.ОБЫЧНО);
  }

  public static Способ пачками(double пачка) {
    return new Способ(0, List.of(), пачка, 1, Правило.ОБЫЧНО);
  }

  public static Способ сПоставкамиВпрок(int повторов) {
    return new Способ(0, List.of(), 1, повторов, Правило.ОБЫЧНО);
  }

  public static Способ поПравилу(Правило правило) {
    return new Способ(0, List.of(), 1, 1, правило);
  }
}
