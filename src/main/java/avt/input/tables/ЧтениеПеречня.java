package avt.input.tables;

import avt.document.Карта;
import avt.document.Список;
import avt.document.Узел;
import avt.formula.Подсказка;
import avt.message.Отказ;
import avt.reading.Раздел;
import java.util.HashMap;
import java.util.TreeMap;

/** Reads a table that is written as a list: of lists under a header, or of maps. */
final class ЧтениеПеречня {
  private ЧтениеПеречня() {}

  static СеткаКлеток прочитать(Список список) {
    var сетка = new СеткаКлеток(список.место());
    if (!список.узлы().isEmpty() && список.узлы().get(0) instanceof Карта) {
      карты(список, сетка);
    } else {
      списки(список, сетка);
    }
    return сетка;
  }

  private static void списки(Список список, СеткаКлеток сетка) {
    int ширина = 0;
    for (Узел узел : список.узлы()) {
      if (!(узел instanceof Список ряд)) {
        throw new Отказ(узел.место(), "tables.bad_row");
      }
      var клетки = new TreeMap<Integer, Клетка>();
      ряд.узлы().forEach(ячейка -> клетки.put(клетки.size(), клетка(ячейка)));
      ширина = ширина == 0 ? клетки.size() : ширина;
      if (!клетки.isEmpty() && клетки.size() != ширина) {
        throw new Отказ(узел.место(), "tables.row_length", клетки.size(), ширина);
      }
      сетка.добавить(new СеткаКлеток.Ряд(0, 0, клетки));
    }
  }

  /** The columns are all the keys, in the order in which they first appear. */
  private static void карты(Список список, СеткаКлеток сетка) {
    var номера = new HashMap<String, Integer>();
    var шапка = new TreeMap<Integer, Клетка>();
    for (Узел узел : список.узлы()) {
      if (!(узел instanceof Карта карта)) {
        throw new Отказ(узел.место(), "tables.bad_row");
      }
      for (Карта.Поле поле : карта.поля()) {
        if (Раздел.слиплось(поле)) {
          throw new Отказ(поле.место(), "input.no_space", Подсказка.цитата(поле.имя()));
        }
        номера.putIfAbsent(имя(поле), номера.size());
        шапка.putIfAbsent(номера.get(имя(поле)), клетка(поле.ключ()));
      }
    }
    сетка.добавить(new СеткаКлеток.Ряд(0, 0, шапка));
    for (Узел узел : список.узлы()) {
      var клетки = new TreeMap<Integer, Клетка>();
      for (Карта.Поле поле : узел.карта().поля()) {
        if (клетки.put(номера.get(имя(поле)), клетка(поле.значение())) != null) {
          throw new Отказ(поле.место(), "tables.repeated_column", Подсказка.цитата(имя(поле)));
        }
      }
      сетка.добавить(new СеткаКлеток.Ряд(0, 0, клетки));
    }
  }

  private static String имя(Карта.Поле поле) {
    return СеткаКлеток.имя(клетка(поле.ключ()));
  }

  private static Клетка клетка(Узел узел) {
    return Клетка.написанная(узел.место(), узел.пуст() ? "" : узел.скаляр().текст());
  }
}
