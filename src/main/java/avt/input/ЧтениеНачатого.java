package avt.input;

import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Подсказка;
import avt.formula.Числа;
import avt.message.Отказ;
import avt.reading.Длительность;
import avt.reading.Раздел;
import avt.reading.СборщикОшибок;
import avt.reading.ЧтениеФормул;
import avt.rules.Действие;
import avt.rules.Начатое;
import avt.rules.Часы;
import java.util.List;
import java.util.Optional;

/** Reads {@code under_way}: the orders that were placed before the game's start. */
record ЧтениеНачатого(
    List<Действие> действия, Часы часы, ЧтениеФормул формулы, СборщикОшибок ошибки) {
  List<Начатое> прочитать(Раздел игра) {
    return игра.список("under_way", this::заказ).stream().flatMap(Optional::stream).toList();
  }

  private Optional<Начатое> заказ(Узел узел) {
    var раздел = new Раздел(узел, List.of("action", "units", "left"), ошибки);
    var действие = раздел.можно("action", имя -> действия.get(формулы.действие(имя)));
    Дробь единиц = раздел.можно("units", this::единиц).orElse(Дробь.ОДИН);
    var осталось = раздел.можно("left", this::осталось);
    if (раздел.забыт("action") || раздел.забыт("left")) {
      throw new Отказ(узел.место(), "save.under_way.incomplete");
    }
    return действие.flatMap(
        что -> осталось.map(срок -> new Начатое(что, единиц, срок, узел.место())));
  }

  private Дробь единиц(Узел узел) {
    Числа.проверитьТочку(узел.скаляр().текст(), узел.место());
    Дробь единиц = формулы.постоянная(ЧтениеФормул.запись(узел));
    if (!единиц.целая() || единиц.знак() <= 0) {
      throw new Отказ(
          узел.место(), "save.under_way.units", Подсказка.цитата(узел.скаляр().текст()));
    }
    return единиц;
  }

  private Дробь осталось(Узел узел) {
    Дробь срок = Длительность.вПериодах(ЧтениеФормул.запись(узел), часы, формулы);
    if (срок.ноль()) {
      throw new Отказ(узел.место(), "save.under_way.arrived");
    }
    return срок;
  }
}
