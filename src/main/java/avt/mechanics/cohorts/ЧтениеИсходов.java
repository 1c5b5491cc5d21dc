package avt.mechanics.cohorts;

import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Подсказка;
import avt.formula.Формула;
import avt.message.Отказ;
import avt.reading.Раздел;
import avt.reading.СборщикОшибок;
import avt.rules.Сумма;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** Reads what may come of one kind's members: its outcomes and its interactions. */
record ЧтениеИсходов(
    СборщикОшибок ошибки,
    ПереченьРодов перечень,
    ПереченьРодов.Запись запись,
    СвоиИмена имена,
    int черт) {
  private static final Род.Смешение БЕЗ_СМЕШЕНИЯ = new Род.Смешение(List.of(), List.of());

  /** Those with a chance, in order, and last the one that takes the rest. */
  List<Род.Исход> исходы(Раздел род) {
    List<Сумма> общее = имена.суммы(род, "yields");
    var все = ошибки.каждый(заданные(род, "outcomes"), поле -> исход(поле, общее));
    var исходы = new ArrayList<>(все.stream().filter(исход -> !исход.шанс().isEmpty()).toList());
    var остальные = все.stream().filter(исход -> исход.шанс().isEmpty()).toList();
    if (остальные.size() + (род.есть("becomes") ? 1 : 0) > 1) {
      ошибки.добавить(запись.имя().место(), "cohorts.two_rests", запись.имя().текст());
    }
    исходы.add(
        остальные.isEmpty()
            ? new Род.Исход(
                путь("becomes"), List.of(), преемники(род, "becomes"), общее, БЕЗ_СМЕШЕНИЯ)
            : остальные.get(0));
    return List.copyOf(исходы);
  }

  /** The word {@code none} drops an entry that a template gave. */
  private static List<Карта.Поле> заданные(Раздел раздел, String ключ) {
    return раздел.поля(ключ).stream()
        .filter(поле -> !(поле.значение() instanceof Скаляр слово && слово.текст().equals("none")))
        .toList();
  }

  private String путь(String дальше) {
    return запись.имя().текст() + "." + дальше;
  }

  private Род.Исход исход(Карта.Поле поле, List<Сумма> общее) {
    var раздел =
        new Раздел(
            поле.значение(), List.of("chance", "to", "yields", "drift", "diplomacy"), ошибки);
    var даёт = new LinkedHashMap<Integer, Сумма>();
    Stream.concat(общее.stream(), имена.суммы(раздел, "yields").stream())
        .forEach(сумма -> даёт.put(сумма.величина(), сумма));
    return new Род.Исход(
        путь("outcomes." + имя(поле)),
        раздел.можно("chance", узел -> имена.поЧертам(узел, "chance")).orElse(List.of()),
        преемники(раздел, "to"),
        List.copyOf(даёт.values()),
        смешение(раздел));
  }

  private List<Род.Преемник> преемники(Раздел раздел, String ключ) {
    return раздел
        .можно(
            ключ,
            узел ->
                узел instanceof Карта карта
                    ? карта.поля().stream()
                        .map(
                            поле ->
                                new Род.Преемник(
                                    род(поле.ключ()), имена.поЧертам(поле.значение(), ключ)))
                        .toList()
                    : List.of(new Род.Преемник(род(узел), List.of())))
        .filter(преемники -> !преемники.isEmpty())
        .orElse(List.of(new Род.Преемник(Род.НИКТО, List.of())));
  }

  private int род(Узел узел) {
    return перечень.род(узел, запись.номер());
  }

  private Род.Смешение смешение(Раздел раздел) {
    var смешение =
        new Род.Смешение(
            раздел.можно("diplomacy", узел -> имена.поЧертам(узел, "diplomacy")).orElse(List.of()),
            раздел.можно("drift", this::дрейф).orElse(List.of()));
    if (черт == 0 && !смешение.equals(БЕЗ_СМЕШЕНИЯ)) {
      ошибки.добавить(раздел.место(), "cohorts.needs_traits", запись.имя().текст());
    }
    return смешение;
  }

  private List<Формула> дрейф(Узел узел) {
    if (узел instanceof Скаляр слово && слово.текст().equals("none")) {
      return List.of();
    }
    var ключи = List.of("same", "opposite", "other");
    var раздел = new Раздел(узел, ключи, ошибки);
    return ключи.stream().map(ключ -> число(раздел, ключ, Дробь.НОЛЬ)).toList();
  }

  private Формула число(Раздел раздел, String ключ, Дробь обычно) {
    return раздел
        .можно(ключ, узел -> имена.формула(узел, ключ))
        .orElseGet(() -> Формула.число(обычно, раздел.место()));
  }

  List<Род.Встреча> встречи(Раздел род) {
    return ошибки.каждый(заданные(род, "interactions"), this::встреча);
  }

  private Род.Встреча встреча(Карта.Поле поле) {
    var раздел = new Раздел(поле.значение(), List.of("chance", "moves", "results"), ошибки);
    String путь = путь("interactions." + имя(поле));
    List<Род.Развязка> развязки =
        раздел.одинИз("moves", "results").orElse("moves").equals("moves")
            ? List.of(развязка(раздел, путь))
            : ошибки.каждый(
                раздел.поля("results"),
                своё ->
                    развязка(
                        new Раздел(своё.значение(), List.of("weight", "moves"), ошибки),
                        путь + "." + имя(своё)));
    if (развязки.isEmpty()) {
      throw new Отказ(поле.место(), "cohorts.no_results", поле.имя());
    }
    return new Род.Встреча(
        поле.имя(),
        путь,
        раздел.нужно("chance", узел -> имена.поЧертам(узел, "chance")).orElse(List.of()),
        развязки);
  }

  private Род.Развязка развязка(Раздел раздел, String путь) {
    var номер = new AtomicInteger();
    return new Род.Развязка(
        число(раздел, "weight", Дробь.ОДИН),
        раздел.список("moves", узел -> перенос(узел, путь + ".moves." + номер.incrementAndGet())));
  }

  private Род.Перенос перенос(Узел узел, String путь) {
    var раздел = new Раздел(узел, List.of("each", "from", "to", "drift"), ошибки);
    List<Integer> откуда =
        раздел
            .можно("from", список -> перечень.роды(список, запись.номер()))
            .filter(роды -> !роды.isEmpty())
            .orElse(List.of(запись.номер()));
    return new Род.Перенос(
        путь,
        число(раздел, "each", Дробь.ОДИН),
        откуда,
        раздел.нужно("to", this::род).orElse(Род.НИКТО),
        смешение(раздел));
  }

  /** Dots join the names under which remainders are kept. */
  private static String имя(Карта.Поле поле) {
    if (поле.имя().contains(".")) {
      throw new Отказ(поле.место(), "cohorts.dotted_name", Подсказка.цитата(поле.имя()));
    }
    return поле.имя();
  }
}
