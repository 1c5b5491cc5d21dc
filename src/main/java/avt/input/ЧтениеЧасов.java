package avt.input;

import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Подсказка;
import avt.formula.Формула;
import avt.message.Отказ;
import avt.reading.Длительность;
import avt.reading.Раздел;
import avt.reading.СборщикОшибок;
import avt.reading.ЧтениеФормул;
import avt.rules.Часы;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;

/** Reads {@code clock}. */
record ЧтениеЧасов(ЧтениеФормул формулы, СборщикОшибок ошибки) {
  Часы часы(Раздел игра) {
    var такт = Формула.число(Дробь.ОДИН, игра.место());
    return игра.нужно("clock", узел -> часы(узел, такт))
        .orElse(new Часы(Дробь.ОДИН, такт, Optional.empty()));
  }

  private Часы часы(Узел узел, Формула запасная) {
    var часы = new Раздел(узел, List.of("period", "ticks_per_period", "starts_at"), ошибки);
    return new Часы(
        часы.нужно("period", ЧтениеЧасов::период).orElse(Дробь.ОДИН),
        часы.нужно("ticks_per_period", this::тактов).orElse(запасная),
        часы.можно("starts_at", ЧтениеЧасов::дата));
  }

  private static Дробь период(Узел узел) {
    String текст = узел.скаляр().текст();
    Дробь секунд = Длительность.вСекундах(текст).orElse(Дробь.НОЛЬ);
    if (секунд.ноль()) {
      Длительность.проверитьЗапятую(ЧтениеФормул.запись(узел));
      throw new Отказ(узел.место(), "input.bad_period", Подсказка.цитата(текст));
    }
    return секунд;
  }

  private Формула тактов(Узел узел) {
    Формула формула = формулы.формула(узел);
    if (формула.постоянна() && формула.значение().знак() <= 0) {
      throw new Отказ(узел.место(), "input.bad_ticks", формула.значение().кратко());
    }
    return формула;
  }

  private static LocalDateTime дата(Узел узел) {
    String текст = узел.скаляр().текст().strip();
    return дата(текст)
        .orElseThrow(() -> new Отказ(узел.место(), "input.bad_date", Подсказка.цитата(текст)));
  }

  static Optional<LocalDateTime> дата(String текст) {
    String запись = текст.strip().replace(' ', 'T');
    try {
      return Optional.of(
          запись.contains("T")
              ? LocalDateTime.parse(запись)
              : LocalDate.parse(запись).atStartOfDay());
    } catch (DateTimeParseException ошибка) {
      return Optional.empty();
    }
  }
}
