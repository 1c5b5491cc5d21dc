package avt.mechanics.cohorts;

import avt.document.Карта;
import avt.document.Узел;
import avt.formula.Имена;
import avt.formula.Подсказка;
import avt.message.Отказ;
import avt.reading.Раздел;
import avt.reading.СборщикОшибок;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads {@code traits}: sets of named traits, each with its own figures. */
final class ЧтениеЧерт {
  /** A set, with each trait's figures as written. */
  record Набор(Род.Черты черты, List<List<Карта.Поле>> свойства) {}

  private final Map<String, Набор> наборы = new LinkedHashMap<>();

  ЧтениеЧерт(Раздел когорты, СборщикОшибок ошибки) {
    когорты
        .поля("traits")
        .forEach(поле -> ошибки.проверка(() -> наборы.put(поле.имя(), прочитать(поле))));
  }

  private static Набор прочитать(Карта.Поле поле) {
    Карта карта = поле.значение().карта();
    if (карта.поля().isEmpty()) {
      throw new Отказ(поле.место(), "cohorts.no_traits", поле.имя());
    }
    List<String> имена = карта.ключи();
    var напротив = new ArrayList<>(Collections.nCopies(имена.size(), Род.НИКТО));
    var свойства = new ArrayList<List<Карта.Поле>>();
    for (Карта.Поле черта : карта.поля()) {
      Имена.проверить(черта.имя(), черта.место());
      int своя = свойства.size();
      свойства.add(
          черта.значение().карта().поля().stream()
              .filter(свойство -> !свойство.имя().equals("opposite"))
              .toList());
      Узел имя = черта.значение().карта().найти("opposite").orElse(null);
      if (имя != null) {
        int другая = имена.indexOf(имя.скаляр().текст());
        if (другая < 0
            || другая == своя
            || !Set.of(Род.НИКТО, своя).contains(напротив.get(другая))
            || !Set.of(Род.НИКТО, другая).contains(напротив.get(своя))) {
          throw new Отказ(имя.место(), "cohorts.bad_opposite", черта.имя(), имена);
        }
        напротив.set(своя, другая);
        напротив.set(другая, своя);
      }
    }
    return new Набор(new Род.Черты(поле.имя(), имена, List.copyOf(напротив)), свойства);
  }

  Набор найти(Узел имя) {
    return Подсказка.найти(наборы, имя.скаляр().текст(), имя.место(), "cohorts.unknown_traits");
  }
}
