package avt.tactics.graph;

import avt.rules.Действие;
import avt.tactics.ways.Вопрос;
import avt.world.Мир;
import avt.world.СВыбором;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A mechanic's open choices. Which option to take is a fork like any other. */
public final class ОткрытыеВыборы {
  private ОткрытыеВыборы() {}

  static List<СВыбором.Развилка> все(Мир мир) {
    var все = new ArrayList<СВыбором.Развилка>(0);
    мир.механики(СВыбором.class).forEach(механика -> все.addAll(механика.развилки(мир)));
    return все;
  }

  /** Their names. */
  public static List<String> открытые(Мир мир) {
    return мир.механики().isEmpty() ? List.of() : Lists.transform(все(мир), СВыбором.Развилка::имя);
  }

  /** The option that a plan takes, if it takes any. */
  static Optional<Действие> ответ(
      СВыбором.Развилка выбор, Мир мир, Function<Вопрос, Вопрос.Ответ> решить) {
    List<Действие> открытые =
        выбор.ответы().stream().filter(ответ -> ответ.требует().orElseThrow().верна(мир)).toList();
    int номер = открытые.isEmpty() ? 0 : решить.apply(Вопрос.выбора(выбор.имя(), открытые)).код();
    return номер < открытые.size() ? Optional.of(открытые.get(номер)) : Optional.empty();
  }
}
