package avt.tactics;

import avt.message.Сообщение;
import avt.rules.Действие;
import avt.rules.Действительность;
import com.google.common.base.Splitter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fork in how a goal is turned into steps. Each answer is a tactical hypothesis, and the others
 * are its antihypotheses. Answers count from 0; two forks are the same if their names are.
 */
final class Вопрос {
  /** For exchanges that need more than a capped stock holds: the largest lots, or the smallest. */
  static final Вопрос ПАРТИИ = метод("tactics.largest_lots", "tactics.smallest_lots");

  /** For actions whose timing matters: one by one, or in batches. */
  static final Вопрос ПАЧКИ = метод("tactics.one_by_one", "tactics.in_batches");

  /** For exchanges that draw on a capped stock: all at the last moment, or each when affordable. */
  static final Вопрос СРОКИ = метод("tactics.together", "tactics.each_early");

  /** For a repeated action with slow inputs: supply only its next order, or the later ones too. */
  static final Вопрос ВПРОК = метод("tactics.next_only", "tactics.ahead");

  /** With check-ins: leave a stock to overflow, or buy a repeated action's scarcest input ahead. */
  static final Вопрос ЗАПАС = метод("tactics.when_needed", "tactics.before_overflow");

  private final String имя;
  final List<Сообщение> ответы;

  /** For a fork of order, the two actions as answer 0 has them; otherwise empty. */
  final List<Действие> пара;

  private Вопрос(String имя, List<Сообщение> ответы, List<Действие> пара) {
    this.имя = имя;
    this.ответы = ответы;
    this.пара = пара;
  }

  private static Вопрос метод(String первый, String второй) {
    return new Вопрос(первый, List.of(Сообщение.из(первый), Сообщение.из(второй)), List.of());
  }

  /** Which of two competing suppliers goes first. */
  static Вопрос порядок(Действие первое, Действие второе) {
    return new Вопрос(
        "order " + первое.номер() + " " + второе.номер(),
        List.of(
            Сообщение.из("tactics.before", первое.имя(), второе.имя()),
            Сообщение.из("tactics.before", второе.имя(), первое.имя())),
        List.of(первое, второе));
  }

  /** Which of several ways to get one thing is tried first. */
  static Вопрос выбор(String имя, List<Сообщение> ответы) {
    return new Вопрос("choice " + имя + " " + ответы.size(), ответы, List.of());
  }

  /** Which of a choice's open options to take; the last answer takes none. */
  static Вопрос ответ(List<Действие> открытые, List<Сообщение> ответы) {
    return new Вопрос("answer " + открытые, ответы, List.of());
  }

  /** Whether it is about a mechanic's choice. */
  boolean оВыборе() {
    return имя.startsWith("answer ");
  }

  /** The same in every run of one study. */
  String имя() {
    return имя;
  }

  @Override
  public boolean equals(@Nullable Object объект) {
    return объект instanceof Вопрос другой && имя.equals(другой.имя);
  }

  @Override
  public int hashCode() {
    return имя.hashCode();
  }

  /** A stand-in for the fork of a name, good only as a key to its answer. */
  static Вопрос поИмени(String имя, Действительность игра) {
    List<String> слова = Splitter.on(' ').splitToList(имя);
    return слова.get(0).equals("order")
        ? порядок(
            игра.действия().get(Integer.parseInt(слова.get(1))),
            игра.действия().get(Integer.parseInt(слова.get(2))))
        : new Вопрос(имя, List.of(), List.of());
  }
}
