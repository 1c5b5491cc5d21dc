package avt.mechanics.cohorts;

import avt.document.Карта;
import avt.document.Узел;
import avt.formula.Выражение;
import avt.formula.Дробь;
import avt.formula.Имена;
import avt.formula.Операция;
import avt.formula.Определение;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.reading.КонтекстЧтения;
import avt.reading.Раздел;
import avt.rules.Сумма;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Reads one kind's formulas, with the names that are its own: {@code n}, {@code members}, the
 * figures under {@code with} and {@code lifespan}; and for each trait its figures and its {@code
 * share}.
 */
final class СвоиИмена {
  private final КонтекстЧтения контекст;
  private final List<Формула> все;
  private final Map<String, Выражение> общие = new HashMap<>();
  private final List<Map<String, Выражение>> поЧертам = new ArrayList<>();

  /** Every formula that is read is also added to {@code все}. */
  СвоиИмена(КонтекстЧтения контекст, List<Формула> все, int вРяду, Переменная число) {
    this.контекст = контекст;
    this.все = все;
    общие.put("n", new Выражение.Число(Дробь.из(вРяду)));
    общие.put("members", число);
  }

  /** Each figure may use those before it. */
  void добавить(List<Карта.Поле> свойства) {
    свойства.forEach(поле -> свойство(поле, общие));
  }

  void добавить(String имя, Формула формула) {
    общие.put(имя, какЗначение(имя, формула));
  }

  void добавитьЧерту(List<Карта.Поле> свойства, Переменная число) {
    var имена = new HashMap<>(общие);
    var всех =
        new Выражение.Применение(
            Операция.МАКС,
            Objects.requireNonNull(общие.get("members")),
            new Выражение.Число(Дробь.ОДИН));
    имена.put("share", new Выражение.Применение(Операция.РАЗДЕЛИТЬ, число, всех));
    имена.put("members", число);
    свойства.forEach(поле -> свойство(поле, имена));
    поЧертам.add(имена);
  }

  private void свойство(Карта.Поле поле, Map<String, Выражение> имена) {
    Выражение значение =
        контекст
            .ошибки()
            .попытка(
                () -> {
                  Имена.проверить(поле.имя(), поле.место());
                  return какЗначение(
                      поле.имя(),
                      прочитать(имена, () -> контекст.формулы().формула(поле.значение())));
                })
            .orElse(new Выражение.Число(Дробь.ОДИН));
    имена.put(поле.имя(), значение);
  }

  private static Выражение какЗначение(String имя, Формула формула) {
    return формула.постоянна()
        ? new Выражение.Число(формула.значение())
        : new Выражение.Вызов(
            new Определение("cohorts." + имя, List.of(), List.of(формула), false), List.of());
  }

  /** A constant is worked out now, since tables built from powers are read at every tick. */
  private Формула прочитать(Map<String, Выражение> имена, Supplier<Формула> чтение) {
    Формула формула = контекст.формулы().область().сИменами(имена, чтение);
    все.add(формула);
    return формула.постоянна()
        ? new Формула(формула.текст(), формула.место(), new Выражение.Число(формула.значение()))
        : формула;
  }

  /** A formula for the kind as a whole, which must not be negative. */
  Формула формула(Узел узел, String ключ) {
    return прочитать(общие, () -> контекст.формулы().неотрицательная(узел, ключ));
  }

  /** The same text for each trait, or just once for a kind with none. */
  List<Формула> поЧертам(Узел узел, String ключ) {
    return поЧертам.isEmpty()
        ? List.of(формула(узел, ключ))
        : поЧертам.stream()
            .map(имена -> прочитать(имена, () -> контекст.формулы().неотрицательная(узел, ключ)))
            .toList();
  }

  /** The terms of a sum, which may be negative. */
  List<Формула> слагаемые(Узел узел, boolean сЧертами) {
    return (сЧертами && !поЧертам.isEmpty() ? поЧертам : List.of(общие))
        .stream().map(имена -> прочитать(имена, () -> контекст.формулы().формула(узел))).toList();
  }

  List<Сумма> суммы(Раздел раздел, String ключ) {
    return контекст
        .ошибки()
        .каждый(
            раздел.поля(ключ, контекст.формулы().область().именаВеличин()),
            поле -> new Сумма(контекст.формулы().величина(поле), формула(поле.значение(), ключ)));
  }
}
