package avt.app;

import avt.document.Типографика;
import avt.formula.Дробь;
import avt.formula.Подсказка;
import avt.formula.Числа;
import avt.input.ЧтениеРасписания;
import avt.message.Место;
import avt.message.Сообщение;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.Часы;
import avt.study.Исследование;
import avt.world.Заходы;
import avt.world.Мир;
import avt.world.Ограничения;
import avt.world.Отлучки;
import avt.world.ОчередьИгрока;
import avt.world.Расписание;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How the player plays, as it was written: when they are there, and what they keep to.
 *
 * @param заходы an interval, or times of day
 * @param визит the length of a stay
 * @param открыта whether a game with {@code offline} is left running
 * @param условия what must hold all the time
 * @param запреты the actions that are never ordered
 */
public record ПараметрыИгрока(
    Optional<String> заходы,
    Optional<String> визит,
    Optional<String> сон,
    boolean открыта,
    List<String> условия,
    List<String> запреты) {
  public static final ПараметрыИгрока ОБЫЧНЫЕ =
      new ПараметрыИгрока(
          Optional.empty(), Optional.empty(), Optional.empty(), false, List.of(), List.of());

  public ПараметрыИгрока {
    условия = List.copyOf(условия);
    запреты = List.copyOf(запреты);
  }

  /**
   * The game as these terms and some more formulas need it. One with no start begins at a check-in.
   */
  public Партия партия(Партия данная, List<String> формулы) {
    Optional<String> первый =
        заходы
            .filter(любые -> данная.паспорт().начало().isEmpty())
            .flatMap(ЧтениеРасписания::первыйПоЧасам);
    return первый
        .map(час -> Партия.открыть(данная.загрузка().сНачаломЧасов(час), данная.надзор()))
        .orElse(данная)
        .сИтогами(Stream.concat(формулы.stream(), условия.stream()).toList());
  }

  public Расписание расписание(Партия партия) {
    var часы = партия.содержимое().игра().часы();
    return ЧтениеРасписания.прочитать(
        заходы,
        визит,
        сон,
        new Часы(часы.секундВПериоде(), часы.тактовВПериоде(), партия.паспорт().начало()),
        партия.начало().время());
  }

  /**
   * A starting world that carries the terms. A game with {@code offline} is closed between visits.
   */
  public Мир начало(Партия партия, Мир мир) {
    if (!(расписание(партия) instanceof Заходы свои)) {
      return безПауз(партия, мир);
    }
    if (!открыта && мир.игра().офлайн().isPresent()) {
      return безПауз(партия, мир).сОтлучками(new Отлучки.МеждуЗаходами(свои));
    }
    return мир.сОграничениями(
        ограничения(
            партия,
            мир.игра()
                .очередь()
                .filter(правило -> правило.длина() > 0 && !мир.случаен())
                .map(правило -> new ОчередьИгрока(правило, свои, 0, Дробь.НОЛЬ))));
  }

  /** The same for a player who never leaves. */
  public Мир безПауз(Партия партия, Мир мир) {
    return мир.сОграничениями(ограничения(партия, Optional.empty()));
  }

  private Ограничения ограничения(Партия партия, Optional<ОчередьИгрока> очередь) {
    Optional<Исследование> исследование = партия.содержимое().исследование();
    Действительность игра = партия.начало().игра();
    var все = new ArrayList<>(исследование.map(Исследование::условия).orElse(List.of()));
    условия.forEach(текст -> все.add(партия.формула(текст, "--require")));
    var нельзя = new LinkedHashSet<>(исследование.map(Исследование::запреты).orElse(List.of()));
    for (String имя : запреты) {
      нельзя.add(
          Подсказка.найти(
              Maps.uniqueIndex(игра.действия(), Действие::имя),
              Типографика.флаг(имя),
              Место.целиком("--without"),
              "formula.unknown_action"));
    }
    return new Ограничения(все, List.copyOf(нельзя), очередь);
  }

  /** The player's hours in words, with times as they were written. */
  public List<Сообщение> часы(Партия партия) {
    var слова = new ArrayList<Сообщение>();
    заходы.ifPresent(
        текст ->
            слова.add(
                ЧтениеРасписания.первыйПоЧасам(текст).isPresent()
                    ? Сообщение.из("optimize.term.check_in_at", текст)
                    : Сообщение.из("optimize.term.check_in", время(текст))));
    визит.ifPresent(текст -> слова.add(Сообщение.из("optimize.term.stay", время(текст))));
    сон.ifPresent(текст -> слова.add(Сообщение.из("optimize.term.sleep", текст)));
    Мир начало = начало(партия, партия.начало());
    начало
        .ограничения()
        .очередь()
        .ifPresent(она -> слова.add(Сообщение.из("optimize.term.queue", она.правило().длина())));
    return слова;
  }

  /** The standing conditions and the bans in words. */
  public List<Сообщение> запреты(Партия партия) {
    Ограничения свои = ограничения(партия, Optional.empty());
    return Stream.concat(
            свои.условия().stream()
                .map(условие -> Сообщение.из("optimize.term.always", условие.текст())),
            свои.запреты().stream()
                .map(действие -> Сообщение.из("optimize.term.without", действие.имя())))
        .toList();
  }

  /** A bare number is periods. */
  public static Object время(String текст) {
    return Числа.прочитать(текст).isPresent()
        ? Сообщение.из("optimize.term.periods", текст)
        : текст;
  }
}
