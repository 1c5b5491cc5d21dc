package avt.message;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * An error or a reason before it is worded. The key's first part names its file among this
 * package's resources. An argument is text, another message, or a list of them.
 */
public record Сообщение(String ключ, List<Object> аргументы) {
  public Сообщение {
    аргументы = List.copyOf(аргументы);
  }

  public static Сообщение из(String ключ, Object... аргументы) {
    return new Сообщение(ключ, List.of(аргументы));
  }

  public String текст(Locale язык) {
    return Словарь.текст(this, язык);
  }

  /** The advice that the dictionary keeps under this key with {@code .advice} added, if any. */
  public Optional<Сообщение> совет() {
    var совет = new Сообщение(ключ + ".advice", аргументы);
    return Словарь.знает(совет.ключ) ? Optional.of(совет) : Optional.empty();
  }

  @Override
  public String toString() {
    return текст(Locale.ENGLISH);
  }
}
