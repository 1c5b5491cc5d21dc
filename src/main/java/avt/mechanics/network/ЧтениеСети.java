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
import avt.reading.КонтекстЧтения;
import avt.reading.Написание;
import avt.reading.Раздел;
import avt.reading.ЧтениеФормул;
import avt.rules.Часы;
import avt.world.Механика;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Maps;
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
        public Чтение начать(КонтекстЧтения контекст) {
          return new ЧтениеСети(контекст);
        }
      };

  private final КонтекстЧтения контекст;
  private final Map<String, ОбъявлениеЗвена> объявления = new LinkedHashMap<>();
  private final Map<Переменная, Integer> показатели = new HashMap<>();
  private final Map<Integer, ПравилаСети.Имя> состояние = new LinkedHashMap<>();
  private final Map<Integer, Integer> парные = new HashMap<>();
  private final Map<Integer, Дробь> начало = new HashMap<>();
  private final Map<Integer, Integer> снимки = new HashMap<>();
  private final Map<Integer, ПравилаСети.Стык> стыки = new TreeMap<>();
  private final Multiset<List<String>> едоки = HashMultiset.create();
  private final Map<String, Integer> вОчереди = new LinkedHashMap<>();
  private int ячеек;

  private ЧтениеСети(КонтекстЧтения контекст) {
    this.контекст = контекст;
    for (Карта.Поле поле : контекст.игра().поля("network")) {
      контекст
          .ошибки()
          .проверка(
              () ->
                  объявления.put(
                      поле.имя(),
                      new ОбъявлениеЗвена(
                          объявления.size(), поле, контекст.ошибки(), this::ячейка)));
    }
    for (ОбъявлениеЗвена объявление : объявления.values()) {
      объявление.источники.forEach(
          (ресурс, источники) ->
              источники.forEach(источник -> едоки.add(чейЗапас(источник, ресурс))));
    }
    объявления.forEach(this::объявитьЗапасы);
  }

  private void объявитьЗапасы(String имя, ОбъявлениеЗвена объявление) {
    объявление.отделитьВходы(ресурс -> едоки.contains(List.of(имя, ресурс)), this::ячейка);
    объявление.запасы.forEach(
        (ресурс, ячейка) -> {
          показатели.put(
              контекст.предложить("stock", List.of(имя, ресурс), объявление.поле.место()), ячейка);
          int приёмник = объявление.приёмник(ресурс);
          состояние.put(приёмник, new ПравилаСети.Имя(имя, "stock", Optional.of(ресурс)));
          if (приёмник != ячейка) {
            парные.put(ячейка, приёмник);
            состояние.put(ячейка, new ПравилаСети.Имя(имя, ЗаписьСети.ВЫХОД, Optional.of(ресурс)));
          }
        });
  }

  private int ячейка() {
    return ячеек++;
  }

  private List<String> чейЗапас(Скаляр источник, String ресурс) {
    return объявления.containsKey(источник.текст())
        ? List.of(источник.текст(), ресурс)
        : List.of(источник.текст());
  }

  @Override
  public Механика<?> прочитать(Часы часы) {
    List<Integer> очередь = очередь();
    List<Звено> звенья =
        объявления.values().stream().map(объявление -> звено(объявление, часы)).toList();
    снимки.forEach(
        (запас, снимок) ->
            начало.put(
                снимок,
                состояние.containsKey(снимок)
                    ? начало.getOrDefault(запас, Дробь.НОЛЬ)
                    : Дробь.НОЛЬ));
    return new Сеть(
        new ПравилаСети(
            звенья, очередь, снимки, стыки, ячеек, состояние, начало, показатели, парные));
  }

  /**
   * Depth first from each node in the file's order, sources first. A loop is cut where it closes.
   */
  private List<Integer> очередь() {
    SuccessorsFunction<ОбъявлениеЗвена> источники =
        объявление ->
            объявление.источники.values().stream()
                .flatMap(List::stream)
                .map(имя -> объявления.get(имя.текст()))
                .filter(Objects::nonNull)
                .toList();
    var очередь = new ArrayList<Integer>();
    for (ОбъявлениеЗвена объявление :
        Traverser.forGraph(источники).depthFirstPostOrder(объявления.values())) {
      вОчереди.put(объявление.поле.имя(), очередь.size());
      очередь.add(объявление.номер);
    }
    return очередь;
  }

  private Звено звено(ОбъявлениеЗвена объявление, Часы часы) {
    Раздел раздел = объявление.раздел;
    Место место = объявление.поле.место();
    for (Карта.Поле поле : раздел.поля("start")) {
      контекст
          .ошибки()
          .проверка(
              () ->
                  начало.put(
                      объявление.приёмник(поле),
                      ЧтениеФормул.постоянная(норма(поле.значение(), "start"))));
    }
    return new Звено(
        объявление.поле.имя(),
        место,
        раздел.можно("cycle", узел -> цикл(объявление, узел, часы)),
        раздел
            .можно("copies", узел -> норма(узел, "copies"))
            .orElse(Формула.число(Дробь.ОДИН, место)),
        объявление.запасы,
        входы(объявление),
        выходы(объявление),
        контекст.ошибки().каждый(раздел.поля("to"), поле -> сдача(объявление, поле)));
  }

  private Формула норма(Узел узел, String ключ) {
    return контекст.формулы().неотрицательная(узел, ключ);
  }

  private Звено.Цикл цикл(ОбъявлениеЗвена объявление, Узел узел, Часы часы) {
    Формула длина = контекст.формулы().время(узел, "cycle", часы);
    if (длина.постоянна() && длина.значение().ноль()) {
      throw new Отказ(узел.место(), "network.zero_cycle", объявление.поле.имя());
    }
    var цикл = new Звено.Цикл(длина, ячейка(), ячейка(), ячейка(), ячейка());
    состояние.put(
        цикл.ход(), new ПравилаСети.Имя(объявление.поле.имя(), "progress", Optional.empty()));
    return цикл;
  }

  private List<Звено.Вход> входы(ОбъявлениеЗвена объявление) {
    // A store's capacity is one formula for each of its resources, or a map of them.
    String ключ = объявление.склад ? "capacity" : "in";
    var нормы = new HashMap<Integer, Формула>();
    Узел узел = объявление.раздел.можно(ключ, есть -> есть).orElse(null);
    if (узел instanceof Карта карта) {
      карта
          .поля()
          .forEach(
              поле ->
                  контекст
                      .ошибки()
                      .проверка(
                          () ->
                              нормы.put(объявление.приёмник(поле), норма(поле.значение(), ключ))));
    } else if (узел != null && объявление.склад) {
      контекст
          .ошибки()
          .попытка(() -> норма(узел, ключ))
          .ifPresent(общая -> объявление.запасы.values().forEach(запас -> нормы.put(запас, общая)));
    }
    var входы = new ArrayList<Звено.Вход>();
    for (Скаляр имя : объявление.входы) {
      String ресурс = имя.текст();
      int запас = объявление.приёмник(ресурс);
      var названные = new HashSet<String>();
      List<Звено.Связь> связи =
          контекст
              .ошибки()
              .каждый(
                  объявление.источники.getOrDefault(ресурс, List.of()),
                  источник -> {
                    if (!названные.add(источник.текст())) {
                      throw new Отказ(источник.место(), "input.listed_twice", источник.текст());
                    }
                    return связь(объявление, ресурс, источник);
                  });
      входы.add(
          new Звено.Вход(ресурс, запас, Optional.ofNullable(нормы.get(запас)), List.copyOf(связи)));
    }
    return входы;
  }

  private List<Звено.Выход> выходы(ОбъявлениеЗвена объявление) {
    List<Карта.Поле> поля = объявление.раздел.поля("out");
    List<String> продукты = поля.stream().map(Карта.Поле::имя).toList();
    Map<String, Формула> пределы =
        объявление.раздел.можно("holds", узел -> пределы(узел, продукты)).orElse(Map.of());
    return контекст
        .ошибки()
        .каждый(
            поля,
            поле ->
                new Звено.Выход(
                    поле.имя(),
                    объявление.запас(поле),
                    норма(поле.значение(), "out"),
                    Optional.ofNullable(пределы.get(поле.имя())),
                    едоки.count(List.of(объявление.поле.имя(), поле.имя())),
                    ячейка()));
  }

  /** {@code holds} is one formula for every product, or a map of them. */
  private Map<String, Формула> пределы(Узел узел, List<String> продукты) {
    if (!(узел instanceof Карта карта)) {
      Формула общий = предел(узел);
      return Maps.toMap(продукты, продукт -> общий);
    }
    var пределы = new HashMap<String, Формула>();
    for (Карта.Поле поле : карта.поля()) {
      if (продукты.contains(поле.имя())) {
        контекст.ошибки().проверка(() -> пределы.put(поле.имя(), предел(поле.значение())));
      } else {
        контекст
            .ошибки()
            .добавить(
                Подсказка.неизвестно(поле.место(), "network.not_a_product", поле.имя(), продукты));
      }
    }
    return Map.copyOf(пределы);
  }

  private Формула предел(Узел узел) {
    Формула предел = контекст.формулы().формула(узел);
    if (предел.постоянна() && предел.значение().знак() < 0) {
      throw new Отказ(предел.место(), "network.negative_holds", предел.значение().кратко());
    }
    return предел;
  }

  /** A source is a node, or if no node has that name, a game quantity. */
  private Звено.Связь связь(ОбъявлениеЗвена своя, String ресурс, Скаляр источник) {
    String имя = источник.текст();
    int едоков = едоки.count(чейЗапас(источник, ресурс));
    ОбъявлениеЗвена чужая = объявления.get(имя);
    if (чужая == null) {
      if (!контекст.формулы().область().именаВеличин().contains(имя)) {
        throw Подсказка.неизвестно(
            источник.место(),
            "network.unknown_node",
            имя,
            Sets.union(объявления.keySet(), контекст.формулы().область().именаВеличин()));
      }
      ПравилаСети.Стык стык = стык(контекст.формулы().величина(источник));
      return new Звено.Связь(имя, стык.запас(), true, едоков, стык.снимок(), ячейка(), false);
    }
    Integer запас = чужая.запасы.get(ресурс);
    if (запас == null) {
      throw new Отказ(источник.место(), "network.never_holds", имя, ресурс);
    }
    boolean отстаёт = вОчереди.getOrDefault(имя, 0) >= вОчереди.getOrDefault(своя.поле.имя(), 0);
    int снимок = едоков == 1 ? запас : снимки.computeIfAbsent(запас, новый -> ячейка());
    if (отстаёт && едоков > 1) {
      состояние.put(снимок, new ПравилаСети.Имя(имя, "shared", Optional.of(ресурс)));
    }
    return new Звено.Связь(имя, запас, false, едоков, снимок, ячейка(), отстаёт);
  }

  private Звено.Сдача сдача(ОбъявлениеЗвена объявление, Карта.Поле поле) {
    int величина = контекст.формулы().величина(поле.значение());
    стык(величина);
    return new Звено.Сдача(поле.имя(), объявление.запас(поле), величина, ячейка());
  }

  private ПравилаСети.Стык стык(int величина) {
    return стыки.computeIfAbsent(
        величина, новая -> new ПравилаСети.Стык(ячейка(), ячейка(), ячейка(), ячейка(), ячейка()));
  }
}
