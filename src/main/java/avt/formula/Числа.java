package avt.formula;

import avt.message.Место;
import avt.message.Отказ;
import java.util.Optional;

/** Reads a lone number as a formula spells it. */
public final class Числа {
  private Числа() {}

  /** Its exact value; nothing if the text is not one unsigned number within the limit on digits. */
  public static Optional<Дробь> прочитать(String текст) {
    try {
      var лексемы = new Лексемы(new ТекстФормулы.Строка(текст, Место.целиком("")));
      return лексемы.вид() == Лексемы.Вид.ЧИСЛО && лексемы.это(текст)
          ? Optional.of(лексемы.число())
          : Optional.empty();
    } catch (Отказ неЧисло) {
      return Optional.empty();
    }
  }
}
