package avt.mechanics.network;

import avt.document.Карта;
import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Подсказка;
import avt.reading.ПоляСохранения;
import avt.rules.Действительность;
import avt.rules.Отпечаток;
import avt.world.Мир;
import com.google.common.collect.Maps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A network's part of a save: its rules, and each node's buffers and progress. */
final class ЗаписьСети {
  /**
   * The key of a product that is kept apart from an input of the same resource. It is written only
   * above 0, so a save that has the whole under {@code stock} is read as all input.
   */
  static final String ВЫХОД = "output";

  private ЗаписьСети() {}

  static void отпечатать(ПравилаСети правила, Отпечаток отпечаток, Действительность игра) {
    for (Звено звено : правила.звенья()) {
      String путь = "network." + звено.имя();
      отпечаток.формула(путь + ".copies", звено.копий());
      отпечаток.формула(путь + ".cycle", звено.цикл().map(Звено.Цикл::длина));
      for (Звено.Вход вход : звено.входы()) {
        отпечаток.формула(
            путь + (звено.цикл().isPresent() ? ".in." : ".capacity.") + вход.ресурс(),
            вход.норма());
        отпечаток.текст(
            путь + ".from." + вход.ресурс(),
            вход.связи().stream()
                .map(связь -> связь.источник() + (связь.отстаёт() ? " (a tick late)" : ""))
                .toList());
      }
      for (Звено.Выход выход : звено.выходы()) {
        отпечаток.формула(путь + ".out." + выход.ресурс(), выход.норма());
        отпечаток.формула(путь + ".holds." + выход.ресурс(), выход.предел());
      }
      звено
          .сдачи()
          .forEach(
              сдача -> отпечаток.текст(путь + ".to." + сдача.ресурс(), игра.имя(сдача.величина())));
    }
  }

  /** Sorted by name, so that the order of nodes in the file leaves no trace in a digest. */
  static Object дерево(ПравилаСети правила, List<Дробь> ячейки) {
    return дерево(
        Maps.filterEntries(
            правила.состояние(),
            поле -> !(поле.getValue().ключ().equals(ВЫХОД) && ячейки.get(поле.getKey()).ноль())),
        ячейки);
  }

  private static Object дерево(Map<Integer, ПравилаСети.Имя> имена, List<Дробь> ячейки) {
    var звенья = new TreeMap<String, Map<String, Object>>();
    var поРесурсам = new HashMap<List<String>, Map<String, Дробь>>();
    имена.forEach(
        (ячейка, имя) -> {
          Object значение = ячейки.get(ячейка);
          if (имя.ресурс().isPresent()) {
            var ресурсы =
                поРесурсам.computeIfAbsent(
                    List.of(имя.звено(), имя.ключ()), новый -> new TreeMap<>());
            ресурсы.put(имя.ресурс().get(), ячейки.get(ячейка));
            значение = ресурсы;
          }
          звенья.computeIfAbsent(имя.звено(), новое -> new TreeMap<>()).put(имя.ключ(), значение);
        });
    return звенья;
  }

  static List<Дробь> прочитать(ПравилаСети правила, Карта карта) {
    Дробь[] ячейки = Мир.нули(правила.ячеек());
    правила
        .состояние()
        .forEach(
            (ячейка, имя) ->
                ячейки[ячейка] = число(ПоляСохранения.нужное(карта, имя.звено()).карта(), имя));
    сверить(карта, дерево(правила.состояние(), List.of(ячейки)));
    return List.of(ячейки);
  }

  private static Дробь число(Карта звено, ПравилаСети.Имя имя) {
    if (имя.ключ().equals(ВЫХОД)) {
      return звено
          .найти(ВЫХОД)
          .flatMap(узел -> имя.ресурс().flatMap(узел.карта()::найти))
          .map(ПоляСохранения::число)
          .orElse(Дробь.НОЛЬ);
    }
    Узел узел = ПоляСохранения.нужное(звено, имя.ключ());
    return ПоляСохранения.число(
        имя.ресурс().map(ресурс -> ПоляСохранения.нужное(узел.карта(), ресурс)).orElse(узел));
  }

  /** Refuses a node, key or resource that the network lacks: an edit there would do nothing. */
  private static void сверить(Узел узел, @Nullable Object образец) {
    if (образец instanceof Map<?, ?> известные) {
      for (Карта.Поле поле : узел.карта().поля()) {
        if (!известные.containsKey(поле.имя())) {
          throw Подсказка.неизвестно(
              поле.место(),
              "input.unknown_key",
              поле.имя(),
              известные.keySet().stream().map(String::valueOf).toList());
        }
        сверить(поле.значение(), известные.get(поле.имя()));
      }
    }
  }
}
