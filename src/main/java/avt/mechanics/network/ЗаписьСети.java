package avt.mechanics.network;

import avt.document.Карта;
import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Подсказка;
import avt.reading.ПоляСохранения;
import avt.rules.Действительность;
import avt.rules.Отпечаток;
import avt.world.Мир;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A network's part of a save: its rules, and each node's buffers and progress. */
final class ЗаписьСети {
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
      звено
          .выходы()
          .forEach(выход -> отпечаток.формула(путь + ".out." + выход.ресурс(), выход.норма()));
      звено
          .сдачи()
          .forEach(
              сдача -> отпечаток.текст(путь + ".to." + сдача.ресурс(), игра.имя(сдача.величина())));
    }
  }

  /** Sorted by name, so that the order of nodes in the file leaves no trace in a digest. */
  static Object дерево(ПравилаСети правила, List<Дробь> ячейки) {
    var звенья = new TreeMap<String, Map<String, Object>>();
    var поРесурсам = new HashMap<List<String>, Map<String, Дробь>>();
    правила
        .состояние()
        .forEach(
            (ячейка, имя) -> {
              Object значение = ячейки.get(ячейка);
              if (имя.ресурс().isPresent()) {
                var ресурсы =
                    поРесурсам.computeIfAbsent(
                        List.of(имя.звено(), имя.ключ()), новый -> new TreeMap<>());
                ресурсы.put(имя.ресурс().get(), ячейки.get(ячейка));
                значение = ресурсы;
              }
              звенья
                  .computeIfAbsent(имя.звено(), новое -> new TreeMap<>())
                  .put(имя.ключ(), значение);
            });
    return звенья;
  }

  static List<Дробь> прочитать(ПравилаСети правила, Карта карта) {
    Дробь[] ячейки = Мир.нули(правила.ячеек());
    правила
        .состояние()
        .forEach(
            (ячейка, имя) -> {
              Узел узел =
                  ПоляСохранения.нужное(
                      ПоляСохранения.нужное(карта, имя.звено()).карта(), имя.ключ());
              ячейки[ячейка] =
                  ПоляСохранения.число(
                      имя.ресурс()
                          .map(ресурс -> ПоляСохранения.нужное(узел.карта(), ресурс))
                          .orElse(узел));
            });
    сверить(карта, дерево(правила, List.of(ячейки)));
    return List.of(ячейки);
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
