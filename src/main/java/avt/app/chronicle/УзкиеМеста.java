package avt.app.chronicle;

import avt.app.Выдача;
import avt.formula.Дробь;
import avt.mechanics.network.Звено;
import avt.mechanics.network.ПравилаСети;
import avt.mechanics.network.Сеть;
import avt.world.Мир;
import avt.ХодСети;
import avt.ХодСети.Предел;
import avt.ХодСети.УзкоеМесто;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.graph.Graph;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import com.google.common.graph.Traverser;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Measures each product's bottleneck: the span is run again with each converter twice as fast, and
 * one run serves all products. Doubling, unlike a small step, shows through whole cycles and keeps
 * patterns short. Where no converter helps much alone, it looks for a group, and then for a limit
 * that is no speed. Not thread-safe.
 */
final class УзкиеМеста {
  private static final int УСКОРЕНИЕ = 2;

  /** For a span so short that doubling closes no more cycles. */
  private static final int БОЛЬШОЕ_УСКОРЕНИЕ = 10;

  /** A gain below this share of the product may be no more than an earlier start. */
  private static final Дробь ЗАМЕТНАЯ_ДОЛЯ = Дробь.из(1, 20);

  private record Опыт(Set<Integer> звенья, int ускорение) {}

  private final Сеть сеть;
  private final Мир конец;
  private final List<Звено> звенья;
  private final ПрогонСети прогон;
  private final АнализДефицита след;
  private final Map<String, Дробь> выпуск;
  private final Map<String, Integer> номера = new HashMap<>();
  private final Map<String, List<Звено>> изготовители = new HashMap<>();
  private final Graph<String> граф;
  private final Map<Опыт, Map<String, Дробь>> прибавки = new HashMap<>();

  УзкиеМеста(Сеть сеть, Мир конец, ПрогонСети прогон, АнализДефицита след) {
    this.сеть = сеть;
    this.конец = конец;
    this.прогон = прогон;
    this.след = след;
    звенья = сеть.правила().звенья();
    выпуск = ПрогонСети.выпуск(сеть, конец);
    MutableGraph<String> связи = GraphBuilder.directed().allowsSelfLoops(true).build();
    for (Звено звено : звенья) {
      номера.put(звено.имя(), номера.size());
      связи.addNode(звено.имя());
      звено
          .входы()
          .forEach(
              вход -> вход.связи().forEach(связь -> связи.putEdge(связь.источник(), звено.имя())));
      звено
          .сдачи()
          .forEach(сдача -> связи.putEdge(звено.имя(), конец.игра().имя(сдача.величина())));
      звено
          .выходы()
          .forEach(
              выход ->
                  изготовители
                      .computeIfAbsent(выход.ресурс(), новый -> new ArrayList<>())
                      .add(звено));
    }
    добавитьОбратные(связи);
    граф = связи;
  }

  /** A consumer also acts on a source that a full output stops, and through stores that fill. */
  private void добавитьОбратные(MutableGraph<String> связи) {
    var потребители = сеть.правила().потребители();
    var очередь = new ArrayDeque<Integer>();
    звенья.forEach(звено -> звено.ограниченные().forEach(выход -> очередь.add(выход.запас())));
    var пройдены = new HashSet<>(очередь);
    while (!очередь.isEmpty()) {
      for (ПравилаСети.Потребитель кто : потребители.get(очередь.remove())) {
        связи.putEdge(кто.звено().имя(), кто.связь().источник());
        if (кто.вход().норма().isPresent() && пройдены.add(кто.вход().запас())) {
          очередь.add(кто.вход().запас());
        }
      }
    }
  }

