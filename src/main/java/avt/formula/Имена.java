package avt.formula;

import avt.message.Место;
import avt.message.Отказ;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What a name may look like, and which names the language keeps for itself. */
public final class Имена {
  /** The functions that give a quantity's lifetime totals. */
  public static final List<String> ИТОГИ = List.of("produced", "gained", "spent");

  private static final Set<String> ЗАНЯТЫЕ =
      Set.of(
          "wait", "actions", "time", "count", "pending", "and", "or", "not", "floor", "ceil", "min",
          "max", "mod", "root", "if");

  /** Functions whose names a game may also use for its own things, as {@code exp} often is. */
  static final Set<String> УСТУПЧИВЫЕ =
      Set.of("ln", "log10", "exp", "sqrt", "pow", "clamp", "random");

  private Имена() {}

  /** Refuses a reserved name. */
  public static void проверитьСвободно(String имя, Место место) {
    if (ЗАНЯТЫЕ.contains(имя)) {
      throw new Отказ(место, "formula.reserved", имя);
    }
  }

  /** Refuses a name that is reserved, or that a formula could not spell. */
  public static void проверить(String имя, Место место) {
    if (имя.isEmpty() || !начинает(имя.codePointAt(0)) || конец(имя, 0) < имя.length()) {
      throw new Отказ(место, "formula.bad_name", Подсказка.цитата(имя));
    }
    проверитьСвободно(имя, место);
  }

  static boolean начинает(int знак) {
    return знак == '_' || Character.isLetter(знак);
  }

  /** Where the run of letters, digits, marks and underscores that starts at an offset ends. */
  static int конец(String текст, int от) {
    int до = от;
    while (до < текст.length()) {
      int знак = текст.codePointAt(до);
      if (!Character.isUnicodeIdentifierPart(знак) || Character.isIdentifierIgnorable(знак)) {
        break;
      }
      до += Character.charCount(знак);
    }
    return до;
  }

  /** The words and functions that a formula may use in any game. */
  public static List<String> встроенные() {
    return Stream.of(ЗАНЯТЫЕ, УСТУПЧИВЫЕ, ИТОГИ)
        .flatMap(Collection::stream)
        .filter(слово -> !слово.equals("wait"))
        .sorted()
        .toList();
  }
}
