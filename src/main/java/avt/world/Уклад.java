package avt.world;

import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.rules.Действительность;
import avt.rules.Дополнение;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The part of a world that a plain game does without.
 *
 * @param доли each mechanic's slice
 * @param зерно what every draw follows from; empty in a forecast, where each is one half
 * @param неожиданностей how many draws the player has seen the outcome of
 * @param журнал kept only for those who ask
 */
record Уклад(
    List<Механика<?>> механики,
    List<Object> доли,
    OptionalLong зерно,
    long неожиданностей,
    @Nullable Журнал журнал) {

  /** With every slice empty. */
  static Уклад из(Действительность игра, long зерно) {
    var механики = new ArrayList<Механика<?>>();
    var доли = new ArrayList<Object>();
    for (Дополнение дополнение : игра.дополнения().механики()) {
      var механика = (Механика<?>) дополнение;
      механики.add(механика);
      доли.add(механика.пустая());
    }
    return new Уклад(List.copyOf(механики), List.copyOf(доли), OptionalLong.of(зерно), 0, null);
  }

  boolean простой() {
    return журнал == null && механики.isEmpty();
  }

  /** Only {@link #сДолей} and {@link #из} fill a slot, each with its own mechanic's type. */
  @SuppressWarnings("unchecked")
  <Д> Д доля(Механика<Д> механика) {
    return (Д) доли.get(место(механика));
  }

  <Д> Уклад сДолей(Механика<Д> механика, Д доля) {
    var новые = new ArrayList<>(доли);
    новые.set(место(механика), доля);
    return new Уклад(механики, новые, зерно, неожиданностей, журнал);
  }

  private int место(Механика<?> механика) {
    return механики.indexOf(механика);
  }

  Дробь значение(Переменная показатель, Обзор мир) {
    int чей = мир.игра().дополнения().показатели().get(показатель.номер()).механика();
    return механики.get(чей).значение(показатель, мир);
  }

  boolean случаен() {
    return зерно.isPresent()
        && !механики.isEmpty()
        && механики.stream().anyMatch(Механика::случайна);
  }

  Уклад прогноз() {
    var известные = new ArrayList<Object>();
    for (Механика<?> механика : механики) {
      известные.add(прогноз(механика));
    }
    return new Уклад(механики, известные, OptionalLong.empty(), 0, null);
  }

  private <Д> Д прогноз(Механика<Д> механика) {
    return механика.прогноз(доля(механика));
  }

  <Д> Object сохранить(Механика<Д> механика, Действительность игра) {
    return механика.сохранить(доля(механика), игра);
  }

  <Д> Уклад загрузить(Механика<Д> механика, Узел узел, Действительность игра, Дробь время) {
    return сДолей(механика, механика.загрузить(узел, игра, время));
  }

  Уклад сЗерном(long другое) {
    return new Уклад(механики, доли, OptionalLong.of(другое), неожиданностей, журнал);
  }

  Уклад сНеожиданностью() {
    return зерно.isEmpty() ? this : new Уклад(механики, доли, зерно, неожиданностей + 1, журнал);
  }

  Уклад сЖурналом(Журнал другой) {
    return new Уклад(механики, доли, зерно, неожиданностей, другой);
  }

  /** Enters an amount in the ledger, if one is kept. */
  Уклад учесть(Журнал.Статья статья, int величина, Дробь сколько) {
    return журнал == null || сколько.ноль()
        ? this
        : сЖурналом(журнал.учесть(статья, величина, сколько));
  }
}
