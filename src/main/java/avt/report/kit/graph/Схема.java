package avt.report.kit.graph;

import avt.document.УправляющиеЗнаки;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jgrapht.graph.DirectedPseudograph;
import org.jgrapht.nio.Attribute;
import org.jgrapht.nio.DefaultAttribute;
import org.jgrapht.nio.dot.DOTExporter;

/** A directed graph in words, ready to be written as DOT. Any text in it stays text. */
public record Схема(List<String> заголовок, List<Вершина> вершины, List<Дуга> дуги) {
  private static final int ШИРИНА_СТРОКИ = 48;
  private static final Pattern СТРОКА =
      Pattern.compile("\\S.{0," + (ШИРИНА_СТРОКИ - 1) + "}(?=\\s|$)|\\S{" + ШИРИНА_СТРОКИ + "}");

  public Схема {
    заголовок = List.copyOf(заголовок);
    вершины = List.copyOf(вершины);
    дуги = List.copyOf(дуги);
  }

  /** How a node or an edge stands out. */
  public enum Тон {
    ОБЫЧНЫЙ,
    ГЛАВНЫЙ,
    ОТБРОШЕННЫЙ
  }

  /** A node and the lines of its label. */
  public record Вершина(List<String> строки, Тон тон) {}

  /** An edge between two positions in the list of nodes. */
  public record Дуга(int откуда, int куда, List<String> строки, Тон тон) {}

  /** Writes DOT, and leaves the writer open. */
  public void написать(Writer вывод) throws IOException {
    var граф = new DirectedPseudograph<Integer, Integer>(null, null, false);
    IntStream.range(0, вершины.size()).forEach(граф::addVertex);
    for (int и = 0; и < дуги.size(); и++) {
      граф.addEdge(дуги.get(и).откуда(), дуги.get(и).куда(), и);
    }
    var экспорт = new DOTExporter<Integer, Integer>(номер -> "n" + номер);
    экспорт.setGraphAttributeProvider(
        () -> {
          // The exporter quotes the values of nodes and edges, but not the graph's own.
          String надпись = '"' + надпись(заголовок).replace("\"", "\\\"") + '"';
          return new TreeMap<>(
              Map.of(
                  "label",
                  значение(надпись),
                  "labelloc",
                  значение("t"),
                  "rankdir",
                  значение("LR")));
        });
    экспорт.setVertexAttributeProvider(
        номер -> {
          Map<String, Attribute> свойства =
              свойства(вершины.get(номер).строки(), вершины.get(номер).тон());
          свойства.put("shape", значение("box"));
          return свойства;
        });
    экспорт.setEdgeAttributeProvider(
        номер -> свойства(дуги.get(номер).строки(), дуги.get(номер).тон()));
    // The exporter would swallow a failed write.
    var текст = new StringWriter();
    экспорт.exportGraph(граф, текст);
    вывод.write(текст.toString().replace("\r\n", "\n"));
  }

  private static Map<String, Attribute> свойства(List<String> строки, Тон тон) {
    var свойства = new LinkedHashMap<String, Attribute>();
    свойства.put("label", значение(надпись(строки)));
    if (тон == Тон.ГЛАВНЫЙ) {
      свойства.put("color", значение("darkgreen"));
      свойства.put("penwidth", значение("3"));
    } else if (тон == Тон.ОТБРОШЕННЫЙ) {
      свойства.put("color", значение("gray50"));
      свойства.put("style", значение("dashed"));
    }
    return свойства;
  }

  private static Attribute значение(String текст) {
    return DefaultAttribute.createAttribute(текст);
  }

  /** Wraps the lines, and escapes what the exporter leaves for Graphviz to expand. */
  private static String надпись(List<String> строки) {
    return строки.stream()
        .map(строка -> УправляющиеЗнаки.показать(строка).replaceAll("[\\t\\n]", " "))
        .flatMap(строка -> СТРОКА.matcher(строка).results())
        .map(часть -> часть.group().strip().replace("\\", "\\\\").replace("&", "&amp;"))
        .collect(Collectors.joining("\\n"));
  }
}
