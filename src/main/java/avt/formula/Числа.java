package avt.formula;

import avt.message.Место;
import avt.message.Отказ;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a lone number as a formula spells it. */
public final class Числа {
  private static final Pattern ТОЧКА_РАЗРЯДОВ = Pattern.compile("-?[1-9][0-9]{0,2}\\.[0-9]{3}");

  private Числа() {}

  /** Its exact value; nothing if the text is not one unsigned number within the limit on digits. */
  public static Optional<Дробь> прочитать(String текст) {
    try {
      var лексемы = new Лексемы(new ТекстФормулы.Строка(текст, Место.целиком("")));
      return лексемы.вид() == Лексемы.Вид.ЧИСЛО && лексемы.слово().length() == текст.length()
          ? Optional.of(лексемы.число())
          : Optional.empty();
    } catch (Отказ неЧисло) {
      return Optional.empty();
    }
  }

  /**
   * Refuses {@code 1.000} where a whole number is needed: it is one to some, a thousand to others.
   */
  public static void проверитьТочку(String текст, Место место) {
    String число = текст.strip();
    if (ТОЧКА_РАЗРЯДОВ.matcher(число).matches()) {
      throw new Отказ(место, "formula.point_or_thousands", число, число.replace(".", ""));
    }
  }
}
