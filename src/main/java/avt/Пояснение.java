package avt;

import avt.message.Сообщение;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An error's cause, a piece of advice or a reason, ready to be worded in any language. */
public final class Пояснение {
  private final Сообщение сообщение;

  Пояснение(Сообщение сообщение) {
    this.сообщение = сообщение;
  }

  /** A stable name for this kind of message, such as {@code formula.division_by_zero}. */
  public String ключ() {
    return сообщение.ключ();
  }

  /** The wording in a language, or in English if there is none in it. */
  public String текст(Locale язык) {
    return сообщение.текст(язык);
  }

  @Override
  public boolean equals(@Nullable Object объект) {
    return объект instanceof Пояснение другое && сообщение.equals(другое.сообщение);
  }

  @Override
  public int hashCode() {
    return сообщение.hashCode();
  }

  @Override
  public String toString() {
    return сообщение.toString();
  }
}
