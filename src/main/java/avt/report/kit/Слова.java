package avt.report.kit;

import avt.message.ВнешниеСообщения;
import avt.message.Множественность;
import avt.message.Сообщение;
import avt.Вердикт;
import avt.Мерило;
import avt.Пояснение;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Pattern;

/** The dictionary and the number formats of one language. */
public final class Слова {
  private static final int ЦИФР_БЕЗ_СОКРАЩЕНИЯ = 15;
  private static final int ЦИФР_В_ШИРОКОЙ_ТАБЛИЦЕ = 9;
  private static final MathContext КРАТКО = new MathContext(4);
  private static final Pattern ДЛИННОЕ_ЧИСЛО =
      Pattern.compile("(?<![\\w.])\\d{25,}+(?!\\w|\\.\\d)");
  private final Locale язык;

  public Слова(Locale язык) {
    this.язык = язык;
  }

  public Locale язык() {
    return язык;
  }

  /** The wording under a key, with the arguments in their places. */
  public String текст(String ключ, Object... аргументы) {
    return Сообщение.из(ключ, аргументы).текст(язык);
  }

  /** Lines that are safe for a terminal, whatever the user's text in them holds. */
  public String строки(String... строки) {
    var лист = new Лист();
    for (String строка : строки) {
      лист.строка(строка);
    }
    return лист.toString();
  }

  /** The operating system's reason for a failure, in this language if it is a common one. */
  public String причинаСбоя(String причина) {
    return ВнешниеСообщения.системы(причина).текст(язык);
  }

  /** The engine's explanation, with its huge numbers shortened. */
  public String пояснение(Пояснение пояснение) {
    return ДЛИННОЕ_ЧИСЛО
        .matcher(пояснение.текст(язык))
        .replaceAll(цифры -> число(new BigDecimal(цифры.group())));
  }

  /**
   * A number with its noun in the right form: "1 step", "2 steps". The noun is a name under {@code
   * report.count}, or a whole key such as {@code sweep.count.point}. Its forms are the keys that
   * add {@code .one}, {@code .many} and, in Russian, {@code .few}.
   */
  public String счёт(String предмет, long сколько) {
    return счёт(предмет, BigInteger.valueOf(сколько));
  }

  public String счёт(String предмет, BigInteger сколько) {
    return счёт(предмет, сколько, сколько);
  }

  /** The same for a range: "14-15 ticks". */
  public String счёт(String предмет, BigInteger от, BigInteger до) {
    String ключ = предмет.contains(".") ? предмет : "report.count." + предмет;
    return текст(ключ + "." + Множественность.для(до, язык).код(), размах(от, до));
  }

  public String размах(BigInteger от, BigInteger до) {
    return от.equals(до) ? число(от) : число(от) + "-" + число(до);
  }

  public String число(BigInteger число) {
    return число(new BigDecimal(число));
  }

  /** To three places; a small number keeps three digits, and a huge one gets an exponent. */
  public String число(BigDecimal число) {
    return число(число, ЦИФР_БЕЗ_СОКРАЩЕНИЯ);
  }

  private static String число(BigDecimal число, int цифрБезСокращения) {
    int целыхЦифр = число.precision() - число.scale();
    if (число.signum() != 0 && целыхЦифр > цифрБезСокращения) {
      var краткое = число.round(КРАТКО);
      int порядок = краткое.precision() - краткое.scale() - 1;
      return краткое.scaleByPowerOfTen(-порядок).stripTrailingZeros().toPlainString()
          + "e"
          + порядок;
    }
    return число
        .setScale(Math.max(3, 3 - целыхЦифр), RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  /** For a wide table: the exponent comes from a thousand million up. */
  public String кратко(BigDecimal число) {
    return число(число, ЦИФР_В_ШИРОКОЙ_ТАБЛИЦЕ);
  }

  /** A time in periods, to fixed places so that a column lines up, unless it is huge. */
  public String периоды(BigDecimal время, int знаков) {
    return время.precision() - время.scale() > ЦИФР_БЕЗ_СОКРАЩЕНИЯ
        ? число(время)
        : время.setScale(знаков, RoundingMode.HALF_UP).toPlainString();
  }

  public String вердикт(Вердикт вердикт) {
    return текст("report.verdict." + код(вердикт));
  }

  /** A criterion as a study writes it, such as {@code max gold}. */
  public static String код(Мерило мерило) {
    return (мерило.максимум() ? "max " : "min ") + мерило.текст();
  }

  /** A verdict's name in JSON and in the dictionary. */
  public static String код(Вердикт вердикт) {
    return switch (вердикт) {
      case ВЕРНА -> "right";
      case НЕВЕРНА -> "wrong";
      case НИЧЬЯ -> "tie";
      case НЕ_ВАЖНА -> "moot";
    };
  }
}
