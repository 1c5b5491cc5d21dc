package avt.tactics.ways;

import avt.message.Сообщение;
import avt.rules.Действие;
import avt.world.Мир;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * A fork in how goals are turned into steps. Each answer is a tactical hypothesis, and the others
 * are its antihypotheses.
 *
 * @param имя the same for this fork in every plan, and in every run of one study
 * @param ответы the first is the one taken unless another is asked for
 * @param важен whether, by the world where the first answer ended, another could differ at all
 */
public record Вопрос(String имя, List<Ответ> ответы, Predicate<Мир> важен) {
  private static final String О_ВЫБОРЕ = "answer ";

  /** An answer. Its code means the same in every world, whatever other answers are open there. */
  public record Ответ(int код, Сообщение слова) {}

  /** Which of a choice's open options to take; the last answer takes none. */
  public static Вопрос выбора(String выбор, List<Действие> открытые) {
    var ответы = new ArrayList<Ответ>();
    открытые.forEach(
        ответ -> ответы.add(new Ответ(ответы.size(), Сообщение.из("tactics.answer", ответ.имя()))));
    ответы.add(new Ответ(ответы.size(), Сообщение.из("tactics.no_answer", выбор)));
    return new Вопрос(О_ВЫБОРЕ + открытые, ответы, любой -> true);
  }

  /** Whether the fork of a name is about a mechanic's choice. */
  public static boolean оВыборе(String имя) {
    return имя.startsWith(О_ВЫБОРЕ);
  }

  /** The answer of a code, or else the first. */
  public Ответ ответ(int код) {
    return ответы.stream().filter(ответ -> ответ.код() == код).findFirst().orElse(ответы.get(0));
  }
}
