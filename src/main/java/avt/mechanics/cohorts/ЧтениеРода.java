package avt.mechanics.cohorts;

import avt.document.Карта;
import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.formula.Подсказка;
import avt.formula.Формула;
import avt.message.Место;
import avt.message.Отказ;
import avt.reading.КонтекстЧтения;
import avt.reading.Раздел;
import avt.rules.Сумма;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads one kind. Its first half offers formulas the kind's values, before any is parsed. */
final class ЧтениеРода {
  private static final List<String> КЛЮЧИ =
      List.of(
          "like",
          "series",
          "first",
          "with",
          "lifespan",
          "window",
          "rescale",
          "produces",
          "becomes",
          "yields",
          "outcomes",
          "interactions",
          "traits",
          "born_with",
          "hosts",
          "destroys",
          "blast",
          "protection",
          "needs",
          "steps_down");

  private final КонтекстЧтения контекст;
  private final ПереченьРодов перечень;
  private final ПереченьРодов.Запись запись;
  private final Раздел раздел;
  private final Optional<ЧтениеЧерт.Набор> черты;
  private final List<Переменная> поЧертам = new ArrayList<>();
  final СвоиИмена имена;
  final Переменная число;

  ЧтениеРода(
      КонтекстЧтения контекст,
      ПереченьРодов перечень,
      ПереченьРодов.Запись запись,
      ЧтениеЧерт наборы,
      ЧтениеКогорт когорты) {
    this.контекст = контекст;
    this.перечень = перечень;
    this.запись = запись;
    раздел = new Раздел(запись.карта(), КЛЮЧИ, контекст.ошибки());
    черты = раздел.можно("traits", наборы::найти);
    String имя = запись.имя().текст();
    Место место = запись.имя().место();
    int номер = запись.номер();
    число = контекст.формулы().область().величина(имя, место);
    имена = new СвоиИмена(контекст, когорты.формулы, запись.вРяду(), число);
    когорты.предложить(
        "born",
        List.of(имя),
        место,
        Set.of(число),
        (население, мир) -> Дробь.из(население.когорты().get(номер).рождено()));
    когорты.предложить(
        "free",
        List.of(имя),
        место,
        Set.of(число),
        (население, мир) -> Дробь.из(население.когорты().get(номер).свободных()));
    for (String черта : черты.map(набор -> набор.черты().имена()).orElse(List.of())) {
      int своя = поЧертам.size();
      поЧертам.add(
          когорты.предложить(
              "members",
              List.of(имя, черта),
              место,
              Set.of(число),
              (население, мир) -> Дробь.из(население.когорты().get(номер).черты().get(своя))));
    }
  }

  List<Карта.Поле> встречи() {
    return раздел.поля("interactions");
  }

  /**
   * {@code окно} is the section's own {@code window}, and {@code уровней} its levels of
   * destruction.
   */
  Род прочитать(Optional<Узел> окно, List<String> бюджеты, int уровней) {
    for (String ключ :
        List.of(
            "window",
            "rescale",
            "becomes",
            "yields",
            "outcomes",
            "interactions",
            "destroys",
            "blast")) {
      раздел.толькоС(ключ, "lifespan");
    }
    имена.добавить(раздел.поля("with"));
    Optional<Формула> срок = раздел.можно("lifespan", this::срок);
    имена.добавить("lifespan", срок.orElse(Формула.число(Дробь.ОДИН, раздел.место())));
    for (int и = 0; и < поЧертам.size(); и++) {
      имена.добавитьЧерту(черты.orElseThrow().свойства().get(и), поЧертам.get(и));
    }
    List<Род.Нужда> нужды =
        контекст.ошибки().каждый(раздел.поля("needs", бюджеты), поле -> нужда(поле, бюджеты));
    return new Род(
        запись.номер(),
        запись.имя().текст(),
        запись.имя().место(),
        число.номер(),
        черты.map(ЧтениеЧерт.Набор::черты),
        срок.map(есть -> жизнь(есть, окно)),
        имена.суммы(раздел, "produces"),
        привязка(уровней),
        нужды,
        раздел.можно("steps_down", this::ступеньНиже).orElse(Род.НИКТО));
  }

  private Формула срок(Узел узел) {
    Формула срок = имена.формула(узел, "lifespan");
    if (срок.постоянна() && срок.значение().ноль()) {
      throw new Отказ(узел.место(), "cohorts.no_lifespan");
    }
    return срок;
  }

  private Род.Жизнь жизнь(Формула срок, Optional<Узел> общееОкно) {
    var исходы = new ЧтениеИсходов(контекст.ошибки(), перечень, запись, имена, поЧертам.size());
    Формула окно =
        запись
            .карта()
            .найти("window")
            .or(() -> общееОкно)
            .flatMap(узел -> контекст.ошибки().попытка(() -> имена.формула(узел, "window")))
            .orElseGet(() -> Формула.число(Дробь.НОЛЬ, срок.место()));
    return new Род.Жизнь(
        срок, окно, раздел.флаг("rescale"), исходы.исходы(раздел), исходы.встречи(раздел));
  }

  private Род.Привязка привязка(int уровней) {

    Optional<List<Integer>> приюты =
        раздел.можно("hosts", узел -> перечень.роды(узел, запись.номер()));
    return new Род.Привязка(
        контекст.ошибки().каждый(раздел.поля("born_with"), this::спутник),
        приюты.isPresent() && приюты.get().isEmpty(),
        приюты.orElse(List.of()),
        раздел.можно("destroys", узел -> уровень(узел, уровней)).orElse(0),
        раздел.можно("blast", узел -> имена.формула(узел, "blast")),
        раздел.можно("protection", ПереченьРодов::целое).orElse(0));
  }

  static int уровень(Узел узел, int уровней) {
    int уровень = ПереченьРодов.целое(узел);
    if (уровень > уровней) {
      throw new Отказ(узел.место(), "cohorts.unknown_level", уровень);
    }
    return уровень;
  }

  private Род.Нужда нужда(Карта.Поле поле, List<String> бюджеты) {
    if (!бюджеты.contains(поле.имя())) {
      throw Подсказка.неизвестно(поле.место(), "cohorts.unknown_budget", поле.имя(), бюджеты);
    }
    return new Род.Нужда(бюджеты.indexOf(поле.имя()), имена.формула(поле.значение(), "needs"));
  }

  private int ступеньНиже(Узел узел) {
    int ниже = перечень.род(узел, запись.номер());
    if (ниже >= запись.номер()) {
      throw new Отказ(узел.место(), "cohorts.steps_up", запись.имя().текст());
    }
    return ниже;
  }

  private Сумма спутник(Карта.Поле поле) {
    if (перечень.род(поле.ключ(), Род.НИКТО) == Род.НИКТО) {
      throw new Отказ(поле.место(), "cohorts.unknown_kind", поле.имя());
    }
    return new Сумма(
        контекст.формулы().величина(поле), имена.формула(поле.значение(), "born_with"));
  }
}
