package avt.world;

import avt.formula.Дробь;
import avt.rules.Действие;
import java.util.List;
import java.util.function.UnaryOperator;

/** A mechanic that keeps effects for the due time of orders under way, and so must follow them. */
public interface ОтложенныеЭффекты {
  /** Every order of an action has a new due time, given as a function of the old. */
  void перенести(Черновик мир, Действие действие, UnaryOperator<Дробь> срок);

  /** The latest unit of an action that was due at a time has been cancelled. */
  void отменить(Черновик мир, Действие действие, Дробь срок);

  /** The mechanics of a world that keep such effects for an action. */
  static List<ОтложенныеЭффекты> для(Действие действие, Черновик мир) {
    return действие.сЭффектами()
        ? мир.уклад.механики().stream()
            .filter(ОтложенныеЭффекты.class::isInstance)
            .map(ОтложенныеЭффекты.class::cast)
            .toList()
        : List.of();
  }
}
