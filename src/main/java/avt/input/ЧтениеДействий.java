package avt.input;

import static java.util.Objects.requireNonNull;

import avt.document.Карта;
import avt.document.Узел;
import avt.formula.Имена;
import avt.formula.Формула;
import avt.message.Отказ;
import avt.reading.Раздел;
import avt.reading.СборщикОшибок;
import avt.reading.ЧтениеФормул;
import avt.rules.Действие;
import avt.rules.Часы;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads {@code actions}. */
record ЧтениеДействий(
    ЧтениеФормул формулы, СборщикОшибок ошибки, ЧтениеМеханик механики, Часы часы) {
  private static final List<String> КЛЮЧИ =
      List.of(
          "cost",
          "cost_later",
          "gain",
          "gain_now",
          "uses",
          "set",
          "reset",
          "delay",
          "speed",
          "requires",
          "limit",
          "cancel",
          "refund");

  /** One action for each field, even a refused one, so that positions hold. */
  List<Действие> прочитать(List<Карта.Поле> поля) {
    var ключи = Stream.concat(КЛЮЧИ.stream(), механики.ключиДействий().stream()).toList();
    var действия = new ArrayList<Действие>();
    var разделы = new LinkedHashMap<Integer, Раздел>();
    for (Карта.Поле поле : поля) {
      int номер = действия.size();
      ошибки.проверка(
          () -> {
            ЧтениеНадписей.проверитьИмя(поле);
            Имена.проверитьСвободно(поле.имя(), поле.место());
          });
      ошибки.проверка(() -> разделы.put(номер, new Раздел(поле.значение(), ключи, ошибки)));
      действия.add(пустое(номер, поле.имя()));
    }
    var отмены = new ЧтениеОтмен(разделы, формулы);
    for (int номер : отмены.порядок()) {
      ошибки.проверка(
          () ->
              действия.set(
                  номер, действие(номер, requireNonNull(разделы.get(номер)), действия, отмены)));
    }
    return действия;
  }

  private Действие действие(int номер, Раздел раздел, List<Действие> действия, ЧтениеОтмен отмены) {
    раздел.толькоС("speed", "delay");
    return new Действие(
        номер,
        действия.get(номер).имя(),
        new Действие.Обмен(
            раздел.суммы("cost", формулы),
            раздел.суммы("gain", формулы),
            раздел.суммы("uses", формулы),
            раздел.суммы("set", формулы)),
        new Действие.Исполнение(
            раздел.можно("delay", узел -> формулы.время(узел, "delay", часы)),
            раздел.можно("speed", this::темп),
            отмены.отменяемо(номер),
            отмены.отмена(номер, раздел, действия)),
        раздел.можно("requires", формулы::формула),
        раздел.можно("limit", узел -> формулы.неотрицательная(узел, "limit")),
        new Действие.Связи(
            механики.ключиДействий().stream().anyMatch(раздел::есть)
                ? Действие.Род.С_ЭФФЕКТАМИ
                : Действие.Род.ОБЫЧНОЕ,
            механики.опоры()));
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
