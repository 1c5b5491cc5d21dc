package avt.mechanics.network;

import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.formula.Подсказка;
import avt.formula.Формула;
import avt.message.Место;
import avt.message.Отказ;
import avt.reading.ВидМеханики;
import avt.reading.Написание;
import avt.reading.Раздел;
import avt.reading.Стол;
import avt.reading.Формулы;
import avt.rules.Часы;
import avt.world.Механика;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import com.google.common.graph.SuccessorsFunction;
import com.google.common.graph.Traverser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** Reads {@code network}. */
public final class ЧтениеСети implements ВидМеханики.Чтение {
  /** The mechanic, for the loader. */
  public static final ВидМеханики ВИД =
      new ВидМеханики() {
        @Override
        public List<String> ключи() {
          return List.of("network");
        }

        @Override
        public Карта строчными(Карта игра) {
          return игра.сЗначениями(
              поле ->
                  поле.имя().equals("network")
                      ? Написание.каждый(поле.значение(), Карта.Поле::значение)
                      : поле.значение());
        }

        @Override
        public Чтение начать(Стол стол) {
          return new ЧтениеСети(стол);
        }
      };

  private final Стол стол;
  private final Map<String, Заготовка> заготовки = new LinkedHashMap<>();
  private final Map<Переменная, Integer> показатели = new HashMap<>();
  private final Map<Integer, Устройство.Имя> состояние = new LinkedHashMap<>();
  private final Map<Integer, Дробь> начало = new HashMap<>();
  private final Map<Integer, Integer> снимки = new HashMap<>();
  private final Map<Integer, Устройство.Стык> стыки = new TreeMap<>();
  private final Multiset<List<String>> едоки = HashMultiset.create();
  private final Map<String, Integer> вОчереди = new LinkedHashMap<>();
  private int ячеек;

  private ЧтениеСети(Стол стол) {
    this.стол = стол;
    for (Карта.Поле поле : стол.игра().поля("network")) {
      стол.ошибки()
          .проверка(
              () ->
                  заготовки.put(
                      поле.имя(),
                      new Заготовка(заготовки.size(), поле, стол.ошибки(), this::ячейка)));
    }
    заготовки.forEach(
        (имя, заготовка) -> {
          заготовка.запасы.forEach(
              (ресурс, ячейка) -> {
                показатели.put(
                    стол.предложить("stock", List.of(имя, ресурс), заготовка.поле.место()), ячейка);
                состояние.put(ячейка, new Устройство.Имя(имя, "stock", Optional.of(ресурс)));
              });
          заготовка.источники.forEach(
              (ресурс, источники) ->
                  источники.forEach(источник -> едоки.add(чейЗапас(источник, ресурс))));
        });
  }

  private int ячейка() {
    return ячеек++;
  }

  private List<String> чейЗапас(Скаляр источник, String ресурс) {
    return заготовки.containsKey(источник.текст())
        ? List.of(источник.текст(), ресурс)
        : List.of(источник.текст());
  }

  @Override
  public Механика<?> прочитать(Часы часы) {
    List<Integer> очередь = очередь();
    List<Звено> звенья =
        заготовки.values().stream().map(заготовка -> звено(заготовка, часы)).toList();
    снимки.forEach(
        (запас, снимок) ->
            начало.put(
                снимок,
                состояние.containsKey(снимок)
                    ? начало.getOrDefault(запас, Дробь.НОЛЬ)
                    : Дробь.НОЛЬ));
    return new Сеть(
        new Устройство(звенья, очередь, снимки, стыки, ячеек, состояние, начало, показатели));
  }

  /**
   * Depth first from each node in the file's order, sources first. A loop is cut where it closes.
   */
  private List<Integer> очередь() {
    SuccessorsFunction<Заготовка> источники =
        заготовка ->
            заготовка.источники.values().stream()
                .flatMap(List::stream)
                .map(имя -> заготовки.get(имя.текст()))
                .filter(Objects::nonNull)
                .toList();
    var очередь = new ArrayList<Integer>();
    for (Заготовка заготовка :
        Traverser.forGraph(источники).depthFirstPostOrder(заготовки.values())) {
      вОчереди.put(заготовка.поле.имя(), очередь.size());
      очередь.add(заготовка.номер);
    }
    return очередь;
  }

  private Звено звено(Заготовка заготовка, Часы часы) {
    Раздел раздел = заготовка.раздел;
    Место место = заготовка.поле.место();
    for (Карта.Поле поле : раздел.поля("start")) {
      стол.ошибки()
          .проверка(
              () ->
                  начало.put(
                      заготовка.запас(поле), Формулы.постоянная(норма(поле.значение(), "start"))));
    }
    return new Звено(
        заготовка.поле.имя(),
        место,
        раздел.можно("cycle", узел -> цикл(заготовка, узел, часы)),
        раздел
            .можно("copies", узел -> норма(узел, "copies"))
            .orElse(Формула.число(Дробь.ОДИН, место)),
        заготовка.запасы,
        входы(заготовка),
        стол.ошибки()
            .каждый(
                раздел.поля("out"),
                поле ->
                    new Звено.Выход(
                        поле.имя(),
                        заготовка.запас(поле),
                        норма(поле.значение(), "out"),
                        ячейка())),
        стол.ошибки().каждый(раздел.поля("to"), поле -> сдача(заготовка, поле)));
  }