  List<ХодСети.Продукт> продукты() {
    List<Integer> испытаны = испытать();
    var неИспытаны = new HashSet<String>();
    звенья.stream()
        .filter(звено -> звено.цикл().isPresent())
        .forEach(звено -> неИспытаны.add(звено.имя()));
    испытаны.forEach(номер -> неИспытаны.remove(звенья.get(номер).имя()));
    Set<String> подВопросом =
        ImmutableSet.copyOf(Traverser.forGraph(граф).breadthFirst(неИспытаны));
    var продукты = new ArrayList<ХодСети.Продукт>();
    выпуск.forEach(
        (ресурс, сделано) -> {
          boolean полно =
              изготовители(ресурс).stream().map(Звено::имя).noneMatch(подВопросом::contains);
          продукты.add(
              new ХодСети.Продукт(
                  ресурс,
                  Выдача.число(сделано),
                  полно ? измерить(ресурс, испытаны) : предположить(ресурс, испытаны)));
        });
    return продукты;
  }

  /** Tries each converter alone, the busiest first, and returns those that the budget covered. */
  private List<Integer> испытать() {
    var испытаны = new ArrayList<Integer>();
    for (int номер : поПростою(IntStream.range(0, звенья.size()).boxed())) {
      try {
        прибавки(Set.of(номер), УСКОРЕНИЕ);
        испытаны.add(номер);
      } catch (ПрогонСети.Исчерпан исчерпан) {
        break;
      }
    }
    return испытаны;
  }

  private УзкоеМесто измерить(String ресурс, List<Integer> испытаны) {
    try {
      Optional<УзкоеМесто> место = поСкорости(ресурс, испытаны, УСКОРЕНИЕ);
      if (место.isPresent()) {
        return место.get();
      }
      АнализДефицита.Причина причина = причина(ресурс);
      if (причина.предел() != Предел.СКОРОСТЬ) {
        return безОпыта(причина.предел(), List.of(причина.имя()), true);
      }
      return лучшие(ресурс, испытаны, УСКОРЕНИЕ, true)
          .or(() -> поСкорости(ресурс, выше(ресурс), БОЛЬШОЕ_УСКОРЕНИЕ))
          .orElse(безОпыта(Предел.НЕ_НАЙДЕН, List.of(), true));
    } catch (ПрогонСети.Исчерпан исчерпан) {
      return предположить(ресурс, испытаны);
    }
  }

  private УзкоеМесто предположить(String ресурс, List<Integer> испытаны) {
    АнализДефицита.Причина причина = причина(ресурс);
    return лучшие(ресурс, испытаны, УСКОРЕНИЕ, false)
        .filter(место -> заметна(ресурс, Дробь.из(место.прибавка())))
        .orElse(безОпыта(причина.предел(), List.of(причина.имя()), false));
  }

  private static УзкоеМесто безОпыта(Предел предел, List<String> имена, boolean измерено) {
    return new УзкоеМесто(предел, имена, 1, BigDecimal.ZERO, измерено);
  }

  /** Gains are summed, since each of many makers side by side adds only a little. */
  private Optional<УзкоеМесто> поСкорости(String ресурс, List<Integer> номера, int ускорение) {
    Дробь порознь =
        номера.stream()
            .map(номер -> прибавка(ресурс, Set.of(номер), ускорение))
            .reduce(Дробь.НОЛЬ, Дробь::плюс);
    return заметна(ресурс, порознь)
        ? лучшие(ресурс, номера, ускорение, true)
        : вместе(ресурс, ускорение);
  }

  private Optional<УзкоеМесто> лучшие(
      String ресурс, List<Integer> номера, int ускорение, boolean измерено) {
    var поПрибавке = new TreeMap<Дробь, Set<Integer>>();
    for (int номер : номера) {
      поПрибавке
          .computeIfAbsent(прибавка(ресурс, Set.of(номер), ускорение), новая -> new HashSet<>())
          .add(номер);
    }
    return Optional.ofNullable(поПрибавке.lastEntry())
        .filter(верх -> верх.getKey().знак() > 0)
        .map(
            верх ->
                new УзкоеМесто(
                    Предел.СКОРОСТЬ,
                    имена(верх.getValue()),
                    ускорение,
                    Выдача.число(верх.getKey()),
                    измерено));
  }

