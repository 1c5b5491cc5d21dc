package avt.input;

import avt.document.Типографика;
import avt.document.Узел;
import avt.formula.Подсказка;
import avt.formula.ТекстФормулы;
import avt.input.templates.Развёртывание;
import avt.message.Место;
import avt.message.Отказ;
import avt.reading.Написание;
import avt.reading.СборщикОшибок;
import avt.reading.ЧтениеФормул;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The values of {@code --set}. Each reader offers its names; one that none offered is a mistake.
 */
final class Замены {
  private static final Место ФЛАГ = Место.целиком("--set");

  private final Map<String, String> значения = new HashMap<>();
  private final Set<String> предложенные = new LinkedHashSet<>();

  /**
   * {@code имена} are those of the quantities and defines, which a flag may write in another case.
   */
  Замены(Map<String, String> значения, Set<String> имена) {
    for (var замена : new TreeMap<>(значения).entrySet()) {
      String имя = Написание.среди(Типографика.флаг(замена.getKey()), имена);
      if (this.значения.put(имя, Типографика.флаг(замена.getValue())) != null) {
        throw new Отказ(ФЛАГ, "input.listed_twice", имя);
      }
    }
  }

  /** The flag's text for a name, or else the file's. */
  ТекстФормулы вместо(String имя, Узел узел) {
    предложенные.add(имя);
    String значение = значения.get(имя);
    return значение == null ? ЧтениеФормул.запись(узел) : new ТекстФормулы.Строка(значение, ФЛАГ);
  }

  /** Refuses to set a table or a {@code define} with parameters. */
  void запретить(String имя) {
    if (значения.containsKey(имя)) {
      предложенные.add(имя);
      throw new Отказ(ФЛАГ, "input.set_function", имя);
    }
  }

  void проверить(СборщикОшибок ошибки, Развёртывание игра) {
    for (String имя : new TreeSet<>(значения.keySet())) {
      if (!предложенные.contains(имя) && !игра.ячейки().contains(имя)) {
        if (имя.contains(".")) {
          игра.имена().get().forEach(предложенные::add);
        }
        ошибки.добавить(Подсказка.неизвестно(ФЛАГ, "input.set_unknown", имя, предложенные));
      }
    }
  }

  /** The values, by the names as the file spells them. */
  Map<String, String> значения() {
    return значения;
  }
}
