package avt;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A user's text, by language code. */
public record Текст(Map<String, String> поЯзыкам) {
  public Текст {
    поЯзыкам = Map.copyOf(поЯзыкам);
  }

  /** The text in a language, else in English, else in Russian; empty if the file gave none. */
  public Optional<String> на(Locale язык) {
    return Stream.of(язык.getLanguage(), "en", "ru")
        .filter(поЯзыкам::containsKey)
        .findFirst()
        .map(поЯзыкам::get);
  }
}
