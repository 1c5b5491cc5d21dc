package avt.document;

import avt.message.Отказ;
import java.util.Arrays;

/**
 * The text as the YAML parser is shown it. Tabs, unusual spaces, curly quotes and long dashes
 * become plain where they are punctuation, and stay as they are inside a value.
 */
final class Разметка {
  private static final int ПРЕДЕЛ_ДЛИНЫ = 5_000_000;

  private final Источник источник;
  private final String текст;
  private final int табуляция;
  private final int пределДлины;
  private final StringBuilder итог = new StringBuilder();

  /** The source offset of each code point of the result. */
  private int[] смещения;

  private int знаков;
  private int где;
  private int столбец;
  private int скобок;

  /** The column of the last key or dash: deeper lines continue its value. */
  private int хозяин = -1;

  private boolean вОтступе = true;
  private boolean послеКлюча;
  private boolean послеТекста;
  private boolean вБлоке;
  private int столбецСлова;
  private int перваяТабуляция = -1;
  private boolean ключиВКавычках;

  /** A tab in an indent moves on to a multiple of {@code табуляция} columns. */
  Разметка(Источник источник, int табуляция) {
    this.источник = источник;
    this.табуляция = табуляция;
    текст = источник.текст();
    пределДлины = Math.max(ПРЕДЕЛ_ДЛИНЫ, 2 * текст.length());
    смещения = new int[текст.length() + 1];
    while (где < текст.length()) {
      шаг();
    }
  }

  String текст() {
    return итог.toString();
  }

  /** The source offset for the parser's index, which counts code points. */
  int смещение(int индекс) {
    return индекс < знаков ? смещения[индекс] : текст.length();
  }

  /** The offset of the first tab in an indent, or -1. */
  int перваяТабуляция() {
    return перваяТабуляция;
  }

  /** Whether curly quotes stand around a key, and so are this file's punctuation throughout. */
  boolean ключиВКавычках() {
    return ключиВКавычках;
  }

  private void шаг() {
    char знак = знак(где);
    if (знак == '\n') {
      взять();
      вОтступе = true;
      послеКлюча = false;
    } else if (Типографика.невидимый(знак)) {
      где++;
    } else if (Типографика.пробел(знак)) {
      пробел();
    } else if (знак == '#' || (вБлоке && вОтступе && столбец > хозяин)) {
      взятьДо(конецСтроки());
    } else if (послеТекста && вОтступе && скобок == 0 && столбец > хозяин && хозяин >= 0) {
      вОтступе = false;
      послеКлюча = true;
      простойТекст();
    } else {
      вБлоке = false;
      послеТекста = false;
      лексема(знак);
    }
  }

  private void пробел() {
    boolean отступ = знак(где) == '\t' && вОтступе && скобок == 0;
    if (отступ && перваяТабуляция < 0) {
      перваяТабуляция = где;
    }
    do {
      вывести(' ');
    } while (отступ && столбец % табуляция != 0);
    где++;
  }

  private void лексема(char знак) {
    if (вОтступе && скобок == 0 && "-–—−".indexOf(знак) >= 0 && пусто(где + 1)) {
      хозяин = столбец;
      заменить('-');
      return;
    }
    вОтступе = false;
    if (знак == ':' && (скобок > 0 || пусто(где + 1))) {
      хозяин = столбецСлова;
      послеКлюча = true;
      взять();
      return;
    }
    столбецСлова = столбец;
    if (знак == '[' || знак == '{') {
      скобок++;
      взять();
    } else if (скобок > 0 && ",]}".indexOf(знак) >= 0) {
      скобок -= знак == ',' ? 0 : 1;
      взять();
    } else if (знак == '&' || знак == '*' || текст.startsWith("--- ", где)) {
      do {
        взять();
      } while (!пусто(где) && ",]}".indexOf(знак(где)) < 0);
    } else if (знак == '"' || знак == '\'') {
      вПрямыхКавычках(знак);
    } else if (скобок == 0 && (знак == '|' || знак == '>')) {
      вБлоке = true;
      простойТекст();
    } else if (!вФигурныхКавычках(знак)) {
      послеТекста = true;
      простойТекст();
    }
  }

  private void вПрямыхКавычках(char кавычка) {
    int до = где + 1;
    while (до < текст.length() && знак(до) != кавычка) {
      до += кавычка == '"' && знак(до) == '\\' ? 2 : 1;
    }
    взятьДо(Math.min(до + 1, текст.length()));
  }

  /** Curly quotes are punctuation only if they enclose the whole key or value. */
  private boolean вФигурныхКавычках(char кавычка) {
    String закрывающие = Типографика.закрывающие(кавычка);
    if (закрывающие.isEmpty()) {
      return false;
    }
    int до = где + 1;
    while (знак(до) != '\n' && знак(до) != кавычка && закрывающие.indexOf(знак(до)) < 0) {
      до++;
    }
    if (закрывающие.indexOf(знак(до)) < 0) {
      return false;
    }
    int после = заПробелами(до + 1);
    if ((скобок > 0 ? "\n#:,]}" : "\n#:").indexOf(знак(после)) < 0) {
      return false;
    }
    ключиВКавычках |= знак(после) == ':';
    заменить('\'');
    while (где < до) {
      if (знак(где) == '\'') {
        вывести('\'');
      }
      взять();
    }
    заменить('\'');
    return true;
  }

  private void простойТекст() {
    взять();
    while (true) {
      int слово = заПробелами(где);
      if (конецТекста(слово)) {
        return;
      }
      while (где < слово) {
        if (знак(где) == '\t') {
          заменить(' ');
        } else {
          взять();
        }
      }
      взять();
    }
  }

  private boolean конецТекста(int смещение) {
    char знак = знак(смещение);
    if (знак == ':') {
      return (послеКлюча && скобок == 0)
          ? " \t\n".indexOf(знак(смещение + 1)) >= 0
          : пусто(смещение + 1);
    }
    if (знак == '#') {
      return смещение > где && (" \t".indexOf(знак(смещение - 1)) >= 0 || пусто(смещение + 1));
    }
    return знак == '\n' || (скобок > 0 && ",[]{}".indexOf(знак) >= 0);
  }

  private int заПробелами(int от) {
    int до = от;
    while (Типографика.пробел(знак(до))) {
      до++;
    }
    return до;
  }

  private int конецСтроки() {
    int до = текст.indexOf('\n', где);
    return до < 0 ? текст.length() : до;
  }

  private boolean пусто(int смещение) {
    return знак(смещение) == '\n' || Типографика.пробел(знак(смещение));
  }

  private char знак(int смещение) {
    return смещение < текст.length() ? текст.charAt(смещение) : '\n';
  }

  private void взятьДо(int до) {
    while (где < до) {
      взять();
    }
  }

  private void взять() {
    int знак = текст.codePointAt(где);
    вывести(знак);
    где += Character.charCount(знак);
  }

  private void заменить(char знак) {
    вывести(знак);
    где++;
  }

  private void вывести(int знак) {
    if (знаков >= пределДлины) {
      throw new Отказ(источник.место(где), "document.tab");
    }
    if (знаков == смещения.length) {
      смещения = Arrays.copyOf(смещения, Math.min(пределДлины, 2 * знаков));
    }
    смещения[знаков++] = где;
    итог.appendCodePoint(знак);
    столбец = знак == '\n' ? 0 : столбец + 1;
  }
}