  private Формула норма(Узел узел, String ключ) {
    return стол.формулы().неотрицательная(узел, ключ);
  }

  private Звено.Цикл цикл(Заготовка заготовка, Узел узел, Часы часы) {
    Формула длина = стол.формулы().время(узел, "cycle", часы);
    if (длина.постоянна() && длина.значение().ноль()) {
      throw new Отказ(узел.место(), "network.zero_cycle", заготовка.поле.имя());
    }
    var цикл = new Звено.Цикл(длина, ячейка(), ячейка(), ячейка());
    состояние.put(
        цикл.ход(), new Устройство.Имя(заготовка.поле.имя(), "progress", Optional.empty()));
    return цикл;
  }

  private List<Звено.Вход> входы(Заготовка заготовка) {
    // A store's capacity is one formula for each of its resources, or a map of them.
    String ключ = заготовка.склад ? "capacity" : "in";
    var нормы = new HashMap<Integer, Формула>();
    Узел узел = заготовка.раздел.можно(ключ, есть -> есть).orElse(null);
    if (узел instanceof Карта карта) {
      карта
          .поля()
          .forEach(
              поле ->
                  стол.ошибки()
                      .проверка(
                          () -> нормы.put(заготовка.запас(поле), норма(поле.значение(), ключ))));
    } else if (узел != null && заготовка.склад) {
      стол.ошибки()
          .попытка(() -> норма(узел, ключ))
          .ifPresent(общая -> заготовка.запасы.values().forEach(запас -> нормы.put(запас, общая)));
    }
    var входы = new ArrayList<Звено.Вход>();
    for (Скаляр имя : заготовка.входы) {
      String ресурс = имя.текст();
      int запас = Objects.requireNonNull(заготовка.запасы.get(ресурс));
      var названные = new HashSet<String>();
      List<Звено.Связь> связи =
          стол.ошибки()
              .каждый(
                  заготовка.источники.getOrDefault(ресурс, List.of()),
                  источник -> {
                    if (!названные.add(источник.текст())) {
                      throw new Отказ(источник.место(), "input.listed_twice", источник.текст());
                    }
                    return связь(заготовка, ресурс, источник);
                  });
      входы.add(
          new Звено.Вход(ресурс, запас, Optional.ofNullable(нормы.get(запас)), List.copyOf(связи)));
    }
    return входы;
  }

  /** A source is a node, or if no node has that name, a game quantity. */
  private Звено.Связь связь(Заготовка своя, String ресурс, Скаляр источник) {
    String имя = источник.текст();
    int едоков = едоки.count(чейЗапас(источник, ресурс));
    Заготовка чужая = заготовки.get(имя);
    if (чужая == null) {
      if (!стол.формулы().область().именаВеличин().contains(имя)) {
        throw Подсказка.неизвестно(
            источник.место(),
            "network.unknown_node",
            имя,
            Sets.union(заготовки.keySet(), стол.формулы().область().именаВеличин()));
      }
      Устройство.Стык стык = стык(стол.формулы().величина(источник));
      return new Звено.Связь(
          имя, источник.место(), стык.запас(), true, едоков, стык.снимок(), ячейка(), false);
    }
    Integer запас = чужая.запасы.get(ресурс);
    if (запас == null) {
      throw new Отказ(источник.место(), "network.never_holds", имя, ресурс);
    }
    boolean отстаёт = вОчереди.getOrDefault(имя, 0) >= вОчереди.getOrDefault(своя.поле.имя(), 0);
    int снимок = едоков == 1 ? запас : снимки.computeIfAbsent(запас, новый -> ячейка());
    if (отстаёт && едоков > 1) {
      состояние.put(снимок, new Устройство.Имя(имя, "shared", Optional.of(ресурс)));
    }
    return new Звено.Связь(имя, источник.место(), запас, false, едоков, снимок, ячейка(), отстаёт);
  }

  private Звено.Сдача сдача(Заготовка заготовка, Карта.Поле поле) {
    int величина = стол.формулы().величина(поле.значение());
    стык(величина);
    return new Звено.Сдача(поле.имя(), заготовка.запас(поле), величина, ячейка());
  }

  private Устройство.Стык стык(int величина) {
    return стыки.computeIfAbsent(
        величина, новая -> new Устройство.Стык(ячейка(), ячейка(), ячейка(), ячейка(), ячейка()));
  }
}
