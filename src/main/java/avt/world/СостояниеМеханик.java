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
 * @param закрытие only for a plan that closes the game
 */
record СостояниеМеханик(
    List<Механика<?>> механики,
    List<Object> доли,
    OptionalLong зерно,
    long неожиданностей,
    @Nullable Журнал журнал,
    @Nullable Закрытие закрытие,
    Ограничения ограничения) {

  /** With every slice empty. */
  static СостояниеМеханик из(Действительность игра, long зерно) {
    var механики = new ArrayList<Механика<?>>();
    var доли = new ArrayList<Object>();
    for (Дополнение дополнение : игра.дополнения().механики()) {
      var механика = (Механика<?>) дополнение;
      механики.add(механика);
      доли.add(механика.пустая());
    }
    return new СостояниеМеханик(
        List.copyOf(механики),
        List.copyOf(доли),
        OptionalLong.of(зерно),
        0,
        null,
        null,
        Ограничения.НЕТ);
  }

  boolean простой() {
    return журнал == null && механики.isEmpty();
  }

  /** Only {@link #сДолей} and {@link #из} fill a slot, each with its own mechanic's type. */
  @SuppressWarnings("unchecked")
  <Д> Д доля(Механика<Д> механика) {
    return (Д) доли.get(место(механика));
  }

  <Д> СостояниеМеханик сДолей(Механика<Д> механика, Д доля) {
    var новые = new ArrayList<>(доли);
    новые.set(место(механика), доля);
    return new СостояниеМеханик(
        механики, новые, зерно, неожиданностей, журнал, закрытие, ограничения);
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
        && механики.stream().anyMatch(она -> она instanceof СоСлучаем<?> своя && своя.случайна());
  }

  СостояниеМеханик прогноз() {
    var известные = new ArrayList<Object>();
    for (Механика<?> механика : механики) {
      известные.add(прогноз(механика));
    }
    return new СостояниеМеханик(
        механики, известные, OptionalLong.empty(), 0, null, закрытие, ограничения);
  }

  private <Д> Д прогноз(Механика<Д> механика) {
    return механика instanceof СоСлучаем<Д> случайная
        ? случайная.прогноз(доля(механика))
        : доля(механика);
  }

  <Д> Object сохранить(Механика<Д> механика, Действительность игра) {
    return механика.сохранить(доля(механика), игра);
  }

  <Д> СостояниеМеханик загрузить(
      Механика<Д> механика, Узел узел, Действительность игра, Дробь время) {
    return сДолей(механика, механика.загрузить(узел, игра, время));
  }

  СостояниеМеханик сЗерном(long другое) {
    return new СостояниеМеханик(
        механики, доли, OptionalLong.of(другое), неожиданностей, журнал, закрытие, ограничения);
  }

  СостояниеМеханик сНеожиданностью() {
    return зерно.isEmpty()
        ? this
        : new СостояниеМеханик(
            механики, доли, зерно, неожиданностей + 1, журнал, закрытие, ограничения);
  }

  СостояниеМеханик сЖурналом(Журнал другой) {
    return new СостояниеМеханик(
        механики, доли, зерно, неожиданностей, другой, закрытие, ограничения);
  }

  СостояниеМеханик сЗакрытием(Закрытие другое) {
    return new СостояниеМеханик(механики, доли, зерно, неожиданностей, журнал, другое, ограничения);
  }

  СостояниеМеханик сОграничениями(Ограничения другие) {
    return new СостояниеМеханик(механики, доли, зерно, неожиданностей, журнал, закрытие, другие);
  }

  /** Enters an amount in the ledger, if one is kept. */
  СостояниеМеханик учесть(Журнал.Статья статья, int величина, Дробь сколько) {
    return журнал == null || сколько.ноль()
        ? this
        : сЖурналом(журнал.учесть(статья, величина, сколько));
  }
}
