package avt.report.kit.page;

import static avt.report.kit.page.Фрагмент.поля;

import avt.report.kit.graph.Схема;
import avt.report.kit.graph.Укладка;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.graph.Traverser;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A directed graph in layers from left to right. A long line is cut, and shown whole on hover. */
public final class Диаграмма {
  private static final int ЗНАКОВ = 26;
  private static final double ШИРИНА_ЗНАКА = 7.2;
  private static final int ВЫСОТА_СТРОКИ = 15;
  private static final int ПОЛЕ = 7;

  private Диаграмма() {}

  public static Фрагмент нарисовать(Схема схема) {
    Set<Схема.Дуга> обратные = обратные(схема);
    var укладка =
        Укладка.поСлоям(
            схема.вершины().stream().map(вершина -> размер(вершина.строки(), ПОЛЕ)).toList(),
            схема.дуги().stream()
                .map(
                    дуга ->
                        обратные.contains(дуга)
                            ? new Укладка.Связь(
                                дуга.куда(), дуга.откуда(), размер(дуга.строки(), ПОЛЕ / 2))
                            : new Укладка.Связь(
                                дуга.откуда(), дуга.куда(), размер(дуга.строки(), ПОЛЕ / 2)))
                .toList());
    var линии = new ArrayList<Map<String, Object>>();
    var рамки = new ArrayList<Map<String, Object>>();
    for (int и = 0; и < схема.дуги().size(); и++) {
      var дуга = схема.дуги().get(и);
      var трасса = укладка.рёбра().get(и);
      var точки = обратные.contains(дуга) ? Lists.reverse(трасса.точки()) : трасса.точки();
      // The main path goes last, so that it lies on top.
      линии.add(дуга.тон() == Схема.Тон.ГЛАВНЫЙ ? линии.size() : 0, линия(точки, дуга.тон()));
      if (!дуга.строки().isEmpty()) {
        рамки.add(рамка("label", дуга.строки(), трасса.подпись(), ПОЛЕ / 2));
      }
    }
    for (int и = 0; и < схема.вершины().size(); и++) {
      var вершина = схема.вершины().get(и);
      рамки.add(рамка("node " + тон(вершина.тон()), вершина.строки(), укладка.узлы().get(и), ПОЛЕ));
    }
    long ширина = Math.round(укладка.размер().ширина());
    return Фрагмент.из(
        "graph",
        "name",
        String.join(", ", схема.заголовок()),
        "width",
        ширина,
        "least",
        ширина * 3 / 4,
        "height",
        Math.round(укладка.размер().высота()),
        "edges",
        линии,
        "boxes",
        рамки);
  }

  /** The edges that close loops. They are laid out reversed, so that a loop stays compact. */
  private static Set<Схема.Дуга> обратные(Схема схема) {
    var исходящие = Multimaps.index(схема.дуги(), Схема.Дуга::откуда);
    var порядок = new int[схема.вершины().size()];
    int пройдено = 0;
    for (int вершина :
        Traverser.<Integer>forGraph(
                откуда -> Lists.transform(исходящие.get(откуда), Схема.Дуга::куда))
            .depthFirstPostOrder(IntStream.range(0, порядок.length).boxed().toList())) {
      порядок[вершина] = пройдено++;
    }
    return схема.дуги().stream()
        .filter(дуга -> порядок[дуга.куда()] > порядок[дуга.откуда()])
        .collect(Collectors.toSet());
  }

  private static Map<String, Object> линия(List<Укладка.Точка> точки, Схема.Тон тон) {
    var путь = new StringBuilder("M" + пара(точки.get(0).слева(), точки.get(0).сверху()));
    for (int и = 1; и < точки.size(); и++) {
      var от = точки.get(и - 1);
      var до = точки.get(и);
      double середина = (от.слева() + до.слева()) / 2;
      путь.append(
          "C"
              + пара(середина, от.сверху())
              + " "
              + пара(середина, до.сверху())
              + " "
              + пара(до.слева(), до.сверху()));
    }
    var конец = точки.get(точки.size() - 1);
    boolean вправо = конец.слева() >= точки.get(Math.max(0, точки.size() - 2)).слева();
    return поля(
        "tone",
        тон(тон),
        "path",
        путь,
        "arrow",
        "M" + пара(конец.слева(), конец.сверху()) + (вправо ? "l-7 -4v8z" : "l7 -4v8z"));
  }

  private static Map<String, Object> рамка(
      String вид, List<String> строки, Укладка.Точка центр, int поле) {
    var размер = размер(строки, поле);
    long верх = Math.round(центр.сверху() - размер.высота() / 2);
    return поля(
        "kind",
        вид,
        "x",
        Math.round(центр.слева() - размер.ширина() / 2),
        "y",
        верх,
        "centre",
        Math.round(центр.слева()),
        "width",
        Math.round(размер.ширина()),
        "height",
        Math.round(размер.высота()),
        "hint",
        String.join("\n", строки),
        "lines",
        IntStream.range(0, строки.size())
            .mapToObj(
                и ->
                    поля(
                        "text",
                        кратко(строки.get(и)),
                        "base",
                        верх + поле + ВЫСОТА_СТРОКИ * (и + 1L) - 4))
            .toList());
  }

  private static Укладка.Размер размер(List<String> строки, int поле) {
    return строки.isEmpty()
        ? Укладка.Размер.НУЛЕВОЙ
        : new Укладка.Размер(
            строки.stream().mapToInt(строка -> кратко(строка).length()).max().orElse(0)
                    * ШИРИНА_ЗНАКА
                + 3 * поле,
            строки.size() * ВЫСОТА_СТРОКИ + 2.0 * поле);
  }

  /** The middle goes, because a line often ends in a number. */
  private static String кратко(String строка) {
    int[] знаки = строка.codePoints().toArray();
    int хвост = ЗНАКОВ / 3;
    return знаки.length <= ЗНАКОВ
        ? строка
        : new String(знаки, 0, ЗНАКОВ - хвост - 1)
            + "…"
            + new String(знаки, знаки.length - хвост, хвост);
  }

  private static String пара(double слева, double сверху) {
    return Math.round(слева) + " " + Math.round(сверху);
  }

  private static String тон(Схема.Тон тон) {
    return switch (тон) {
      case ГЛАВНЫЙ -> "best";
      case ОТБРОШЕННЫЙ -> "pruned";
      case ОБЫЧНЫЙ -> "plain";
    };
  }
}
