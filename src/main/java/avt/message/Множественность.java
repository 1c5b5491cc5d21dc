package avt.message;

import java.math.BigInteger;
import java.util.Locale;

/** The form that a noun takes after a number. English has two of them, and Russian three. */
public enum Множественность {
  ОДИН("one"),
  НЕСКОЛЬКО("few"),
  МНОГО("many");

  private static final BigInteger СТО = BigInteger.valueOf(100);
  private final String код;

  Множественность(String код) {
    this.код = код;
  }

  public static Множественность для(BigInteger число, Locale язык) {
    if (!язык.getLanguage().equals("ru")) {
      return число.equals(BigInteger.ONE) ? ОДИН : МНОГО;
    }
    int хвост = число.abs().mod(СТО).intValue();
    if (хвост / 10 == 1) {
      return МНОГО;
    }
    return switch (хвост % 10) {
      case 1 -> ОДИН;
      case 2, 3, 4 -> НЕСКОЛЬКО;
      default -> МНОГО;
    };
  }

  /** The last part of this form's key in the dictionary. */
  public String код() {
    return код;
  }
}
