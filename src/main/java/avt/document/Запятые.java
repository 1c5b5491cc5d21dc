package avt.document;

import avt.message.Отказ;
import java.util.ArrayList;
import java.util.List;

/**
 * Mends values that YAML cuts at a comma inside braces or square brackets. {@code {gold: min(a,
 * b)}} gets its formula back; {@code {goods: 1,5}} becomes one value, so that its reader sees the
 * comma.
 */
final class Запятые {
  private Запятые() {}

  /** In a map, {@code узлы} are keys and values in turn, and a cut leaves a key with no value. */
  static List<Узел> срастить(List<Узел> узлы, boolean карта) {
    if (!карта && дробиСЗапятой(узлы)) {
      throw new Отказ(узлы.get(0).место(), "document.mixed_commas");
    }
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
    return итог;
  }

  /** Whether a list of numbers reads as {@code [1,5, 2,5]}: its commas are of two kinds. */
  private static boolean дробиСЗапятой(List<Узел> узлы) {
    for (Узел узел : узлы) {
      if (!(узел instanceof Скаляр скаляр) || !скаляр.простой || !толькоЦифры(скаляр)) {
        return false;
      }
    }
    boolean естьСлитная = false;
    boolean естьСПробелом = false;
    boolean прежняяСлитная = false;
    for (int и = 1; и < узлы.size(); и++) {
      var левый = (Скаляр) узлы.get(и - 1);
      var правый = (Скаляр) узлы.get(и);
      boolean слитная = правый.начало == левый.конец + 1 && цифры(левый, правый);
      if (слитная && прежняяСлитная) {
        return false;
      }
      прежняяСлитная = слитная;
      естьСлитная |= слитная;
      естьСПробелом |= правый.начало == левый.конец + 2;
    }
    return естьСлитная && естьСПробелом;
  }

  private static boolean толькоЦифры(Скаляр скаляр) {
    for (int и = 0; и < скаляр.текст().length(); и++) {
      if ("-0123456789".indexOf(скаляр.текст().charAt(и)) < 0) {
        return false;
      }
    }
    return true;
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
