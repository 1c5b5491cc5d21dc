package avt.report.simulate;

import avt.report.kit.graph.Схема;
import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import avt.ХодСети;
import com.google.common.collect.Maps;
import com.google.common.graph.ElementOrder;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.MutableGraph;
import com.google.common.graph.Traverser;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A network as a graph, with flows on the links, and bottlenecks and idle nodes marked. */
record СхемаСети(ХодСети ход, ФорматИгры формат) {
  /** Nearly every converter waits for its first input, so a smaller loss is not marked. */
  private static final BigDecimal ЗАМЕТНЫЙ_ПРОСТОЙ = new BigDecimal("0.05");

  private static final int СТРОК_В_РАМКЕ = 3;

  /** A network of more nodes than the limit is drawn around those that matter most. */
  Схема схема(int предел) {
    Map<String, ХодСети.Звено> звенья = Maps.uniqueIndex(ход.звенья(), ХодСети.Звено::имя);
    var узкие = ТаблицыСети.узкие(ход);
    var номера = new HashMap<String, Integer>();
    var вершины = new ArrayList<Схема.Вершина>();
    for (String имя : имена(предел)) {
      номера.put(имя, вершины.size());
      вершины.add(вершина(имя, звенья.get(имя), узкие.get(имя)));
    }
    var дуги = new ArrayList<Схема.Дуга>();
    for (ХодСети.Связь связь : ход.связи()) {
      Integer откуда = номера.get(связь.откуда());
      Integer куда = номера.get(связь.куда());
      if (откуда != null && куда != null) {
        дуги.add(
            new Схема.Дуга(
                откуда,
                куда,
                List.of(формат.надпись(связь.ресурс()), формат.слова().число(связь.заПериод())),
                связь.прошло().signum() == 0 ? Схема.Тон.ОТБРОШЕННЫЙ : Схема.Тон.ОБЫЧНЫЙ));
      }
    }
    return new Схема(List.of(формат.слова().текст("flow.graph")), вершины, дуги);
  }

  private Set<String> имена(int предел) {
    MutableGraph<String> граф =
        GraphBuilder.undirected()
            .allowsSelfLoops(true)
            .incidentEdgeOrder(ElementOrder.<String>stable())
            .build();
    ход.звенья().forEach(звено -> граф.addNode(звено.имя()));
    ход.связи().forEach(связь -> граф.putEdge(связь.откуда(), связь.куда()));
    if (ход.звенья().size() <= предел) {
      return граф.nodes();
    }
    var имена = new LinkedHashSet<String>();
    for (ХодСети.Звено звено : ход.звенья().stream().sorted(ТаблицыСети.поВажности(ход)).toList()) {
      for (String сосед : Traverser.forGraph(граф).breadthFirst(звено.имя())) {
        if (имена.size() == предел) {
          return имена;
        }
        имена.add(сосед);
      }
    }
    return имена;
  }

  /** A game quantity has no node. */
  private Схема.Вершина вершина(String имя, ХодСети.@Nullable Звено звено, List<String> держит) {
    boolean узкое = !держит.isEmpty();
    Слова слова = формат.слова();
    var строки = new ArrayList<>(List.of(формат.надпись(имя)));
    if (узкое) {
      строки.add("▲ " + формат.надписи(держит));
    }
    boolean стоит = false;
    if (звено == null) {
      строки.add(слова.текст("flow.mark.quantity"));
    } else {
      List<String> потери =
          Stream.concat(
                  потеря("flow.mark.starved", ТаблицыСети.простой(звено)),
                  потеря("flow.mark.blocked", ТаблицыСети.блокировка(звено)))
              .toList();
      стоит = !потери.isEmpty();
      строки.addAll(потери);
      звено.запасы().entrySet().stream()
          .filter(запас -> запас.getValue().signum() > 0)
          .sorted(Map.Entry.<String, BigDecimal>comparingByValue().reversed())
          .limit(СТРОК_В_РАМКЕ)
          .forEach(
              запас ->
                  строки.add(формат.надпись(запас.getKey()) + " " + слова.число(запас.getValue())));
    }
    return new Схема.Вершина(
        строки, узкое ? Схема.Тон.ГЛАВНЫЙ : стоит ? Схема.Тон.ОТБРОШЕННЫЙ : Схема.Тон.ОБЫЧНЫЙ);
  }

  private Stream<String> потеря(String ключ, BigDecimal доля) {
    Слова слова = формат.слова();
    return доля.compareTo(ЗАМЕТНЫЙ_ПРОСТОЙ) > 0
        ? Stream.of(слова.текст(ключ, слова.число(ТаблицыСети.проценты(доля))))
        : Stream.empty();
  }
}
