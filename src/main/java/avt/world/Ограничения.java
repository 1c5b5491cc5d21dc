package avt.world;

import static java.util.Objects.requireNonNull;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.rules.Действие;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The terms that a player keeps to, beyond the rules. A world carries them for the planners.
 *
 * @param условия each must hold after every tick and every order
 * @param запреты the actions that are never ordered
 */
public record Ограничения(
    List<Формула> условия, List<Действие> запреты, Optional<ОчередьИгрока> очередь) {
  public static final Ограничения НЕТ = new Ограничения(List.of(), List.of(), Optional.empty());

  public Ограничения {
    условия = List.copyOf(условия);
    запреты = List.copyOf(запреты);
  }

  /** Those of some actions that may be ordered. */
  public List<Действие> разрешённые(List<Действие> действия) {
    return действия.stream().filter(действие -> !запреты.contains(действие)).toList();
  }

  /** Whether a world keeps the conditions that it carries. */
  public static boolean соблюдены(Мир мир) {
    return мир.ограничения().нарушено(мир).isEmpty();
  }

  /** A condition that a world breaks. */
  public Optional<Формула> нарушено(Мир мир) {
    return условия.isEmpty()
        ? Optional.empty()
        : условия.stream().filter(условие -> !условие.верна(мир)).findFirst();
  }

  /** A condition that is broken at some tick of a legal wait. */
  public Optional<Формула> нарушено(Мир откуда, Дробь тактов) {
    Мир мир = откуда;
    Дробь осталось = тактов;
    while (!условия.isEmpty() && осталось.знак() > 0 && нарушено(мир).isEmpty()) {
      Участок участок = Участок.от(мир).orElseThrow();
      Дробь длина = requireNonNull(длина(участок, осталось));
      мир = участок.через(длина);
      осталось = осталось.минус(длина);
    }
    return нарушено(мир);
  }

  /** A stretch's length, cut at the first tick at which a condition may fail. */
  public @Nullable Дробь длина(Участок участок, @Nullable Дробь неБольше) {
    Дробь длина = участок.длина(неБольше);
    for (Формула условие : условия) {
      длина = Бисекция.раньше(длина, участок.тактовПока(условие, длина));
    }
    return длина;
  }

  /** The same terms with one more ban. */
  public Ограничения без(Действие действие) {
    return new Ограничения(
        условия, Stream.concat(запреты.stream(), Stream.of(действие)).toList(), очередь);
  }
}
