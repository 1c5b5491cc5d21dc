package avt.mechanics.cohorts;

import avt.rules.Сумма;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What can ever come of some kinds, by any rule. It may claim too much, but never too little. */
record ДостижимыеРоды(ПравилаКогорт правила) {
  /** The quantities that the cohorts may change, if only the given ones can rise without them. */
  Set<Integer> меняет(Set<Integer> бывают) {
    var меняет = new HashSet<Integer>();
    var очередь = new ArrayDeque<Integer>();
    бывают.stream().filter(величина -> правила.род(величина) != Род.НИКТО).forEach(очередь::add);
    величины(правила.руины().stream()).forEach(очередь::add);
    while (!очередь.isEmpty()) {
      int величина = очередь.remove();
      int род = правила.род(величина);
      if (меняет.add(величина) && род != Род.НИКТО) {
        очередь.addAll(потомство(правила.роды().get(род)));
      }
    }
    return меняет;
  }

  private List<Integer> потомство(Род род) {
    var суммы = new ArrayList<>(род.производит());
    суммы.addAll(род.привязка().спутники());
    var роды = new ArrayList<>(List.of(род.ступеньНиже()));
    for (Род.Исход исход : род.жизнь().map(Род.Жизнь::исходы).orElse(List.of())) {
      суммы.addAll(исход.даёт());
      исход.преемники().forEach(преемник -> роды.add(преемник.род()));
    }
    for (Род.Встреча встреча : род.жизнь().map(Род.Жизнь::встречи).orElse(List.of())) {
      встреча.развязки().stream()
          .flatMap(развязка -> развязка.переносы().stream())
          .forEach(перенос -> роды.add(перенос.куда()));
    }
    return Stream.concat(суммы.stream().map(Сумма::величина), величины(роды.stream())).toList();
  }

  private Stream<Integer> величины(Stream<Integer> роды) {
    return роды.filter(род -> род != Род.НИКТО).map(род -> правила.роды().get(род).величина());
  }
}
