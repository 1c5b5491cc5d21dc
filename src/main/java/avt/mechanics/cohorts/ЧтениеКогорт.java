package avt.mechanics.cohorts;

import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Узел;
import avt.formula.Выражение;
import avt.formula.Дробь;
import avt.formula.Имена;
import avt.formula.Окружение;
import avt.formula.Операция;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.message.Место;
import avt.message.Отказ;
import avt.reading.ВидМеханики;
import avt.reading.КонтекстЧтения;
import avt.reading.Раздел;
import avt.reading.СборщикОшибок;
import avt.rules.Часы;
import avt.world.Механика;
import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads {@code cohorts}. */
public final class ЧтениеКогорт implements ВидМеханики.Чтение {
  private static final int ПРЕДЕЛ_ВЛОЖЕННОСТИ = 16;
  private static final List<String> КЛЮЧИ =
      List.of(
          "speed",
          "unit",
          "window",
          "templates",
          "traits",
          "kinds",
          "budgets",
          "destruction",
          "sums");

  /** The mechanic, for the loader. */
  public static final ВидМеханики ВИД =
      new ВидМеханики() {
        @Override
        public List<String> ключи() {
          return List.of("cohorts");
        }

        @Override
        public List<Скаляр> величины(Карта игра, СборщикОшибок ошибки) {
          return игра.найти("cohorts")
              .flatMap(
                  узел ->
                      ошибки.попытка(
                          () -> new ПереченьРодов(new Раздел(узел, КЛЮЧИ, ошибки), ошибки)))
              .map(перечень -> перечень.записи.stream().map(ПереченьРодов.Запись::имя).toList())
              .orElse(List.of());
        }

        @Override
        public Карта строчными(Карта игра) {
          return КлючиКогорт.строчными(игра);
        }

        @Override
        public Чтение начать(КонтекстЧтения контекст) {
          return new ЧтениеКогорт(контекст);
        }
      };

  private final КонтекстЧтения контекст;
  private final Узел корень;
  private final Раздел раздел;
  private final ПереченьРодов перечень;
  private final List<ЧтениеРода> чтения = new ArrayList<>();
  private final Map<Переменная, Когорты.Значение> значения = new HashMap<>();
  private final Map<Переменная, Set<Переменная>> читает = new HashMap<>();
  private final Map<Карта.Поле, Переменная> суммы = new LinkedHashMap<>();
  private final Map<Переменная, Место> места = new LinkedHashMap<>();
  private final List<Переменная> свободное = new ArrayList<>();

  final List<Формула> формулы = new ArrayList<>();

  private ЧтениеКогорт(КонтекстЧтения контекст) {
    this.контекст = контекст;
    Optional<Карта> карта = контекст.игра().можно("cohorts", Узел::карта);
    контекст.ошибки().предъявить();
    корень = карта.orElseThrow();
    раздел = new Раздел(корень, КЛЮЧИ, контекст.ошибки());
    перечень = new ПереченьРодов(раздел, контекст.ошибки());
    var черты = new ЧтениеЧерт(раздел, контекст.ошибки());
    // A kind that was refused would shift every position after it.
    контекст.ошибки().предъявить();
    перечень.записи.forEach(
        запись -> чтения.add(new ЧтениеРода(контекст, перечень, запись, черты, this)));
    var встречи = new HashSet<String>();
    for (Карта.Поле поле : чтения.stream().flatMap(чтение -> чтение.встречи().stream()).toList()) {
      String имя = поле.имя();
      if (встречи.add(имя)) {
        предложить(
            "happened",
            List.of(имя),
            поле.место(),
            Set.of(),
            (население, мир) -> Дробь.из(население.встречи().getOrDefault(имя, BigInteger.ZERO)));
      }
    }
    раздел
        .поля("budgets")
        .forEach(
            поле -> свободное.add(контекст.предложить("room", List.of(поле.имя()), поле.место())));
    for (Карта.Поле поле : раздел.поля("sums")) {
      контекст
          .ошибки()
          .проверка(
              () -> {
                Имена.проверить(поле.имя(), поле.место());
                суммы.put(поле, контекст.предложить(поле.имя(), List.of(), поле.место()));
              });
    }
  }

