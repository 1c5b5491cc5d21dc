package avt.document;

import avt.message.ВнешниеСообщения;
import avt.message.Место;
import avt.message.Отказ;
import avt.message.Ошибка;
import avt.message.Сообщение;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** Builds the tree of a YAML 1.2 or JSON text straight from the parser's events. */
public final class Документ {
  private static final int ПРЕДЕЛ_МЕГАБАЙТ = 2;
  private static final int ПРЕДЕЛ_ГЛУБИНЫ = 64;

  /** With aliases written out, a document weighs its characters and a fixed amount per node. */
  private static final int ПРЕДЕЛ_ВЕСА = 6_000_000;

  private static final int ВЕС_УЗЛА = 16;
  private static final int ПРЕДЕЛ_ПОВТОРОВ = 30;

  private record Якорь(Узел узел, long вес, int высота) {}

  private final Источник источник;
  private final ParserImpl события;

  private final Разметка разметка;
  private final Map<String, Якорь> якоря = new HashMap<>();
  private final List<Ошибка> повторы = new ArrayList<>();
  private final long пределВеса;
  private long вес;
  private int достигнуто;

  private Документ(Источник источник, Разметка разметка) {
    this.источник = источник;
    this.разметка = разметка;
    // A save may be longer than a game, and may weigh more in proportion.
    int длина = источник.текст().length();
    пределВеса = длина > ПРЕДЕЛ_МЕГАБАЙТ << 20 ? 3L * длина : ПРЕДЕЛ_ВЕСА;
    String текст = разметка.текст();
    // One buffer for the whole text: the scanner copies its window at every refill.
    var настройки =
        LoadSettings.builder()
            .setSchema(new FailsafeSchema())
            .setCodePointLimit(Integer.MAX_VALUE)
            .setBufferSize(текст.length() + 2)
            .build();
    события = new ParserImpl(настройки, new StreamReader(настройки, текст));
  }

  /**
   * Reads a file; {@code откуда} is the place to blame if it cannot be opened. Of repeated keys the
   * first stays, and {@code приПовторах} is told.
   */
  public static Узел прочитать(
      ДоступКФайлам доступ, Path файл, Место откуда, Consumer<Отказ> приПовторах) {
    return разобрать(Источник.прочитать(доступ, файл, откуда, ПРЕДЕЛ_МЕГАБАЙТ), приПовторах);
  }

  public static Узел разобрать(Источник источник) {
    return разобрать(
        источник,
        отказ -> {
          throw отказ;
        });
  }

  /**
   * A text indented with tabs must mean one thing at every usual tab width at which it is valid.
   */
  private static Узел разобрать(Источник источник, Consumer<Отказ> приПовторах) {
    проверитьЗнаки(источник);
    Узел итог = null;
    var отказы = new ArrayList<Отказ>();
    for (int ширина : new int[] {2, 4, 8}) {
      var разметка = new Разметка(источник, ширина);
      if (разметка.перваяТабуляция() < 0) {
        return построить(источник, разметка, приПовторах);
      }
      Узел дерево;
      try {
        дерево =
            построить(
                источник,
                разметка,
                отказ -> {
                  throw отказ;
                });
      } catch (Отказ отказ) {
        отказы.add(отказ);
        continue;
      }
      if (итог != null && !одинаковы(итог, дерево)) {
        throw new Отказ(источник.место(разметка.перваяТабуляция()), "document.tab");
      }
      итог = дерево;
    }
    if (итог == null) {
      // The width that got furthest is the likeliest.
      throw Collections.max(
          отказы, Comparator.comparingInt(отказ -> отказ.ошибки().get(0).место().строка()));
    }
    return итог;
  }

  private static boolean одинаковы(Узел один, Узел другой) {
    if (один instanceof Скаляр первый) {
      return другой instanceof Скаляр второй
          && (первый.пуст() ? второй.пуст() : первый.конец == второй.конец);
    }
    if (один instanceof Карта первая) {
      return другой instanceof Карта вторая
          && первая.ключи().equals(вторая.ключи())
          && первая.поля().stream()
              .allMatch(поле -> одинаковы(поле.значение(), вторая.найти(поле.имя()).orElseThrow()));
    }
    return другой instanceof Список список
        && один.элементы().size() == список.узлы().size()
        && IntStream.range(0, список.узлы().size())
            .allMatch(и -> одинаковы(один.элементы().get(и), список.узлы().get(и)));
  }

  private static void проверитьЗнаки(Источник источник) {
    String текст = источник.текст();
    for (int и = 0; и < текст.length(); и = текст.offsetByCodePoints(и, 1)) {
      int знак = текст.codePointAt(и);
      if (!StreamReader.isPrintable(знак)) {
        throw new Отказ(
            источник.место(и), "document.control", String.format(Locale.ROOT, "U+%04X", знак));
      }
    }
  }

  private static Узел построить(Источник источник, Разметка разметка, Consumer<Отказ> приПовторах) {
    var документ = new Документ(источник, разметка);
    try {
      return документ.корень(приПовторах);
    } catch (MarkedYamlEngineException ошибка) {
      throw документ.отказ(ошибка);
    } catch (YamlEngineException | IllegalArgumentException ошибка) {
      throw new Отказ(
          источник.место(0),
          "document.syntax",
          ВнешниеСообщения.разбора(String.valueOf(ошибка.getMessage())));
    }
  }

