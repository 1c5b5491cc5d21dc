package avt.input;

import avt.document.Источник;
import avt.document.Типографика;
import avt.message.Отказ;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a plan typed by hand into plain JSON. Every value keeps its offset. */
final class РазметкаПлана {
  private static final Pattern РАЗРЯДЫ =
      Pattern.compile("[1-9][0-9]{0,2}(?:\\h[0-9]{3})++(?![0-9])|[0-9]++(?:_[0-9]++)++");
  private static final Pattern С_ЗАПЯТОЙ = Pattern.compile(":\\h*+[0-9.]++(,)[0-9]");

  private РазметкаПлана() {}

  static char[] выправить(Источник источник) {
    String текст = источник.текст();
    char[] знаки = текст.toCharArray();
    Matcher разряды = РАЗРЯДЫ.matcher(текст);
    Matcher запятая = С_ЗАПЯТОЙ.matcher(текст);
    int где = 0;
    while (где < знаки.length) {
      char знак = знаки[где];
      if (знак == '"' || !Типографика.закрывающие(знак).isEmpty()) {
        где = строка(знаки, где);
      } else if (Типографика.пробел(знак) || Типографика.невидимый(знак)) {
        знаки[где] = ' ';
      } else if (знак == ':' && запятая.region(где, знаки.length).lookingAt()) {
        throw new Отказ(источник.место(запятая.start(1)), "formula.decimal_comma");
      } else if (текст.startsWith("//", где)) {
        while (где + 1 < знаки.length && знаки[где + 1] != '\n') {
          где++;
        }
      } else if (Character.isDigit(знак)
          && где > 0
          && !Character.isDigit(знаки[где - 1])
          && знаки[где - 1] != '.'
          && разряды.region(где, знаки.length).lookingAt()) {
        String цифры = разряды.group().replaceAll("[^0-9]", "");
        Arrays.fill(знаки, где, разряды.end(), ' ');
        цифры.getChars(0, цифры.length(), знаки, где);
        где = разряды.end() - 1;
      }
      где++;
    }
    return знаки;
  }

  /** Straightens a string's quotes, and returns the offset of the closing one. */
  private static int строка(char[] знаки, int от) {
    String закрывающие = знаки[от] == '"' ? "\"" : Типографика.закрывающие(знаки[от]);
    int до = от + 1;
    while (до < знаки.length && закрывающие.indexOf(знаки[до]) < 0) {
      до += знаки[до] == '\\' ? 2 : 1;
    }
    if (до < знаки.length) {
      знаки[от] = '"';
      знаки[до] = '"';
    }
    return до;
  }
}