  Переменная предложить(
      String имя,
      List<String> аргументы,
      Место место,
      Set<Переменная> опоры,
      Когорты.Значение значение) {
    Переменная показатель = контекст.предложить(имя, аргументы, место);
    значения.put(показатель, значение);
    читает.put(показатель, опоры);
    return показатель;
  }

  @Override
  public Механика<?> прочитать(Часы часы) {
    Optional<Раздел> разрушение =
        раздел.можно(
            "destruction", узел -> new Раздел(узел, List.of("levels", "blast"), контекст.ошибки()));
    List<Integer> руины =
        разрушение
            .map(есть -> есть.список("levels", узел -> перечень.род(узел, Род.НИКТО)))
            .orElse(List.of());
    Optional<ПравилаКогорт.Взрывы> взрывы =
        разрушение.flatMap(есть -> есть.можно("blast", узел -> взрывы(узел, руины.size())));
    List<ПравилаКогорт.Бюджет> бюджеты =
        раздел.поля("budgets").stream()
            .map(
                поле ->
                    new ПравилаКогорт.Бюджет(
                        поле.имя(),
                        контекст
                            .ошибки()
                            .попытка(() -> формула(поле.значение(), "budgets"))
                            .orElse(Формула.число(Дробь.НОЛЬ, поле.место()))))
            .toList();
    Optional<Узел> окно = раздел.можно("window", узел -> узел);
    List<Род> роды =
        чтения.stream()
            .map(
                чтение ->
                    чтение.прочитать(
                        окно, Lists.transform(бюджеты, ПравилаКогорт.Бюджет::имя), руины.size()))
            .toList();
    for (Род род : роды) {
      if (взрывы.isEmpty() && род.привязка().взрыв().isPresent()) {
        контекст.ошибки().добавить(род.привязка().взрыв().get().место(), "cohorts.no_blast_rules");
      }
    }
    for (int и = 0; и < бюджеты.size(); и++) {
      свободно(и, бюджеты.get(и).запас(), роды);
    }
    суммы.forEach((поле, показатель) -> контекст.ошибки().проверка(() -> сумма(поле, показатель)));
    var строки = new LinkedHashMap<String, String>();
    выписать("cohorts", корень, строки);
    строки.remove("cohorts.unit");
    return new Когорты(
        new ПравилаКогорт(
            число(раздел, "speed"),
            роды,
            ПорядокРождений.порядок(роды, контекст.ошибки()),
            бюджеты,
            руины,
            взрывы,
            List.copyOf(формулы),
            строки),
        значения,
        МетаданныеКогорт.из(раздел, перечень, свободное, суммы));
  }

  private Формула формула(Узел узел, String ключ) {
    Формула формула = контекст.формулы().неотрицательная(узел, ключ);
    формулы.add(формула);
    return формула;
  }

  private Формула число(Раздел где, String ключ) {
    return где.можно(ключ, узел -> формула(узел, ключ))
        .orElse(Формула.число(Дробь.ОДИН, где.место()));
  }

  private ПравилаКогорт.Взрывы взрывы(Узел узел, int уровней) {
    var свои = new Раздел(узел, List.of("level", "factor", "density"), контекст.ошибки());
    if (уровней == 0) {
      throw new Отказ(узел.место(), "cohorts.unknown_level", 1);
    }
    return new ПравилаКогорт.Взрывы(
        свои.можно("level", свой -> ЧтениеРода.уровень(свой, уровней)).orElse(1),
        число(свои, "factor"),
        число(свои, "density"));
  }

