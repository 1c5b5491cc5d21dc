package avt.document;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;

/** The characters that word processors put in place of plain ones. */
public final class Типографика {
  private static final String ОТКРЫВАЮЩИЕ = "“”„«‘’";
  private static final String КАВЫЧКИ = ОТКРЫВАЮЩИЕ + "»\"'";

  private static final int ПРЕДЕЛ_ЗНАЧКОВ = 30;

  private Типографика() {}

  /** A space of any width, or a tab. */
  public static boolean пробел(char знак) {
    return знак == '\t' || Character.getType(знак) == Character.SPACE_SEPARATOR;
  }

  /** A character of no width that text picks up when it is copied. */
  public static boolean невидимый(char знак) {
    return "\u200B\u2060\uFEFF\u00AD\u200E\u200F".indexOf(знак) >= 0;
  }

  /** The quotes that can close a curly one; none if the character opens nothing. */
  public static String закрывающие(char знак) {
    return switch (знак) {
      case '“', '”', '„' -> "”“\"";
      case '‘', '’' -> "’‘'";
      case '«' -> "»";
      default -> "";
    };
  }

  /** The text with composed letters, ordinary spaces and nothing invisible. */
  public static String просто(String текст) {
    var итог = new StringBuilder(текст.length());
    for (int и = 0; и < текст.length(); и++) {
      char знак = текст.charAt(и);
      if (!невидимый(знак)) {
        итог.append(пробел(знак) ? ' ' : знак);
      }
    }
    return составить(текст.contentEquals(итог) ? текст : итог.toString());
  }

  /**
   * Composes letters, unless one has more marks than any language puts on it: sorting those is
   * quadratic.
   */
  static String составить(String текст) {
    int подряд = 0;
    for (int и = 0; и < текст.length(); и = текст.offsetByCodePoints(и, 1)) {
      int вид = Character.getType(текст.codePointAt(и));
      подряд =
          (вид == Character.NON_SPACING_MARK || вид == Character.COMBINING_SPACING_MARK)
              ? подряд + 1
              : 0;
      if (подряд > ПРЕДЕЛ_ЗНАЧКОВ) {
        return текст;
      }
    }
    return Normalizer.normalize(текст, Normalizer.Form.NFC);
  }

  /** A flag's value, without the quotes that a shell did not take for its own. */
  public static String флаг(String текст) {
    return CharMatcher.anyOf(КАВЫЧКИ + " ").trimFrom(просто(текст));
  }
}
