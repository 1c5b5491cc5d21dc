package avt.report.kit;

import java.util.HexFormat;

/** What a terminal does with characters. */
final class Терминал {
  private Терминал() {}

  /** Whether a character could move the cursor, start an escape sequence or reorder the line. */
  static boolean управляющий(int знак) {
    return Character.isISOControl(знак)
        || (знак >= 0x2028 && знак <= 0x202E)
        || (знак >= 0x2066 && знак <= 0x2069);
  }

  /** The text on one line: tabs and line breaks become spaces, other controls their codes. */
  static String обезвредить(String текст) {
    var чистый = new StringBuilder(текст.length());
    for (int и = 0; и < текст.length(); и++) {
      char знак = текст.charAt(и);
      if (знак == '\t' || знак == '\n') {
        чистый.append(' ');
      } else if (управляющий(знак)) {
        чистый.append(код(знак));
      } else {
        чистый.append(знак);
      }
    }
    return чистый.toString();
  }

  static String код(int знак) {
    return "\\u" + HexFormat.of().withUpperCase().toHexDigits((char) знак);
  }

  /** The columns that a text takes: none for an accent, two for an ideograph or an emoji. */
  static int ширина(String текст) {
    int ширина = 0;
    for (int и = 0; и < текст.length(); ) {
      int знак = текст.codePointAt(и);
      и += Character.charCount(знак);
      int тип = Character.getType(знак);
      if (тип != Character.NON_SPACING_MARK && тип != Character.FORMAT) {
        ширина += широкий(знак) ? 2 : 1;
      }
    }
    return ширина;
  }

  private static boolean широкий(int знак) {
    return (знак >= 0x2E80 && знак <= 0xD7A3)
        || (знак >= 0xFF01 && знак <= 0xFF60)
        || (знак >= 0x1F300 && знак <= 0x3FFFF);
  }
}
