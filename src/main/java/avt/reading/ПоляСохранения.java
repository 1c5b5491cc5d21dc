package avt.reading;

import avt.document.Карта;
import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Подсказка;
import avt.formula.Числа;
import avt.message.Отказ;
import java.math.BigInteger;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the fields and exact numbers of a save. */
public final class ПоляСохранения {
  /** An exact time can have more digits than a formula's number may. */
  private static final Pattern ДРОБЬ =
      Pattern.compile("([0-9]{1,500000}+)(?: ?/ ?([1-9][0-9]{0,500000}+))?");

  private ПоляСохранения() {}

  public static Узел нужное(Карта карта, String ключ) {
    return карта.найти(ключ).orElseThrow(() -> new Отказ(карта.место(), "save.missing", ключ));
  }

  /** A number that is not negative. */
  public static Дробь число(Узел узел) {
    return число(узел.скаляр().текст(), узел);
  }

  private static Дробь число(String текст, Узел узел) {
    Matcher дробь = ДРОБЬ.matcher(текст);
    if (дробь.matches()) {
      Дробь верх = Дробь.из(new BigInteger(дробь.group(1)));
      return дробь.group(2) == null
          ? верх
          : верх.разделить(Дробь.из(new BigInteger(дробь.group(2))));
    }
    return Числа.прочитать(текст)
        .filter(число -> число.знак() >= 0)
        .orElseThrow(() -> new Отказ(узел.место(), "save.not_a_number", Подсказка.цитата(текст)));
  }

  public static Дробь целое(Узел узел) {
    Числа.проверитьТочку(узел.скаляр().текст(), узел.место());
    return безДолей(число(узел), узел);
  }

  /** A whole number that may be negative. */
  public static Дробь целоеСоЗнаком(Узел узел) {
    Числа.проверитьТочку(узел.скаляр().текст(), узел.место());
    return безДолей(соЗнаком(узел), узел);
  }

  private static Дробь безДолей(Дробь число, Узел узел) {
    if (!число.целая()) {
      throw new Отказ(узел.место(), "save.not_whole", Подсказка.цитата(узел.скаляр().текст()));
    }
    return число;
  }

  /** A number that may be negative. */
  public static Дробь соЗнаком(Узел узел) {
    String текст = узел.скаляр().текст();
    return текст.startsWith("-") ? число(текст.substring(1), узел).обратныйЗнак() : число(узел);
  }

  /** What a name in a save stands for; refuses one that the game lacks. */
  public static <Т> Т поИмени(Узел имя, Map<String, Т> известные) {
    return Подсказка.найти(известные, имя.скаляр().текст(), имя.место(), "input.unknown_key");
  }
}
