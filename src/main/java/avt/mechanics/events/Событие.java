package avt.mechanics.events;

import avt.formula.Переменная;
import avt.formula.Формула;
import avt.message.Место;
import avt.rules.Сумма;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * An entry of {@code events}, in one place.
 *
 * @param таймер without one, it happens only when fired
 * @param после follows the choice, or at once if there is none
 */
record Событие(
    Адрес адрес,
    Место где,
    Optional<Таймер> таймер,
    Optional<Формула> требует,
    Эффект сразу,
    Optional<Выбор> выбор,
    Эффект после) {
  /**
   * When it falls due by itself.
   *
   * @param офлайн whether it runs while the game is closed
   * @param ждётУсловия whether it stays due until the event's condition holds
   */
  record Таймер(Ритм ритм, Формула время, boolean офлайн, boolean ждётУсловия) {}

  /** The three timers, with their file keys. */
  enum Ритм {
    В_СРЕДНЕМ("mean_time"),
    КАЖДЫЕ("every"),
    ОДНАЖДЫ("at");

    final String ключ;

    Ритм(String ключ) {
      this.ключ = ключ;
    }
  }

  /**
   * What the player is asked.
   *
   * @param открыт the value {@code open(event)}
   * @param поУмолчанию the position of the option that the deadline takes
   */
  record Выбор(
      Переменная открыт, List<Вариант> варианты, Optional<Формула> срок, OptionalInt поУмолчанию) {
    Выбор {
      варианты = List.copyOf(варианты);
    }
  }

  /** An option. */
  record Вариант(String имя, Optional<Формула> требует, List<Сумма> цена, Эффект эффект) {}

  boolean случайно() {
    return таймер.isPresent() && таймер.get().ритм() == Ритм.В_СРЕДНЕМ;
  }

  boolean стоитОфлайн() {
    return таймер.isPresent() && !таймер.get().офлайн();
  }

  boolean ждётУсловия() {
    return таймер.isPresent() && таймер.get().ждётУсловия();
  }

  /** The effects that come with no answer from the player. */
  Stream<Эффект> безОтвета() {
    return Stream.concat(
        Stream.of(сразу, после),
        выбор.stream()
            .flatMap(
                свой ->
                    свой.поУмолчанию().stream()
                        .mapToObj(номер -> свой.варианты().get(номер).эффект())));
  }

  List<Вариант> варианты() {
    return выбор.map(Выбор::варианты).orElse(List.of());
  }

  /** The name of the action that takes an option. */
  String ответ(Вариант вариант) {
    return адрес + "." + вариант.имя();
  }

  Stream<Эффект> эффекты() {
    return Stream.concat(Stream.of(сразу, после), варианты().stream().map(Вариант::эффект));
  }
}
