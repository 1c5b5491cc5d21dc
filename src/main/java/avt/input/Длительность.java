package avt.input;

import avt.formula.Дробь;
import avt.formula.Область;
import avt.formula.Подсказка;
import avt.formula.ТекстФормулы;
import avt.message.Место;
import avt.message.Отказ;
import avt.message.Ошибка;
import avt.rules.Часы;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads lengths of time: periods ({@code 8}, {@code 0.5}) or real time ({@code 2d}, {@code 1h30m}).
 */
public final class Длительность {
  private static final Pattern ЧАСТЬ =
      Pattern.compile("\\h*([0-9]{1,100}(?:\\.[0-9]{1,100})?|\\.[0-9]{1,100})\\h*(ms|[wdhms])\\h*");
  private static final List<String> ЕДИНИЦЫ = List.of("w", "d", "h", "m", "s", "ms");
  private static final long[] МИЛЛИСЕКУНД = {604_800_000, 86_400_000, 3_600_000, 60_000, 1000, 1};

  private Длительность() {}

  /** A time in periods, 0 or more; throws {@link Отказ} at the given place otherwise. */
  public static Дробь вПериодах(String текст, Часы часы, Место место) {
    return вПериодах(
        new ТекстФормулы.Строка(текст, место),
        часы,
        new Формулы(Область.игры(List.of(), List.of())));
  }

  /** A number of periods may be any constant formula. */
  static Дробь вПериодах(ТекстФормулы запись, Часы часы, Формулы формулы) {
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
      throw яснее ? отказ : негодное(запись);
    }
    if (периодов.знак() < 0) {
      throw негодное(запись);
    }
    return периодов;
  }

  private static Отказ негодное(ТекстФормулы запись) {
    return new Отказ(запись.место(0), "input.bad_time", Подсказка.цитата(запись.текст()));
  }

  /** Real time, whose units must run from the largest down; nothing if the text is not that. */
  static Optional<Дробь> вСекундах(String текст) {
    Matcher часть = ЧАСТЬ.matcher(текст);
    Дробь сумма = Дробь.НОЛЬ;
    int прежняя = -1;
    int от = 0;
    do {
      if (!часть.region(от, текст.length()).lookingAt()
          || ЕДИНИЦЫ.indexOf(часть.group(2)) <= прежняя) {
        return Optional.empty();
      }
      прежняя = ЕДИНИЦЫ.indexOf(часть.group(2));
      сумма =
          сумма.плюс(
              Дробь.из(new BigDecimal(часть.group(1)))
                  .умножить(Дробь.из(МИЛЛИСЕКУНД[прежняя], 1000)));
      от = часть.end();
    } while (от < текст.length());
    return Optional.of(сумма);
  }
}
