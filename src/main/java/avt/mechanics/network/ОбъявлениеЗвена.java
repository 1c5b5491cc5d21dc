package avt.mechanics.network;

import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Узел;
import avt.formula.Подсказка;
import avt.reading.Раздел;
import avt.reading.СборщикОшибок;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntSupplier;
import java.util.function.Predicate;

/** One node as written: its keys checked and its stocks given cells, with no formula read yet. */
final class ОбъявлениеЗвена {
  private static final List<String> КЛЮЧИ =
      List.of("cycle", "in", "out", "holds", "stores", "capacity", "from", "to", "copies", "start");

  final int номер;
  final Карта.Поле поле;
  final Раздел раздел;
  final boolean склад;

  /** The resources that it pulls. */
  final List<Скаляр> входы;

  final Map<String, Integer> запасы = new LinkedHashMap<>();

  /** The cells of the inputs that are kept apart from a product of the same resource. */
  final Map<String, Integer> отдельные = new LinkedHashMap<>();

  /** Each input's sources, in order. */
  final Map<String, List<Скаляр>> источники = new LinkedHashMap<>();

  ОбъявлениеЗвена(int номер, Карта.Поле поле, СборщикОшибок ошибки, IntSupplier ячейка) {
    this.номер = номер;
    this.поле = поле;
    раздел = new Раздел(поле.значение(), КЛЮЧИ, ошибки);
    склад = раздел.одинИз("cycle", "stores").map("stores"::equals).orElse(раздел.есть("capacity"));
    раздел.толькоС("in", "cycle");
    раздел.толькоС("out", "cycle");
    if (склад) {
      отвергнуть("holds", "network.holds_on_store", ошибки);
      раздел.толькоС("capacity", "stores");
    } else {
      отвергнуть("capacity", "network.capacity_on_converter", ошибки);
      раздел.толькоС("holds", "out");
    }
    входы =
        склад
            ? раздел.список("stores", Узел::скаляр)
            : раздел.поля("in").stream().map(Карта.Поле::ключ).toList();
    for (Скаляр вход : входы) {
      if (запасы.put(вход.текст(), ячейка.getAsInt()) != null) {
        ошибки.добавить(вход.место(), "input.listed_twice", вход.текст());
      }
    }
    var принимает = List.copyOf(запасы.keySet());
    раздел
        .поля("out")
        .forEach(выход -> запасы.computeIfAbsent(выход.имя(), новый -> ячейка.getAsInt()));
    for (Карта.Поле связь : раздел.поля("from")) {
      if (принимает.contains(связь.имя())) {
        ошибки.проверка(
            () ->
                источники.put(
                    связь.имя(), связь.значение().элементы().stream().map(Узел::скаляр).toList()));
      } else {
        ошибки.добавить(
            Подсказка.неизвестно(связь.место(), "network.not_an_input", связь.имя(), принимает));
      }
    }
  }

  private void отвергнуть(String ключ, String сообщение, СборщикОшибок ошибки) {
    раздел.можно(ключ, Узел::место).ifPresent(место -> ошибки.добавить(место, сообщение));
  }

  /**
   * Gives an input its own cell if the node also makes that resource and something takes it away.
   * Otherwise they share a cell, and so the node uses again what it gives back.
   */
  void отделитьВходы(Predicate<String> естьЕдоки, IntSupplier ячейка) {
    for (Скаляр вход : входы) {
      String ресурс = вход.текст();
      if (названо("out", ресурс) && (естьЕдоки.test(ресурс) || названо("to", ресурс))) {
        отдельные.put(ресурс, ячейка.getAsInt());
      }
    }
  }

  private boolean названо(String ключ, String ресурс) {
    return раздел.поля(ключ).stream().anyMatch(своё -> своё.имя().equals(ресурс));
  }

  /** The cell that a resource is pulled into, and starts in. */
  int приёмник(String ресурс) {
    return Objects.requireNonNull(отдельные.getOrDefault(ресурс, запасы.get(ресурс)));
  }

  /** As {@link #приёмник(String)}; refuses a resource that the node never holds. */
  int приёмник(Карта.Поле ресурс) {
    return отдельные.getOrDefault(ресурс.имя(), запас(ресурс));
  }

  /** The cell of a resource that a key names; refuses one that the node never holds. */
  int запас(Карта.Поле ресурс) {
    return Подсказка.найти(запасы, ресурс.имя(), ресурс.место(), "network.not_held");
  }
}
