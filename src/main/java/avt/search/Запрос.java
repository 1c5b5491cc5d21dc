package avt.search;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.model.ЗначимыеПравила;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.Производство;
import avt.rules.Сумма;
import avt.world.Мир;
import avt.world.Ограничения;
import avt.world.Расписание;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a search is asked. Of two plans of one value, the shorter is the better.
 *
 * @param пределДействий the most steps in a plan, waits included
 * @param действия the actions that a plan may order
 */
public record Запрос(
    Мир начало,
    ЦельПоиска цельПоиска,
    List<Веха> вехи,
    OptionalInt пределДействий,
    Расписание расписание,
    List<Действие> действия) {

  /** A condition that must hold after some tick or order of the plan, no later than a time. */
  public record Веха(Формула условие, Дробь срок) {}

  public Запрос {
    вехи = List.copyOf(вехи);
    действия = начало.ограничения().разрешённые(действия);
  }

  /** With every action, and no other terms. */
  public static Запрос из(Мир начало, ЦельПоиска цельПоиска) {
    return new Запрос(
        начало,
        цельПоиска,
        List.of(),
        OptionalInt.empty(),
        Расписание.ВСЕГДА,
        начало.игра().действия());
  }

  public Запрос сПределом(int действий) {
    return new Запрос(начало, цельПоиска, вехи, OptionalInt.of(действий), расписание, действия);
  }

  /** The time after which nothing matters. */
  public Optional<Дробь> конец() {
    return цельПоиска instanceof ЦельПоиска.Максимум максимум
        ? Optional.of(максимум.горизонт())
        : Optional.empty();
  }

  public Запрос сНачалом(Мир другое) {
    return new Запрос(другое, цельПоиска, вехи, пределДействий, расписание, действия);
  }

  /**
   * If it has terms that no proof knows, an easier request without them, whose bounds hold for it.
   */
  Optional<Запрос> ослабленный() {
    Ограничения свои = начало.ограничения();
    return свои.условия().isEmpty() && свои.очередь().isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Запрос(
                начало.сОграничениями(Ограничения.НЕТ),
                цельПоиска,
                вехи,
                пределДействий,
                свои.очередь().isEmpty() ? расписание : Расписание.ВСЕГДА,
                действия));
  }

  Запрос безОтмен() {
    return new Запрос(
        начало,
        цельПоиска,
        вехи,
        пределДействий,
        расписание,
        действия.stream().filter(оно -> оно.отмена().isEmpty()).toList());
  }

  /** Whether chance can affect the answer. */
  public boolean случаен() {
    return начало.случаен() && правила(конец()).случайны();
  }

  ЗначимыеПравила правила(Optional<Дробь> конец) {
    var формулы = new ArrayList<>(List.of(цельПоиска.формула()));
    вехи.forEach(веха -> формулы.add(веха.условие()));
    формулы.addAll(начало.ограничения().условия());
    return new ЗначимыеПравила(начало, действия, формулы, конец);
  }

  /** The productions of what some action pays; if there is none, all of them. */
  public List<Производство> нужныеПроизводства() {
    Set<Integer> платят =
        действия.stream()
            .flatMap(оно -> оно.цена().stream())
            .map(Сумма::величина)
            .collect(Collectors.toSet());
    List<Производство> нужные =
        игра().производства().stream().filter(оно -> платят.contains(оно.величина())).toList();
    return нужные.isEmpty() ? игра().производства() : нужные;
  }

  public Действительность игра() {
    return начало.игра();
  }
}