  private Отказ отказ(MarkedYamlEngineException ошибка) {
    String причина = ошибка.getProblem().replace("\n", " ");
    Место место = источник.место(смещение(ошибка.getProblemMark()));
    Место начало = источник.место(смещение(ошибка.getContextMark()));
    if (причина.startsWith("expected <block end>, but found '<block")) {
      return new Отказ(место, "document.indent");
    }
    if (причина.startsWith("mapping values are not allowed")) {
      return new Отказ(место, "document.second_colon");
    }
    if (место.текст().startsWith("```")) {
      return new Отказ(место, "document.fence");
    }
    if (причина.startsWith("could not find expected ':'")) {
      return new Отказ(начало, "document.no_colon");
    }
    if (причина.startsWith("expected ',' or") && начало.строка() != место.строка()) {
      return new Отказ(место, "document.unclosed", начало.строка());
    }
    if (String.valueOf(ошибка.getContext()).contains("quoted scalar")
        && причина.contains("end of stream")) {
      return new Отказ(начало, "document.open_quote");
    }
    return new Отказ(место, "document.syntax", ВнешниеСообщения.разбора(причина));
  }

  private Узел корень(Consumer<Отказ> приПовторах) {
    события.next();
    if (события.next().getEventId() == Event.ID.StreamEnd) {
      throw new Отказ(источник.место(0), "document.empty");
    }
    Узел корень = узел(0);
    события.next();
    if (!события.checkEvent(Event.ID.StreamEnd)) {
      throw new Отказ(место(события.next()), "document.second");
    }
    if (!повторы.isEmpty()) {
      приПовторах.accept(new Отказ(повторы));
    }
    return корень;
  }

  private Узел узел(int глубина) {
    var событие = (NodeEvent) события.next();
    if (событие instanceof AliasEvent ссылка) {
      Якорь якорь = якоря.get(ссылка.getAlias().getValue());
      if (якорь == null) {
        throw new Отказ(место(событие), "document.alias", ссылка.getAlias().getValue());
      }
      учесть(событие, якорь.вес(), глубина + якорь.высота());
      return якорь.узел();
    }
    var метка =
        событие instanceof ScalarEvent скаляр
            ? скаляр.getTag()
            : ((CollectionStartEvent) событие).getTag();
    if (метка.isPresent()) {
      throw new Отказ(место(событие), "document.tag");
    }
    long весДо = вес;
    int достигнутоДо = достигнуто;
    достигнуто = глубина;
    учесть(событие, ВЕС_УЗЛА, глубина);
    Узел узел =
        событие instanceof ScalarEvent скаляр
            ? скаляр(скаляр)
            : собрание((CollectionStartEvent) событие, глубина);
    if (событие.getAnchor().isPresent()) {
      якоря.put(
          событие.getAnchor().get().getValue(), new Якорь(узел, вес - весДо, достигнуто - глубина));
    }
    достигнуто = Math.max(достигнуто, достигнутоДо);
    return узел;
  }

  private void учесть(Event событие, long добавка, int глубина) {
    вес += добавка;
    достигнуто = Math.max(достигнуто, глубина);
    if (вес > пределВеса) {
      throw new Отказ(место(событие), "document.too_heavy");
    }
    if (глубина > ПРЕДЕЛ_ГЛУБИНЫ) {
      throw new Отказ(место(событие), "document.too_deep", ПРЕДЕЛ_ГЛУБИНЫ);
    }
  }

  private Скаляр скаляр(ScalarEvent событие) {
    String текст = событие.getValue();
    вес += текст.length();
    int начало = смещение(событие.getStartMark());
    int конец = смещение(событие.getEndMark());
    if (событие.isFolded() || событие.isLiteral()) {
      int перевод = источник.текст().indexOf('\n', начало);
      начало = перевод < 0 || перевод >= конец ? конец : перевод + 1;
    } else if (!событие.isPlain()) {
      начало++;
      конец--;
    }
    if (событие.getAnchor().isPresent()
        && источник.текст().startsWith(текст, конец - текст.length())) {
      начало = конец - текст.length();
    }
    boolean своиКавычки =
        событие.getScalarStyle() == ScalarStyle.SINGLE_QUOTED
            && !разметка.ключиВКавычках()
            && !Типографика.закрывающие(источник.текст().charAt(начало - 1)).isEmpty();
    return new Скаляр(
        источник,
        текст,
        своиКавычки ? источник.текст().substring(начало - 1, конец + 1) : текст,
        начало,
        конец,
        событие.isPlain());
  }

  private Узел собрание(CollectionStartEvent начало, int глубина) {
    boolean карта = начало.getEventId() == Event.ID.MappingStart;
    List<Узел> узлы = new ArrayList<>();
    while (!события.checkEvent(карта ? Event.ID.MappingEnd : Event.ID.SequenceEnd)) {
      узлы.add(узел(глубина + 1));
    }
    события.next();
    if (начало.isFlow()) {
      узлы = Запятые.срастить(узлы, карта);
    }
    if (!карта) {
      return new Список(место(начало), узлы);
    }
    var поля = new LinkedHashMap<String, Карта.Поле>();
    for (int и = 0; и < узлы.size(); и += 2) {
      var поле = new Карта.Поле(узлы.get(и).скаляр(), узлы.get(и + 1));
      var первое = поля.putIfAbsent(поле.имя(), поле);
      if (первое != null && повторы.size() < ПРЕДЕЛ_ПОВТОРОВ) {
        повторы.add(
            new Ошибка(
                поле.место(),
                Сообщение.из("document.duplicate", поле.имя(), первое.место().строка())));
      }
    }
    return new Карта(место(начало), Слияние.раскрыть(поля));
  }

  private Место место(Event событие) {
    return источник.место(смещение(событие.getStartMark()));
  }

  private int смещение(Optional<Mark> отметка) {
    return разметка.смещение(отметка.isPresent() ? отметка.get().getIndex() : 0);
  }
}
