package avt.formula;

import avt.message.Сообщение;
import java.util.Arrays;
import java.util.Collection;
import java.util.Optional;

/**
 * Letters of different scripts that look the same, such as the Latin and the Cyrillic {@code c}.
 */
public final class Омоглифы {
  private static final String ИНЫЕ = "аеорсухіАВЕКМНОРСТХІοΑΒΕΚΜΝΟΡΤΧμ";
  private static final String ЛАТИНСКИЕ = "aeopcyxiABEKMHOPCTXIoABEKMNOPTXµ";

  private Омоглифы() {}

  /** A text that is equal for names that look the same. */
  public static String облик(String имя) {
    var итог = new StringBuilder(имя);
    for (int и = 0; и < имя.length(); и++) {
      int номер = ИНЫЕ.indexOf(имя.charAt(и));
      if (номер >= 0) {
        итог.setCharAt(и, ЛАТИНСКИЕ.charAt(номер));
      }
    }
    return итог.toString();
  }

  /** Points out the first letter in which a name differs from a known one that looks the same. */
  static Optional<Сообщение> совет(String имя, Collection<String> известные) {
    String облик = облик(имя);
    for (String известное : известные) {
      if (известное.length() == имя.length()
          && !известное.equals(имя)
          && облик(известное).equals(облик)) {
        int где = Arrays.mismatch(имя.toCharArray(), известное.toCharArray());
        return Optional.of(
            Сообщение.из(
                "formula.lookalike",
                известное,
                где + 1,
                буква(имя.charAt(где)),
                буква(известное.charAt(где))));
      }
    }
    return Optional.empty();
  }

  private static Сообщение буква(char знак) {
    String ключ =
        switch (Character.UnicodeScript.of(знак)) {
          case CYRILLIC -> "formula.letter.cyrillic";
          case GREEK -> "formula.letter.greek";
          default -> "formula.letter.latin";
        };
    return Сообщение.из(ключ, String.valueOf(знак));
  }
}
