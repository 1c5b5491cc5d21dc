package avt.document;

import java.util.HexFormat;

/** Characters that could move the cursor, start an escape sequence or reorder a line. */
public final class УправляющиеЗнаки {
  private УправляющиеЗнаки() {}

  /** The text with each of them as its code, apart from tabs and line feeds. */
  public static String показать(String текст) {
    var чистый = new StringBuilder(текст.length());
    for (int и = 0; и < текст.length(); и++) {
      char знак = текст.charAt(и);
      if (управляющий(знак) && знак != '\t' && знак != '\n') {
        чистый.append(код(знак));
      } else {
        чистый.append(знак);
      }
    }
    return чистый.toString();
  }

  static boolean управляющий(int знак) {
    return Character.isISOControl(знак)
        || (знак >= 0x2028 && знак <= 0x202E)
        || (знак >= 0x2066 && знак <= 0x2069);
  }

  static String код(int знак) {
    return "\\u" + HexFormat.of().withUpperCase().toHexDigits((char) знак);
  }
}