  /** Speeds up all that is upstream, then lets go of each node that the gain can do without. */
  private Optional<УзкоеМесто> вместе(String ресурс, int ускорение) {
    List<Integer> выше = выше(ресурс);
    Set<Integer> группа = Set.copyOf(выше);
    if (!заметна(ресурс, прибавка(ресурс, группа, ускорение))) {
      return Optional.empty();
    }
    for (int номер : Lists.reverse(выше)) {
      Set<Integer> без = Set.copyOf(Sets.difference(группа, Set.of(номер)));
      if (!без.isEmpty() && заметна(ресурс, прибавка(ресурс, без, ускорение))) {
        группа = без;
      }
    }
    return Optional.of(
        new УзкоеМесто(
            Предел.ОБЩАЯ_СКОРОСТЬ,
            имена(группа),
            ускорение,
            Выдача.число(прибавка(ресурс, группа, ускорение)),
            true));
  }

  private boolean заметна(String ресурс, Дробь прибавка) {
    return прибавка.знак() > 0 && !прибавка.меньше(сделано(ресурс).умножить(ЗАМЕТНАЯ_ДОЛЯ));
  }

  private Дробь сделано(String ресурс) {
    return выпуск.getOrDefault(ресурс, Дробь.НОЛЬ);
  }

  private Дробь прибавка(String ресурс, Set<Integer> группа, int ускорение) {
    return прибавки(группа, ускорение).getOrDefault(ресурс, Дробь.НОЛЬ);
  }

  /** Only the products that gain. */
  private Map<String, Дробь> прибавки(Set<Integer> группа, int ускорение) {
    return прибавки.computeIfAbsent(
        new Опыт(группа, ускорение),
        опыт -> {
          var больше = new HashMap<String, Дробь>();
          прогон
              .выпуск(группа, ускорение)
              .forEach(
                  (ресурс, стало) -> {
                    if (стало.больше(сделано(ресурс))) {
                      больше.put(ресурс, стало.минус(сделано(ресурс)));
                    }
                  });
          return больше;
        });
  }

  /** The trail starts at the maker that has closed the most cycles. */
  private АнализДефицита.Причина причина(String ресурс) {
    Звено главный =
        Collections.max(
            изготовители(ресурс),
            Comparator.comparing(
                звено -> ПрогонСети.счётчик(сеть, конец, звено.цикл().orElseThrow().закрыто())));
    return след.причина(главный.имя(), ресурс);
  }

  private List<Звено> изготовители(String ресурс) {
    return изготовители.getOrDefault(ресурс, List.of());
  }

  /** A product's makers, and the converters that feed them or can block them. */
  private List<Integer> выше(String ресурс) {
    Iterable<String> имена =
        Traverser.forGraph(Graphs.transpose(граф))
            .breadthFirst(изготовители(ресурс).stream().map(Звено::имя).toList());
    return поПростою(
        ImmutableList.copyOf(имена).stream().map(номера::get).filter(Objects::nonNull).sorted());
  }

  /** The converters among some nodes, the busiest first. */
  private List<Integer> поПростою(Stream<Integer> номера) {
    return номера
        .filter(номер -> звенья.get(номер).цикл().isPresent())
        .sorted(Comparator.comparing(номер -> потеряно(звенья.get(номер).цикл().orElseThrow())))
        .toList();
  }

  private Дробь потеряно(Звено.Цикл цикл) {
    return ПрогонСети.счётчик(сеть, конец, цикл.простой())
        .плюс(ПрогонСети.счётчик(сеть, конец, цикл.блокировка()));
  }

  private List<String> имена(Set<Integer> группа) {
    return группа.stream().sorted().map(номер -> звенья.get(номер).имя()).toList();
  }
}
