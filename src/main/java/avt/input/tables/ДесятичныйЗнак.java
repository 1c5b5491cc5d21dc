package avt.input.tables;

import avt.reading.Длительность;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A way to write numbers: one mark parts off the decimals, and the other may group thousands. */
enum ДесятичныйЗнак {
  ТОЧКА('.', ','),
  ЗАПЯТАЯ(',', '.');

  private static final int ПРЕДЕЛ_ДЛИНЫ = 400;
  private static final int ПРЕДЕЛ_НУЛЕЙ = 30;
  private static final Pattern ЦИФРЫ = Pattern.compile("[0-9]([0-9.,'’ _]*[0-9])?");
  private static final Pattern ЧАСЫ =
      Pattern.compile("([0-9]+):([0-5]?[0-9]):([0-5]?[0-9])(?:[.,]([0-9]+))?");

  private final char знак;
  private final Pattern запись;

  ДесятичныйЗнак(char знак, char тысячи) {
    this.знак = знак;
    запись =
        Pattern.compile(
            "(?<minus>[-−–])?\\+?(?:\\p{Sc} ?)?(?<digits>"
                + ("[1-9][0-9]{0,2}(?<gap>[ _'’" + тысячи + "])[0-9]{3}(?:\\k<gap>[0-9]{3})*")
                + ("(?:[" + знак + "][0-9]+)?")
                + ("|(?:[0-9]+|[0-9]*[" + знак + "][0-9]+)(?:[eE][-+]?[0-9]{1,4})?")
                + ")(?: ?(?:(?<percent>%)|\\p{Sc}))?");
  }

  /**
   * A number or a real time in the form of {@link ТаблицаДанных.Ячейка}; nothing for other text.
   */
  Optional<String> прочитать(String текст) {
    return текст.length() > ПРЕДЕЛ_ДЛИНЫ
        ? Optional.empty()
        : число(текст).or(() -> секунды(текст).map(секунд -> записать(секунд) + "s"));
  }

  Optional<String> число(String текст) {
    Matcher части = запись.matcher(текст);
    if (текст.length() > ПРЕДЕЛ_ДЛИНЫ || !части.matches()) {
      return Optional.empty();
    }
    String цифры = части.group("digits");
    if (части.group("gap") != null) {
      цифры = цифры.replace(части.group("gap"), "");
    }
    var число =
        new BigDecimal((части.group("minus") == null ? "" : "-") + цифры.replace(знак, '.'));
    return Optional.of(записать(части.group("percent") == null ? число : число.movePointLeft(2)));
  }

  private Optional<BigDecimal> секунды(String текст) {
    String сТочками =
        ЧАСЫ.matcher(текст).matches()
            ? ЧАСЫ.matcher(текст).replaceFirst("$1h$2m$3.$4\\0s")
            : ЦИФРЫ.matcher(текст).replaceAll(цифры -> число(цифры.group()).orElse("?"));
    return Длительность.вСекундах(сТочками)
        .map(
            время -> new BigDecimal(время.числитель()).divide(new BigDecimal(время.знаменатель())));
  }

  /** One spelling for each value, as a formula reads it. */
  static String записать(BigDecimal число) {
    BigDecimal краткое = число.stripTrailingZeros();
    return Math.abs(краткое.scale()) > ПРЕДЕЛ_НУЛЕЙ
        ? краткое.toString().replace("E+", "e").replace('E', 'e')
        : краткое.toPlainString();
  }
}
