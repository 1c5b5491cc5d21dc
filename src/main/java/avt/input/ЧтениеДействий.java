package avt.input;

import avt.document.Карта;
import avt.document.Узел;
import avt.formula.Имена;
import avt.formula.Формула;
import avt.message.Отказ;
import avt.reading.Длительность;
import avt.reading.Раздел;
import avt.reading.СборщикОшибок;
import avt.reading.ЧтениеФормул;
import avt.rules.Действие;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads {@code actions}. */
record ЧтениеДействий(ЧтениеФормул формулы, СборщикОшибок ошибки, ЧтениеМеханик механики) {
  private static final List<String> КЛЮЧИ =
      List.of("cost", "gain", "uses", "set", "delay", "speed", "requires", "limit");

  /** One action for each field, even a refused one, so that positions hold. */
  List<Действие> прочитать(List<Карта.Поле> поля) {
    var действия = new ArrayList<Действие>();
    for (Карта.Поле поле : поля) {
      int номер = действия.size();
      ошибки.проверка(
          () -> {
            ЧтениеНадписей.проверитьИмя(поле);
            Имена.проверитьСвободно(поле.имя(), поле.место());
          });
      действия.add(
          ошибки.попытка(() -> действие(номер, поле)).orElseGet(() -> пустое(номер, поле.имя())));
    }
    return действия;
  }

  private Действие действие(int номер, Карта.Поле поле) {
    var раздел =
        new Раздел(
            поле.значение(),
            Stream.concat(КЛЮЧИ.stream(), механики.ключиДействий().stream()).toList(),
            ошибки);
    раздел.толькоС("speed", "delay");
    return new Действие(
        номер,
        поле.имя(),
        new Действие.Обмен(
            раздел.суммы("cost", формулы),
            раздел.суммы("gain", формулы),
            раздел.суммы("uses", формулы),
            раздел.суммы("set", формулы)),
        new Действие.Исполнение(раздел.можно("delay", this::задержка), раздел.можно("speed", this::темп)),
        раздел.можно("requires", формулы::формула),
        раздел.можно("limit", узел -> формулы.неотрицательная(узел, "limit")),
        new Действие.Связи(
            механики.ключиДействий().stream().anyMatch(раздел::есть)
                ? Действие.Род.С_ЭФФЕКТАМИ
                : Действие.Род.ОБЫЧНОЕ,
            механики.опоры()));
  }

  private Формула задержка(Узел узел) {
    if (Длительность.вСекундах(узел.скаляр().текст()).isPresent()) {
      throw new Отказ(узел.место(), "input.real_delay", узел.скаляр().текст());
    }
    return формулы.неотрицательная(узел, "delay");
  }

  private Формула темп(Узел узел) {
    Формула темп = формулы.формула(узел);
    if (темп.постоянна() && темп.значение().знак() <= 0) {
      throw new Отказ(темп.место(), "orders.bad_speed", темп.значение().кратко());
    }
    return темп;
  }

  private static Действие пустое(int номер, String имя) {
    var обмен = new Действие.Обмен(List.of(), List.of(), List.of(), List.of());
    return new Действие(
        номер,
        имя,
        обмен,
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Действие.Связи.без(Действие.Род.ОБЫЧНОЕ));
  }
}
