package avt.tactics.goals;

import avt.formula.Выражение;
import avt.formula.Дробь;
import avt.formula.Операция;
import avt.formula.Формула;
import avt.message.Место;
import avt.rules.Величина;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.study.Финал;
import avt.study.Цель;
import java.util.ArrayList;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Goals and finals as conditions on a world. */
public final class Условия {
  private Условия() {}

  /** What a final asks of the state. */
  public static Optional<Формула> финала(Финал финал, Действительность игра) {
    if (финал instanceof Финал.ПустойСклад пустой) {
      var слагаемые = new ArrayList<Выражение>();
      for (Величина величина : пустой.величины()) {
        // A debt must not make up for another stock.
        слагаемые.add(
            игра.дно(величина.номер()).equals(Optional.of(Дробь.НОЛЬ))
                ? величина.переменная()
                : new Выражение.Применение(
                    Операция.НЕ_РАВНО, величина.переменная(), new Выражение.Число(Дробь.НОЛЬ)));
      }
      слагаемые.add(new Выражение.Число(Дробь.НОЛЬ));
      String текст =
          пустой.величины().stream()
              .map(Величина::имя)
              .collect(Collectors.joining(" + ", "", " == 0"));
      return Optional.of(
          new Формула(
              текст,
              пустой.место(),
              new Выражение.Применение(
                  Операция.НЕ, new Выражение.Применение(Операция.ПЛЮС, слагаемые))));
    }
    return финал instanceof Финал.Условие условие
        ? Optional.of(условие.условие())
        : Optional.empty();
  }

  /** What meets a goal or switches it off. A repeated action ends at a constant limit too. */
  public static Optional<Формула> цели(Цель цель) {
    if (цель instanceof Цель.Накопить накопить) {
      return Optional.of(накопить.условие());
    }
    if (цель instanceof Цель.Сделать сделать) {
      return Optional.of(счёт(сделать.действие(), Дробь.ОДИН, цель.место()));
    }
    var повтор = (Цель.Повторять) цель;
    Optional<Формула> исчерпано =
        повтор
            .действие()
            .лимит()
            .filter(Формула::постоянна)
            .map(лимит -> счёт(повтор.действие(), лимит.значение().вниз(), цель.место()));
    return Stream.concat(исчерпано.stream(), повтор.до().stream())
        .reduce((одно, другое) -> связать(одно, Операция.ИЛИ, другое));
  }

  /** That so many units of an action have been ordered in all. */
  public static Формула счёт(Действие действие, Дробь единиц, Место место) {
    return new Формула(
        "count(" + действие.имя() + ") >= " + единиц,
        место,
        new Выражение.Применение(Операция.НЕ_МЕНЬШЕ, действие.счёт(), new Выражение.Число(единиц)));
  }

  /** That one condition holds and another does not. */
  public static Формула кроме(Формула условие, Формула запрет) {
    var нет = new Выражение.Применение(Операция.НЕ, запрет.выражение());
    return связать(условие, Операция.И, new Формула("not " + запрет.текст(), запрет.место(), нет));
  }

  private static Формула связать(Формула одна, Операция связка, Формула другая) {
    return new Формула(
        "(" + одна.текст() + (связка == Операция.И ? ") and (" : ") or (") + другая.текст() + ")",
        другая.место(),
        new Выражение.Применение(связка, одна.выражение(), другая.выражение()));
  }

  /** The action of a {@code do} or a {@code repeat} goal. */
  public static Optional<Действие> действие(Цель цель) {
    if (цель instanceof Цель.Сделать сделать) {
      return Optional.of(сделать.действие());
    }
    return цель instanceof Цель.Повторять повтор
        ? Optional.of(повтор.действие())
        : Optional.empty();
  }
}
