package avt.reading;

import avt.document.Типографика;
import avt.formula.Дробь;
import avt.formula.Область;
import avt.formula.Подсказка;
import avt.formula.ТекстФормулы;
import avt.message.Место;
import avt.message.Отказ;
import avt.message.Ошибка;
import avt.rules.Часы;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads lengths of time: periods ({@code 8}, {@code 0.5}) or real time ({@code 2d}, {@code 1h30m}).
 */
public final class Длительность {
  private static final Pattern ЧАСТЬ =
      Pattern.compile(
          "\\h*+((?:[1-9][0-9]{0,2}(?: [0-9]{3}){1,30}|[0-9]{1,100}(?:_[0-9]{1,100}){0,30})(?:\\.[0-9]{1,100})?|\\.[0-9]{1,100})"
              + "\\h*+(\\p{L}++)(?:\\.(?![0-9]))?\\h*+");
  private static final Pattern ЗАПЯТАЯ = Pattern.compile("[0-9],[0-9]");

  /** Each unit's spellings, from weeks down to milliseconds. */
  private static final List<Pattern> ЕДИНИЦЫ =
      Stream.of(
              "w|weeks?|н|нед|недел[яиь]",
              "d|days?|д|дн|день|дня|дней|сут|сутки|суток",
              "h|hrs?|hours?|ч|час|часа|часов",
              "m|mins?|minutes?|м|мин|минут[аы]?",
              "s|secs?|seconds?|с|сек|секунд[аы]?",
              "ms|мс")
          .map(Pattern::compile)
          .toList();

  private static final long[] МИЛЛИСЕКУНД = {604_800_000, 86_400_000, 3_600_000, 60_000, 1000, 1};

  private Длительность() {}

  /** A time in periods, 0 or more; throws {@link Отказ} at the given place otherwise. */
  public static Дробь вПериодах(String текст, Часы часы, Место место) {
    return вПериодах(
        new ТекстФормулы.Строка(Типографика.флаг(текст), место),
        часы,
        new ЧтениеФормул(Область.игры(List.of(), List.of())));
  }

  /** A number of periods may be any constant formula. */
  public static Дробь вПериодах(ТекстФормулы запись, Часы часы, ЧтениеФормул формулы) {
    Optional<Дробь> секунд = вСекундах(запись.текст());
    if (секунд.isPresent()) {
      return секунд.get().разделить(часы.секундВПериоде());
    }
    Дробь периодов;
    try {
      периодов = формулы.постоянная(запись);
    } catch (Отказ отказ) {
      // A comma or a broken define is better explained by its own message.
      Ошибка ошибка = отказ.ошибки().get(0);
      boolean яснее =
          ошибка.причина().ключ().equals("formula.decimal_comma")
              || ошибка.место().строка() != запись.место(0).строка();
      if (!яснее) {
        проверитьЗапятую(запись);
      }
      throw яснее ? отказ : негодное(запись);
    }
    if (периодов.знак() < 0) {
      throw негодное(запись);
    }
    return периодов;
  }

  /** A positive real time, where a bare number is seconds; nothing if the text is not that. */
  public static Optional<Duration> поЧасам(String текст) {
    String простой = Типографика.флаг(текст);
    return вСекундах(простой)
        .or(() -> вСекундах(простой + "s").filter(секунд -> простой.matches("[0-9._]+")))
        .filter(секунд -> секунд.знак() > 0)
        .map(секунд -> Duration.ofMillis((long) Math.ceil(секунд.примерно() * 1000)));
  }

  private static Отказ негодное(ТекстФормулы запись) {
    return new Отказ(запись.место(0), "input.bad_time", Подсказка.цитата(запись.текст()));
  }

  /** Real time, whose units must run from the largest down; nothing if the text is not that. */
  public static Optional<Дробь> вСекундах(String текст) {
    Matcher часть = ЧАСТЬ.matcher(текст);
    Дробь сумма = Дробь.НОЛЬ;
    int прежняя = -1;
    int от = 0;
    do {
      if (!часть.region(от, текст.length()).lookingAt() || единица(часть.group(2)) <= прежняя) {
        return Optional.empty();
      }
      прежняя = единица(часть.group(2));
      сумма =
          сумма.плюс(
              Дробь.из(new BigDecimal(часть.group(1).replaceAll("[ _]", "")))
                  .умножить(Дробь.из(МИЛЛИСЕКУНД[прежняя], 1000)));
      от = часть.end();
    } while (от < текст.length());
    return Optional.of(сумма);
  }

  /** Names the comma in a time that could not be read, such as {@code 1,5h}. */
  public static void проверитьЗапятую(ТекстФормулы запись) {
    Matcher запятая = ЗАПЯТАЯ.matcher(запись.текст());
    if (запятая.find()) {
      throw new Отказ(запись.место(запятая.start() + 1), "formula.decimal_comma");
    }
  }

  /** The unit's position, or -1. A capital M alone could be months or millions. */
  private static int единица(String слово) {
    if (слово.equals("M") || слово.equals("М")) {
      return -1;
    }
    for (int и = 0; и < ЕДИНИЦЫ.size(); и++) {
      if (ЕДИНИЦЫ.get(и).matcher(слово.toLowerCase(Locale.ROOT)).matches()) {
        return и;
      }
    }
    return -1;
  }
}
