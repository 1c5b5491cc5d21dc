package avt.document;

import avt.message.Отказ;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Mends values that YAML cuts at a comma inside braces or square brackets. {@code {gold: min(a,
 * b)}} gets its formula back; {@code {goods: 1,5}} becomes one value, so that its reader sees the
 * comma.
 */
final class Запятые {
  private static final Pattern С_НУЛЯ = Pattern.compile("0[0-9]");

  private Запятые() {}

  /** In a map, {@code узлы} are keys and values in turn, and a cut leaves a key with no value. */
  static List<Узел> срастить(List<Узел> узлы, boolean карта) {

    var итог = new ArrayList<Узел>();
    int и = 0;
    while (и < узлы.size()) {
      Узел узел = узлы.get(и);
      int последний = и;
      if (узел instanceof Скаляр первый && первый.простой) {
        int открыто = скобки(первый);
        int шаг = карта && и % 2 == 0 ? 2 : 1;
        while (последний + шаг < узлы.size()
            && узлы.get(последний + шаг) instanceof Скаляр кусок
            && кусок.простой) {
          boolean безЗначения =
              карта && пропуск(узлы.get(и % 2 == 0 ? последний + 1 : последний + шаг + 1));
          boolean дробь = безЗначения && и % 2 == 1 && цифры((Скаляр) узлы.get(последний), кусок);
          if (!дробь && (открыто <= 0 || (карта && !безЗначения))) {
            break;
          }
          открыто += скобки(кусок);
          последний += шаг;
          шаг = карта ? 2 : 1;
        }
        if (последний > и) {
          узел = первый.по((Скаляр) узлы.get(последний));
          последний += карта ? и % 2 : 0;
        }
      }
      итог.add(узел);
      и = последний + 1;
    }
    if (!карта) {
      проверитьЧисла(итог);
    }
    return итог;
  }

  /** Refuses {@code [1,000]}, and {@code [1,5, 2,5]}, whose commas are of two kinds. */
  private static void проверитьЧисла(List<Узел> узлы) {
    Скаляр слитный = null;
    boolean естьСПробелом = false;
    boolean рядами = false;
    boolean прежняяСлитная = false;
    for (int и = 1; и < узлы.size(); и++) {
      boolean слитная = false;
      if (узлы.get(и - 1) instanceof Скаляр левый
          && узлы.get(и) instanceof Скаляр правый
          && левый.простой
          && правый.простой) {
        слитная = правый.начало == левый.конец + 1 && цифры(левый, правый);
        if (слитная && С_НУЛЯ.matcher(правый.текст()).lookingAt()) {
          throw new Отказ(левый.место(), "document.comma_in_number");
        }
        слитный = слитная && слитный == null ? левый : слитный;
        рядами |= слитная && прежняяСлитная && правый.текст().length() != 3;
        естьСПробелом |= правый.начало == левый.конец + 2;
      }
      прежняяСлитная = слитная;
    }
    if (слитный != null && естьСПробелом && !рядами) {
      throw new Отказ(слитный.место(), "document.mixed_commas");
    }
  }

  private static boolean пропуск(Узел узел) {
    return узел instanceof Скаляр скаляр && скаляр.простой && скаляр.текст().isEmpty();
  }

  private static boolean цифры(Скаляр левый, Скаляр правый) {
    return !пропуск(левый)
        && !пропуск(правый)
        && Character.isDigit(левый.текст().charAt(левый.текст().length() - 1))
        && Character.isDigit(правый.текст().charAt(0));
  }

  private static int скобки(Скаляр скаляр) {
    int открыто = 0;
    for (int и = 0; и < скаляр.текст().length(); и++) {
      char знак = скаляр.текст().charAt(и);
      if (знак == '(' || знак == ')') {
        открыто += знак == '(' ? 1 : -1;
      }
    }
    return открыто;
  }
}
