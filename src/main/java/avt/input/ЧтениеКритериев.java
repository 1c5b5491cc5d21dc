package avt.input;

import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Узел;
import avt.formula.ТекстФормулы;
import avt.message.Отказ;
import avt.reading.СборщикОшибок;
import avt.reading.ЧтениеФормул;
import avt.study.Критерий;
import java.util.List;
import java.util.Optional;

/** Reads {@code rank}. A criterion is {@code max gold}, or the map {@code {max: gold}}. */
record ЧтениеКритериев(ЧтениеФормул формулы, СборщикОшибок ошибки) {
  List<Критерий> прочитать(Узел узел) {
    if (узел.элементы().isEmpty()) {
      throw new Отказ(узел.место(), "input.missing.rank");
    }
    return ошибки.каждый(узел.элементы(), this::критерий);
  }

  private Критерий критерий(Узел узел) {
    if (узел instanceof Карта карта && карта.поля().size() == 1) {
      Карта.Поле поле = карта.поля().get(0);
      return критерий(поле.имя(), ЧтениеФормул.запись(поле.значение()), узел);
    }
    Скаляр скаляр = узел.скаляр();
    String текст = скаляр.текст();
    int от = текст.length() - текст.stripLeading().length();
    int до = от;
    while (до < текст.length()
        && текст.charAt(до) != '('
        && !Character.isWhitespace(текст.charAt(до))) {
      до++;
    }
    String слово = текст.substring(от, до);
    return критерий(
        слово,
        new ЧтениеФормул.Запись(
            скаляр, текст.length() - текст.substring(до).stripLeading().length()),
        узел);
  }

  private Критерий критерий(String слово, ТекстФормулы мера, Узел узел) {
    boolean максимум = слово.equalsIgnoreCase("max");
    if ((!максимум && !слово.equalsIgnoreCase("min")) || мера.текст().isBlank()) {
      throw new Отказ(узел.место(), "input.bad_criterion");
    }
    return switch (мера.текст().replace(" ", "").strip()) {
      case "actions", "(actions)" ->
          new Критерий(максимум, Критерий.Мера.ДЕЙСТВИЯ, Optional.empty());
      case "time", "(time)" -> new Критерий(максимум, Критерий.Мера.ВРЕМЯ, Optional.empty());
      default -> new Критерий(максимум, Критерий.Мера.ФОРМУЛА, Optional.of(формулы.формула(мера)));
    };
  }
}
