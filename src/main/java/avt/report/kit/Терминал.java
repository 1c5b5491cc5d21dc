package avt.report.kit;

import avt.document.УправляющиеЗнаки;
import java.util.ArrayList;
import java.util.List;

/** What a terminal does with characters. */
public final class Терминал {
  private Терминал() {}

  /** The text on one line: tabs and line breaks become spaces, other controls their codes. */
  public static String обезвредить(String текст) {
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

  /** Breaks a text into lines of a width: after a comma, a space or a slash where it can. */
  static List<String> перенести(String текст, int ширина) {
    var строки = new ArrayList<String>();
    String остаток = текст;
    while (ширина(остаток) > ширина) {
      int конец = остаток.offsetByCodePoints(0, 1);
      while (конец < остаток.length()
          && ширина(остаток.substring(0, остаток.offsetByCodePoints(конец, 1))) <= ширина) {
        конец = остаток.offsetByCodePoints(конец, 1);
      }
      int запятая = остаток.lastIndexOf(", ", конец - 1);
      int место =
          запятая > 0
              ? запятая + 1
              : Math.max(остаток.lastIndexOf(' ', конец), остаток.lastIndexOf('/', конец - 1) + 1);
      место = место > 0 ? место : конец;
      строки.add(остаток.substring(0, место));
      остаток = остаток.substring(место).stripLeading();
    }
    строки.add(остаток);
    return строки;
  }
}