  /** {@code room(budget)}: its supply, less what is in use. */
  private void свободно(int бюджет, Формула запас, List<Род> роды) {
    var части = new ArrayList<>(List.of(запас.выражение()));
    for (Род род : роды) {
      род.нужды().stream()
          .filter(нужда -> нужда.бюджет() == бюджет)
          .forEach(
              нужда ->
                  части.add(
                      new Выражение.Применение(
                          Операция.УМНОЖИТЬ,
                          чтения.get(род.номер()).число,
                          нужда.сколько().выражение())));
    }
    части.add(new Выражение.Число(Дробь.НОЛЬ));
    места.put(свободное.get(бюджет), запас.место());
    сложить(
        свободное.get(бюджет),
        List.of(
            new Формула(
                запас.текст(), запас.место(), new Выражение.Применение(Операция.МИНУС, части))));
  }

  private void сумма(Карта.Поле поле, Переменная показатель) {
    var своя = new Раздел(поле.значение(), List.of("of", "each", "by_trait"), контекст.ошибки());
    boolean сЧертами = своя.флаг("by_trait");
    List<Integer> роды = своя.нужно("of", узел -> перечень.роды(узел, Род.НИКТО)).orElse(List.of());
    var слагаемые = new ArrayList<Формула>();
    for (int род : роды) {
      ЧтениеРода чтение = чтения.get(род);
      слагаемые.addAll(
          своя.можно("each", узел -> чтение.имена.слагаемые(узел, сЧертами))
              .orElse(List.of(new Формула(чтение.число.имя(), поле.место(), чтение.число))));
    }
    места.put(показатель, поле.место());
    сложить(показатель, слагаемые);
  }

  private void сложить(Переменная показатель, List<Формула> слагаемые) {

    читает.put(
        показатель,
        слагаемые.stream()
            .flatMap(формула -> формула.читает().stream())
            .collect(Collectors.toSet()));
    значения.put(
        показатель,
        (население, мир) -> {
          // Every term may read the same other sum.
          var известные = new HashMap<Переменная, Дробь>();
          Окружение сПамятью =
              переменная ->
                  переменная.вид() == Переменная.Вид.ПОКАЗАТЕЛЬ
                      ? известные.computeIfAbsent(переменная, мир::значение)
                      : мир.значение(переменная);
          return слагаемые.stream()
              .map(формула -> формула.значение(сПамятью))
              .reduce(Дробь.НОЛЬ, Дробь::плюс);
        });
  }

  @Override
  public Set<Переменная> опоры(Переменная показатель) {
    return читает.getOrDefault(показатель, Set.of());
  }

  @Override
  public void проверить(Function<Переменная, Set<Переменная>> опоры) {
    места.forEach(
        (показатель, место) -> {
          Set<Переменная> слой = Set.of(показатель);
          for (int глубина = 0; !слой.isEmpty(); глубина++) {
            слой =
                слой.stream()
                    .flatMap(своя -> опоры.apply(своя).stream())
                    .collect(Collectors.toSet());
            if (слой.contains(показатель) || глубина > ПРЕДЕЛ_ВЛОЖЕННОСТИ) {
              контекст
                  .ошибки()
                  .добавить(
                      место,
                      слой.contains(показатель) ? "cohorts.reads_itself" : "cohorts.too_deep",
                      показатель.имя(),
                      ПРЕДЕЛ_ВЛОЖЕННОСТИ);
              return;
            }
          }
        });
  }

  /** The section as written, for the fingerprint. The order of kinds and outcomes is a rule too. */
  private static void выписать(String путь, Узел узел, Map<String, String> строки) {
    if (узел instanceof Скаляр скаляр) {
      строки.put(путь, скаляр.текст().replaceAll("\\s", ""));
    } else if (узел instanceof Карта карта) {
      if (путь.matches(".*\\.(kinds|outcomes|interactions|traits\\.[^.]*)")) {
        строки.put(путь, карта.ключи().toString());
      }
      карта.поля().forEach(поле -> выписать(путь + "." + поле.имя(), поле.значение(), строки));
    } else {
      for (int и = 0; и < узел.элементы().size(); и++) {
        выписать(путь + "." + (и + 1), узел.элементы().get(и), строки);
      }
    }
  }
}
