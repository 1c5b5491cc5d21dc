package avt.world;

import avt.formula.Дробь;
import avt.formula.Окружение;
import avt.formula.Переменная;
import avt.formula.Формула;
import java.util.List;

/**
 * What a mechanic lacks before waiting can raise one of its values. It is advice to planners and
 * proves nothing: the amounts are estimates, and every plan is still played by the rules.
 */
public sealed interface Нужда {
  /** Nothing is known to be lacking. */
  Нужда НЕТ = new Все(List.of());

  /** Every part is needed. */
  record Все(List<Нужда> части) implements Нужда {}

  /** Any part will do. */
  record Любая(List<Нужда> части) implements Нужда {}

  /** A comparison that is false, and that a named part of the mechanic needs to be true. */
  record Условие(String кому, Формула формула) implements Нужда {}

  /** An amount of a quantity, which a named part uses up bit by bit. */
  record Запас(String кому, int величина, Дробь сколько) implements Нужда {}

  static Нужда все(List<Нужда> части) {
    List<Нужда> остались = части.stream().filter(часть -> !часть.equals(НЕТ)).toList();
    return остались.size() == 1 ? остались.get(0) : new Все(остались);
  }

  static Нужда любая(List<Нужда> части) {
    if (части.contains(НЕТ)) {
      return НЕТ;
    }
    return части.size() == 1 ? части.get(0) : new Любая(List.copyOf(части));
  }

  /** What a world's mechanics lack to raise a variable by so much, once things stand as given. */
  static Нужда для(Переменная переменная, Дробь на, Мир мир, Окружение потом) {
    return все(
        мир.механики(СНуждами.class).stream()
            .map(механика -> механика.нужда(переменная, на, мир, потом))
            .toList());
  }
}
