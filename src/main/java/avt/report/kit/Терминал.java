package avt.report.kit;

import avt.document.УправляющиеЗнаки;

/** What a terminal does with characters. */
final class Терминал {
  private Терминал() {}

  /** The text on one line: tabs and line breaks become spaces, other controls their codes. */
  static String обезвредить(String текст) {
    return УправляющиеЗнаки.показать(текст).replace('\t', ' ').replace('\n', ' ');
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
