package avt.reading;

import avt.document.Карта;
import avt.document.Узел;
import avt.formula.Омоглифы;
import avt.formula.Подсказка;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Keys and names written in another letter case, or with letters that only look the same. */
public final class Написание {
  private Написание() {}

  /** The known name itself, or the only one that differs from it in case; otherwise as written. */
  public static String среди(String имя, Collection<String> известные) {
    if (известные.contains(имя)) {
      return имя;
    }
    var похожие = известные.stream().filter(имя::equalsIgnoreCase).limit(2).toList();
    return похожие.size() == 1 ? похожие.get(0) : имя;
  }

  /** A file with the format's own keys in lower case wherever {@code extends} merges them. */
  public static Карта ключиФайла(Карта файл) {
    return файл.строчными()
        .сЗначениями(
            поле ->
                switch (поле.имя()) {
                  case "game" ->
                      поле.значение() instanceof Карта игра ? ключиФайла(игра) : поле.значение();
                  case "clock", "title" -> строчными(поле.значение(), Карта.Поле::значение);
                  case "production", "actions", "labels" ->
                      каждый(поле.значение(), Карта.Поле::значение);
                  default -> поле.значение();
                });
  }

  /** A map of the format's keys in lower case, with each value as {@code внутри} gives it. */
  public static Узел строчными(Узел узел, Function<Карта.Поле, Узел> внутри) {
    return узел instanceof Карта карта ? карта.строчными().сЗначениями(внутри) : узел;
  }

  /** Such maps under the user's names, which stay as they are. */
  public static Узел каждый(Узел узел, Function<Карта.Поле, Узел> внутри) {
    return узел instanceof Карта карта
        ? карта.сЗначениями(поле -> строчными(поле.значение(), внутри))
        : узел;
  }

  /** Refuses a name that seems meant to replace the base's, and would silently stand beside it. */
  public static void сверитьСОсновой(Карта карта, Карта основа) {
    var облики = new HashMap<String, String>();
    for (String имя : основа.ключи()) {
      if (!карта.есть(имя)) {
        облики.put(облик(имя), имя);
      }
    }
    for (Карта.Поле поле : карта.поля()) {
      Узел прежнее = основа.найти(поле.имя()).orElse(null);
      String похожее = облики.get(облик(поле.имя()));
      if (прежнее == null && похожее != null) {
        throw Подсказка.неизвестно(
            поле.место(), "input.almost_in_base", поле.имя(), List.of(похожее));
      }
      if (прежнее instanceof Карта прежняя && поле.значение() instanceof Карта своя) {
        сверитьСОсновой(своя, прежняя);
      }
    }
  }

  private static String облик(String имя) {
    return Омоглифы.облик(имя.toUpperCase(Locale.ROOT));
  }
}
