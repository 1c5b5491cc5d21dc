package avt.formula;

import avt.message.Место;
import avt.message.Отказ;
import avt.message.Ошибка;
import avt.message.Сообщение;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Refuses a name that nothing has, advising the nearest known one or listing them. */
public final class Подсказка {
  private static final int ДЛИНА_ПЕРЕЧНЯ = 24;
  private static final int ДЛИНА_ЦИТАТЫ = 60;

  private Подсказка() {}

  /** The message under {@code ключ} takes the name as its one argument. */
  public static Отказ неизвестно(
      Место место, String ключ, String имя, Collection<String> известные) {
    var причина = Сообщение.из(ключ, цитата(имя));
    var совет =
        Омоглифы.совет(имя, известные)
            .or(
                () ->
                    ближайшее(имя, известные)
                        .map(похожее -> Сообщение.из("formula.did_you_mean", похожее)));
    if (совет.isEmpty() && !известные.isEmpty() && известные.size() <= ДЛИНА_ПЕРЕЧНЯ) {
      совет = Optional.of(Сообщение.из("formula.choose_from", List.copyOf(известные)));
    }
    return new Отказ(List.of(new Ошибка(место, причина, совет.or(причина::совет))));
  }

  /** What a name stands for; refuses an unknown one under {@code ключ}. */
  public static <Т> Т найти(Map<String, Т> известные, String имя, Место место, String ключ) {
    Т найденное = известные.get(имя);
    if (найденное == null) {
      throw неизвестно(место, ключ, имя, известные.keySet());
    }
    return найденное;
  }

  /** A user's text, cut to a length that suits a message. */
  public static String цитата(String текст) {
    return текст.codePointCount(0, текст.length()) <= ДЛИНА_ЦИТАТЫ
        ? текст
        : текст.substring(0, текст.offsetByCodePoints(0, ДЛИНА_ЦИТАТЫ)) + "…";
  }

  /** The known name of which this one is most likely a misspelling. */
  public static Optional<String> ближайшее(String имя, Collection<String> известные) {
    if (имя.length() > ДЛИНА_ЦИТАТЫ) {
      return Optional.empty();
    }
    String лучшее = null;
    int порог = Math.min(3, (имя.length() + 1) / 3) + 1;
    for (String известное : известные) {
      if (Math.abs(известное.length() - имя.length()) < порог) {
        int правок = расстояние(имя.toLowerCase(Locale.ROOT), известное.toLowerCase(Locale.ROOT));
        if (правок < порог) {
          порог = правок;
          лучшее = известное;
        }
      }
    }
    return Optional.ofNullable(лучшее);
  }

  /** Edit distance, in which swapping two neighbours is one edit. */
  private static int расстояние(String один, String другой) {
    int[][] правок = new int[один.length() + 1][другой.length() + 1];
    for (int и = 0; и <= один.length(); и++) {
      for (int к = 0; к <= другой.length(); к++) {
        if (и == 0 || к == 0) {
          правок[и][к] = и + к;
          continue;
        }
        int замена = правок[и - 1][к - 1] + (один.charAt(и - 1) == другой.charAt(к - 1) ? 0 : 1);
        правок[и][к] = Math.min(замена, Math.min(правок[и - 1][к], правок[и][к - 1]) + 1);
        if (и > 1
            && к > 1
            && один.charAt(и - 1) == другой.charAt(к - 2)
            && один.charAt(и - 2) == другой.charAt(к - 1)) {
          правок[и][к] = Math.min(правок[и][к], правок[и - 2][к - 2] + 1);
        }
      }
    }
    return правок[один.length()][другой.length()];
  }
}
