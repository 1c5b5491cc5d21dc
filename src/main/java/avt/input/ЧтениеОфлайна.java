package avt.input;

import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Формула;
import avt.message.Отказ;
import avt.reading.Раздел;
import avt.reading.СборщикОшибок;
import avt.reading.ЧтениеФормул;
import avt.rules.Офлайн;
import avt.rules.Часы;
import java.util.List;

/** Reads a game's {@code offline}. */
record ЧтениеОфлайна(Часы часы, ЧтениеФормул формулы, СборщикОшибок ошибки) {
  Офлайн прочитать(Узел узел) {
    var раздел = new Раздел(узел, List.of("cap", "efficiency"), ошибки);
    return new Офлайн(
        раздел.можно("cap", предел -> формулы.время(предел, "cap", часы)),
        раздел.можно("efficiency", this::отдача).orElse(Формула.число(Дробь.ОДИН, узел.место())));
  }

  private Формула отдача(Узел узел) {
    Формула отдача = формулы.формула(узел);
    if (отдача.постоянна() && !Офлайн.годится(отдача.значение())) {
      throw new Отказ(отдача.место(), "offline.bad_efficiency", отдача.значение().кратко());
    }
    return отдача;
  }
}
