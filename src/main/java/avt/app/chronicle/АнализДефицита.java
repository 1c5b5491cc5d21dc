package avt.app.chronicle;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.mechanics.network.Звено;
import avt.mechanics.network.Сеть;
import avt.world.Мир;
import avt.ХодСети;
import com.google.common.collect.Maps;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;

/**
 * Follows a shortage upstream in the final world, from each starved converter to the source of its
 * scarcest input. It takes no run, and explains the limits that no speed can lift.
 */
final class АнализДефицита {
  /** A converter that loses less of its time than this is working flat out. */
  private static final Дробь МАЛЫЙ_ПРОСТОЙ = Дробь.из(1, 20);

  private sealed interface След {}

  /** Where a trail ends. */
  record Причина(ХодСети.Предел предел, String имя) implements След {}

  private record Запас(String звено, String ресурс) implements След {}

  private final Сеть сеть;
  private final Мир мир;
  private final Дробь периодов;
  private final Map<String, Звено> звенья;
  private final Map<Запас, Причина> известные = new HashMap<>();

  АнализДефицита(Сеть сеть, Мир мир, Дробь периодов) {
    this.сеть = сеть;
    this.мир = мир;
    this.периодов = периодов;
    звенья = Maps.uniqueIndex(сеть.правила().звенья(), Звено::имя);
  }

  /** Why a node has no more of a resource to give. */
  Причина причина(String звено, String ресурс) {
    var пройдены = new HashSet<Запас>();
    След след = new Запас(звено, ресурс);
    while (след instanceof Запас запас) {
      Причина известная = известные.get(запас);
      // A trail that comes back on itself is a loop with too little going round it.
      след =
          известная != null
              ? известная
              : пройдены.add(запас) ? шаг(запас) : new Причина(ХодСети.Предел.ЗАПАС, запас.звено());
    }
    var причина = (Причина) след;
    пройдены.forEach(запас -> известные.put(запас, причина));
    return причина;
  }

  private След шаг(Запас запас) {
    Звено звено = Objects.requireNonNull(звенья.get(запас.звено()));
    if (значение(звено.копий()).ноль()) {
      return new Причина(ХодСети.Предел.НЕТ_КОПИЙ, звено.имя());
    }
    if (звено.цикл().isPresent()) {
      Дробь простой = ПрогонСети.счётчик(сеть, мир, звено.цикл().get().простой());
      return звено.входы().stream()
          .filter(
              вход -> простой.больше(периодов.умножить(МАЛЫЙ_ПРОСТОЙ)) && норма(вход).знак() > 0)
          .min(
              Comparator.comparing(
                  вход -> ячейка(вход.запас()).плюс(уИсточников(вход)).разделить(норма(вход))))
          .map(вход -> кИсточнику(звено, вход))
          .orElse(new Причина(ХодСети.Предел.СКОРОСТЬ, звено.имя()));
    }
    for (Звено.Вход вход : звено.входы()) {
      if (вход.ресурс().equals(запас.ресурс())) {
        return вход.норма().isPresent()
                && уИсточников(вход).больше(норма(вход).умножить(значение(звено.копий())))
            ? new Причина(ХодСети.Предел.ВМЕСТИМОСТЬ, звено.имя())
            : кИсточнику(звено, вход);
      }
    }
    return new Причина(ХодСети.Предел.ЗАПАС, звено.имя());
  }

  private След кИсточнику(Звено звено, Звено.Вход вход) {
    return вход.связи().stream()
        .max(Comparator.comparing(связь -> ПрогонСети.счётчик(сеть, мир, связь.поток())))
        .<След>map(
            связь ->
                связь.целыми()
                    ? new Причина(ХодСети.Предел.ВЕЛИЧИНА, связь.источник())
                    : new Запас(связь.источник(), вход.ресурс()))
        .orElse(new Причина(ХодСети.Предел.ЗАПАС, звено.имя()));
  }

  private Дробь уИсточников(Звено.Вход вход) {
    return вход.связи().stream().map(this::уИсточника).reduce(Дробь.НОЛЬ, Дробь::плюс);
  }

  /** What a link's source holds. A game quantity is kept by the world, not in its cell. */
  Дробь уИсточника(Звено.Связь связь) {
    return сеть.правила().стыки().entrySet().stream()
        .filter(стык -> стык.getValue().запас() == связь.запас())
        .map(стык -> мир.величина(стык.getKey()))
        .findFirst()
        .orElse(ячейка(связь.запас()));
  }

  private Дробь ячейка(int номер) {
    return мир.доля(сеть).ячейки().get(номер);
  }

  private Дробь норма(Звено.Вход вход) {
    return вход.норма().map(this::значение).orElse(Дробь.НОЛЬ);
  }

  private Дробь значение(Формула формула) {
    // If it has none, no tick has read it in the final world, so the simulation itself is sound.
    return формула.возможноеЗначение(мир).orElse(Дробь.ОДИН);
  }
}
