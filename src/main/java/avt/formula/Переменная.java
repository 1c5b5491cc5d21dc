package avt.formula;

import org.jspecify.annotations.Nullable;

/**
 * Something in a world that a formula reads.
 *
 * @param номер the quantity's or the action's position in the game
 */
public record Переменная(Вид вид, int номер, String имя) implements Выражение {
  public static final Переменная ВРЕМЯ = new Переменная(Вид.ВРЕМЯ, 0, "time");

  /**
   * A quantity, {@code count(action)}, {@code pending(quantity)}, {@code time} or a mechanic's
   * value.
   */
  public enum Вид {
    ВЕЛИЧИНА,
    СЧЁТ,
    ОЖИДАЕТСЯ,
    ВРЕМЯ,
    ПОКАЗАТЕЛЬ
  }

  /** Whether it is the draw behind a call of {@code random}; its name tells such calls apart. */
  public boolean жребий() {
    return номер < 0;
  }

  @Override
  public Дробь значение(Окружение окружение, Дробь[] параметры) {
    return окружение.значение(this);
  }

  @Override
  public boolean equals(@Nullable Object объект) {
    return объект instanceof Переменная другая && вид == другая.вид && номер == другая.номер;
  }

  @Override
  public int hashCode() {
    return номер * 31 + вид.name().hashCode();
  }
}
