package avt.message;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Turns the English of the parsers and of the operating system into messages of the dictionary. */
public final class ВнешниеСообщения {
  private static final String НАЧАЛО = "document.problem.";

  /** The first pattern that is found wins, and its groups become the arguments. */
  private static final List<Образец> РАЗБОР =
      List.of(
          new Образец("^expected ',' or '(.)'", "separator"),
          new Образец("^expected the node content", "value"),
          new Образец("^expected (?:<block end>|'<document start>')", "extra"),
          new Образец("that cannot start any token", "character"),
          new Образец("unknown escape character|^Unrecognized character escape", "escape"),
          new Образец("^sequence entries are not allowed", "item"),
          new Образец("^Unrecognized token '([^']*)'", "word"),
          new Образец("^Unexpected close marker", "bracket"),
          new Образец("was expecting comma", "comma"),
          new Образец("was expecting a colon", "colon"),
          new Образец("was expecting double-quote", "key"),
          new Образец("expected a (?:valid )?value", "value"));

  private static final List<Образец> СИСТЕМА =
      List.of(
          new Образец("No space left on device|Disk quota exceeded", "no_space"),
          new Образец("Read-only file system", "read_only"),
          new Образец("File name too long", "long_name"),
          new Образец("Not a directory", "not_a_folder"),
          new Образец("Too many levels of symbolic links", "link_loop"));

  private ВнешниеСообщения() {}

  /** What the YAML or JSON parser found. An unknown complaint is quoted as it is. */
  public static Сообщение разбора(String жалоба) {
    return найти(РАЗБОР, жалоба).orElseGet(() -> Сообщение.из(НАЧАЛО + "other", жалоба));
  }

  /** Why a file could not be read or written. An unknown reason is quoted as it is. */
  public static Сообщение системы(String причина) {
    return найти(СИСТЕМА, причина).orElseGet(() -> Сообщение.из(НАЧАЛО + "system", причина));
  }

  private static Optional<Сообщение> найти(List<Образец> образцы, String текст) {
    for (var образец : образцы) {
      var находка = Pattern.compile(образец.шаблон()).matcher(текст);
      if (находка.find()) {
        String ключ = НАЧАЛО + образец.ключ();
        return Optional.of(
            находка.groupCount() == 0 ? Сообщение.из(ключ) : Сообщение.из(ключ, находка.group(1)));
      }
    }
    return Optional.empty();
  }

  private record Образец(String шаблон, String ключ) {}
}
