package avt.formula;

import avt.message.Отказ;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/** Cuts a formula into numbers, names and signs, one at a time. */
final class Лексемы {
  enum Вид {
    ЧИСЛО,
    ИМЯ,
    ЗНАК,
    КОНЕЦ
  }

  private static final List<String> ЗНАКИ =
      List.of("<=", ">=", "==", "!=", "**", "<", ">", "+", "-", "*", "/", "^", "(", ")", ",");

  private final ТекстФормулы запись;
  private final String текст;
  private Вид вид = Вид.КОНЕЦ;
  private Вид прежний = Вид.КОНЕЦ;
  private String слово = "";
  private int начало;
  private int конец;

  Лексемы(ТекстФормулы запись) {
    this.запись = запись;
    текст = прямыеЗнаки(запись.текст());
    дальше();
  }

  /** Typeset signs and spaces as plain ones, character for character. */
  private static String прямыеЗнаки(String текст) {
    char[] знаки = текст.toCharArray();
    for (int и = 0; и < знаки.length; и++) {
      знаки[и] =
          switch (знаки[и]) {
            case '−', '–', '—', '‐', '‑', '‒' -> '-';
            case '×', '⋅' -> '*';
            case '÷' -> '/';
            default -> Character.isSpaceChar(знаки[и]) ? ' ' : знаки[и];
          };
    }
    return new String(знаки);
  }

  Вид вид() {
    return вид;
  }

  String слово() {
    return слово;
  }

  int начало() {
    return начало;
  }

  boolean это(String ожидаемое) {
    return слово.equals(ожидаемое);
  }

  /** Moves past the current token if it is the given one. */
  boolean взять(String ожидаемое) {
    boolean совпало = это(ожидаемое);
    if (совпало) {
      дальше();
    }
    return совпало;
  }

  void дальше() {
    прежний = вид;
    начало = конец;
    while (Character.isWhitespace(знак(начало)) || Character.isSpaceChar(знак(начало))) {
      начало++;
    }
    if (начало == текст.length()) {
      вид = Вид.КОНЕЦ;
      конец = начало;
    } else if (цифра(начало) || (знак(начало) == '.' && цифра(начало + 1))) {
      вид = Вид.ЧИСЛО;
      конец = конецЧисла();
    } else if (Имена.начинает(текст.codePointAt(начало))) {
      вид = Вид.ИМЯ;
      конец = Имена.конец(текст, начало + Character.charCount(текст.codePointAt(начало)));
    } else {
      вид = Вид.ЗНАК;
      конец = конецЗнака();
    }
    слово =
        switch (знак(начало)) {
          case '≤' -> "<=";
          case '≥' -> ">=";
          case '≠' -> "!=";
          default -> текст.substring(начало, конец);
        };
  }

  /** The exact value of the current token, which is a number. */
  Дробь число() {
    int буква = Math.max(слово.indexOf('e'), слово.indexOf('E'));
    // The lengths come first: they keep the exponent within an int, and the conversion quick.
    if (слово.length() <= Операция.ПРЕДЕЛ_ЦИФР && (буква < 0 || слово.length() - буква < 10)) {
      var число = new BigDecimal(слово.replace("_", "").replace(" ", ""));
      if (Math.max(число.precision() - число.scale(), число.scale()) <= Операция.ПРЕДЕЛ_ЦИФР) {
        return Дробь.из(число);
      }
    }
    throw отказ(начало, "formula.too_large", Операция.ПРЕДЕЛ_ЦИФР);
  }

  /** Whether the current token is a comma straight after a digit and before another. */
  boolean запятаяВЧисле() {
    return это(",") && прежний == Вид.ЧИСЛО && цифра(начало - 1) && цифра(конец);
  }

  /** Whether the digits after the current token start with a needless 0, as in {@code 1,000}. */
  boolean дальшеНоль() {
    return знак(конец) == '0' && цифра(конец + 1);
  }

  boolean дальшеТриЦифры() {
    return цифрПодряд(конец) == 3;
  }

  boolean дальшеПробел() {
    return знак(конец) == ' ';
  }

  Отказ отказ(int смещение, String ключ, Object... аргументы) {
    return new Отказ(запись.место(смещение), ключ, аргументы);
  }

  private int конецЧисла() {
    int до = конецЦифр(начало);
    if (до > начало && до - начало <= 3 && знак(начало) != '0') {
      while (знак(до) == ' ' && цифрПодряд(до + 1) == 3) {
        до += 4;
      }
    }
    if (знак(до) == '.') {
      до = конецЦифр(до + 1);
      if (знак(до) == '.' && цифра(до + 1)) {
        throw отказ(до, "formula.two_points");
      }
    }
    if (знак(до) == 'e' || знак(до) == 'E') {
      int порядок = знак(до + 1) == '+' || знак(до + 1) == '-' ? до + 2 : до + 1;
      if (цифра(порядок)) {
        до = конецЦифр(порядок);
      }
    }
    int хвост = Имена.конец(текст, до);
    if (хвост > до) {
      throw отказ(до, "formula.suffix", Подсказка.цитата(текст.substring(начало, хвост)));
    }
    return до;
  }

  private int конецЦифр(int от) {
    int до = от;
    while (цифра(до) || (до > от && знак(до) == '_' && цифра(до + 1))) {
      до++;
    }
    return до;
  }

  private int цифрПодряд(int от) {
    int до = от;
    while (цифра(до)) {
      до++;
    }
    return до - от;
  }

  private int конецЗнака() {
    if ("≤≥≠".indexOf(знак(начало)) >= 0) {
      return начало + 1;
    }
    if (знак(начало) == '=' && знак(начало + 1) != '=') {
      throw отказ(начало, "formula.single_equals");
    }
    for (String знак : ЗНАКИ) {
      if (текст.startsWith(знак, начало)) {
        return начало + знак.length();
      }
    }
    int знак = текст.codePointAt(начало);
    String ключ =
        switch (знак) {
          case '&', '|', '!' -> "formula.logic_sign";
          case '%' -> "formula.percent";
          default -> "formula.bad_character";
        };
    throw отказ(начало, ключ, Character.toString(знак), String.format(Locale.ROOT, "U+%04X", знак));
  }

  private char знак(int смещение) {
    return смещение < текст.length() ? текст.charAt(смещение) : '\0';
  }

  private boolean цифра(int смещение) {
    return знак(смещение) >= '0' && знак(смещение) <= '9';
  }
}
