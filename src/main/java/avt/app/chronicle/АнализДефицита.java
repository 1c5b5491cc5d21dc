package avt.app.chronicle;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.mechanics.network.Звено;
import avt.mechanics.network.ПравилаСети;
import avt.mechanics.network.Сеть;
import avt.world.Мир;
import avt.ХодСети;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Follows a shortage upstream in the final world, from each starved converter to the source of its
 * scarcest input, and downstream from each blocked one to its consumer. It takes no run, and
 * explains the limits that no speed can lift.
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
  private final ListMultimap<Integer, ПравилаСети.Потребитель> потребители;
  private final Map<Запас, Причина> известные = new HashMap<>();

  АнализДефицита(Сеть сеть, Мир мир, Дробь периодов) {
    this.сеть = сеть;
    this.мир = мир;
    this.периодов = периодов;
    звенья = Maps.uniqueIndex(сеть.правила().звенья(), Звено::имя);
    потребители = сеть.правила().потребители();
  }

  /** Why a node has no more of a resource to give. */
  Причина причина(String звено, String ресурс) {
    var пройдены = new LinkedHashSet<Запас>();
    След след = new Запас(звено, ресурс);
    while (след instanceof Запас запас) {
      Причина известная = известные.get(запас);
      след =
          известная != null ? известная : пройдены.add(запас) ? шаг(запас) : петля(запас, пройдены);
    }
    var причина = (Причина) след;
    пройдены.forEach(запас -> известные.put(запас, причина));
    return причина;
  }

  /**
   * A trail that comes back on itself is a loop with too little going round it, or a blocked node
   * that holds too little to keep its consumer fed.
   */
  private Причина петля(Запас начало, Set<Запас> пройдены) {
    return пройдены.stream()
        .dropWhile(запас -> !запас.equals(начало))
        .map(Запас::звено)
        .filter(имя -> заблокировано(Objects.requireNonNull(звенья.get(имя))))
        .findFirst()
        .map(имя -> new Причина(ХодСети.Предел.ВМЕСТИМОСТЬ, имя))
        .orElse(new Причина(ХодСети.Предел.ЗАПАС, начало.звено()));
  }

  /** Whether it lost much time to a full output, and more than to starving. */
  private boolean заблокировано(Звено звено) {
    return звено
        .цикл()
        .filter(
            цикл ->
                счётчик(цикл.блокировка())
                    .больше(периодов.умножить(МАЛЫЙ_ПРОСТОЙ).макс(счётчик(цикл.простой()))))
        .isPresent();
  }

  /** Follows a blocked node's fullest product through the stores that it has filled. */
  private След кПотребителю(Звено начало) {
    Звено звено = начало;
    int запас =
        Collections.max(
                начало.ограниченные(),
                Comparator.comparing(
                    выход -> избыток(начало, выход.запас(), выход.предел().orElseThrow())))
            .запас();
    var пройдены = new HashSet<Integer>();
    while (пройдены.add(запас) && !звено.сдаёт(запас)) {
      ПравилаСети.Потребитель кто =
          потребители.get(запас).stream()
              .max(Comparator.comparing(его -> счётчик(его.связь().поток())))
              .orElse(null);
      if (кто == null) {
        break;
      }
      if (кто.звено().цикл().isPresent() || значение(кто.звено().копий()).ноль()) {
        return new Запас(кто.звено().имя(), кто.вход().ресурс());
      }
      if (кто.вход().норма().isEmpty() || недозаполнен(кто)) {
        break;
      }
      звено = кто.звено();
      запас = кто.вход().запас();
    }
    return new Причина(ХодСети.Предел.ВМЕСТИМОСТЬ, звено.имя());
  }

  /** A store that leaves nothing at its source, and is under half full, is not what blocks it. */
  private boolean недозаполнен(ПравилаСети.Потребитель склад) {
    Дробь есть = ячейка(склад.вход().запас());
    return уИсточника(склад.связь()).ноль()
        && есть.плюс(есть).меньше(норма(склад.вход()).умножить(значение(склад.звено().копий())));
  }

  private Дробь избыток(Звено звено, int запас, Формула предел) {
    return ячейка(запас).минус(значение(предел).умножить(значение(звено.копий())));
  }

  private Дробь счётчик(int ячейка) {
    return ПрогонСети.счётчик(сеть, мир, ячейка);
  }

  private След шаг(Запас запас) {
    Звено звено = Objects.requireNonNull(звенья.get(запас.звено()));
    if (значение(звено.копий()).ноль()) {
      return new Причина(ХодСети.Предел.НЕТ_КОПИЙ, звено.имя());
    }
    if (заблокировано(звено)) {
      return кПотребителю(звено);
    }
    if (звено.цикл().isPresent()) {
      Дробь простой = счётчик(звено.цикл().get().простой());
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
        .max(Comparator.comparing(связь -> счётчик(связь.поток())))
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
