package avt.tactics.ways;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.message.Сообщение;
import avt.model.Оператор;
import avt.rules.Действие;
import avt.rules.Сумма;
import avt.search.orders.Пункт;
import avt.tactics.goals.МодельЦелей;
import avt.tactics.moves.Способ;
import avt.tactics.ranking.Отсечение;
import com.google.common.collect.Collections2;
import com.google.common.collect.Lists;
import com.google.common.math.BigIntegerMath;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The orders of a goal's suppliers. Each admissible one is a route on which every supplier is
 * ordered as soon as it can be; the heuristics account for the rest.
 */
final class Перестановки {
  /** The orders of more suppliers than this are left to the search. */
  private static final int ПОИМЁННО = 4;

  /** An order, by its position among all, and its route. */
  record Перестановка(int номер, Сообщение слова, Способ способ) {}

  private final МодельЦелей модель;
  private final Map<Действие, List<Дробь>> партии;
  private final List<Действие> поставщики;

  Перестановки(МодельЦелей модель, ПробнаяИгра проба) {
    this.модель = модель;
    партии = проба.партии();
    поставщики = new ArrayList<>(партии.keySet());
    // The order that all the others supply is always last, so it takes no part.
    if (поставщики.size() > 2) {
      Действие последнее = поставщики.get(поставщики.size() - 1);
      if (поставщики.stream()
          .allMatch(другое -> другое.equals(последнее) || снабжает(другое, последнее))) {
        поставщики.remove(последнее);
      }
    }
  }

  long обменов() {
    return партии.keySet().stream().map(модель::оператор).filter(модель.зависимости::обмен).count();
  }

  /** The order that the needs took, in words. */
  Сообщение исходная() {
    return поставщики.size() < 2 || поставщики.size() > ПОИМЁННО
        ? Сообщение.из("tactics.by_needs")
        : слова(поставщики);
  }

  private static Сообщение слова(List<Действие> порядок) {
    Object остальные =
        порядок.size() == 2 ? порядок.get(1).имя() : слова(порядок.subList(1, порядок.size()));
    return Сообщение.из("tactics.before", порядок.get(0).имя(), остальные);
  }

  /** The admissible orders, the needs' own first. Those that the heuristics drop are noted. */
  List<Перестановка> построить(List<Отсечение> отсечено) {
    var построены = new ArrayList<Перестановка>();
    if (поставщики.size() < 2 || поставщики.size() > ПОИМЁННО) {
      return построены;
    }
    int номер = 0;
    for (List<Действие> порядок :
        Collections2.orderedPermutations(
            поставщики, Comparator.comparingInt(поставщики::indexOf))) {
      String запрет = запрет(порядок);
      if (запрет == null) {
        построены.add(new Перестановка(номер, слова(порядок), маршрут(порядок)));
      } else {
        отсечено.add(
            new Отсечение(
                Сообщение.из(
                    "tactics.order", Lists.transform(порядок, Действие::имя).stream().toList()),
                Сообщение.из(запрет)));
      }
      номер++;
    }
    return построены;
  }

  /** The orders of many suppliers, less those that were played. */
  Optional<Отсечение> прочие(int сыграно) {
    return поставщики.size() <= ПОИМЁННО
        ? Optional.empty()
        : Optional.of(
            new Отсечение(
                Сообщение.из("tactics.other_orders", поставщики.size()),
                BigIntegerMath.factorial(поставщики.size()).subtract(BigInteger.valueOf(сыграно)),
                Сообщение.из("tactics.pruned_search")));
  }

  private @Nullable String запрет(List<Действие> порядок) {
    String запрет = null;
    for (int и = 0; и < порядок.size(); и++) {
      for (int к = и + 1; к < порядок.size(); к++) {
        Действие раньше = порядок.get(и);
        Действие позже = порядок.get(к);
        if (поставщики.indexOf(раньше) > поставщики.indexOf(позже)) {
          if (снабжает(позже, раньше)) {
            return "tactics.pruned_blocking";
          }
          запрет =
              к == и + 1 && Collections.disjoint(берёт(раньше), берёт(позже))
                  ? "tactics.pruned_independent"
                  : запрет;
        }
      }
    }
    return запрет;
  }

  private static List<Integer> берёт(Действие действие) {
    return Stream.concat(действие.цена().stream(), действие.занимает().stream())
        .map(Сумма::величина)
        .toList();
  }

  private static boolean снабжает(Действие поставщик, Действие кого) {
    List<Переменная> условие = кого.требует().map(Формула::читает).orElse(List.of());
    return условие.contains(поставщик.счёт())
        || поставщик.даёт().stream()
            .anyMatch(
                даёт ->
                    берёт(кого).contains(даёт.величина())
                        || условие.stream()
                            .anyMatch(
                                что ->
                                    что.вид() == Переменная.Вид.ВЕЛИЧИНА
                                        && что.номер() == даёт.величина()));
  }

  private Способ маршрут(List<Действие> порядок) {
    var маршрут = new ArrayList<Способ.Намеченный>();
    for (Действие действие : порядок) {
      for (Дробь партия : партии.getOrDefault(действие, List.of())) {
        Маршруты.добавить(маршрут, модель.оператор(действие), партия.примерно(), 0);
      }
    }
    return Способ.поМаршруту(маршрут);
  }

  /** The smallest lots that lose nothing, for the last exchange that a cap has split. */
  Optional<Способ> мелкиеПартии(int пределПартий) {
    Optional<Способ> способ = Optional.empty();
    for (var свои : партии.entrySet()) {
      Оператор обмен = модель.оператор(свои.getKey());
      double партий = Math.floor(ПробнаяИгра.всего(свои.getValue()).примерно() / обмен.кратность);
      if (модель.зависимости.обмен(обмен)
          && свои.getValue().size() > 1
          && партий > свои.getValue().size()
          && партий <= пределПартий) {
        var пункт = new Способ.Намеченный(0, Пункт.партия(обмен, обмен.кратность));
        способ = Optional.of(Способ.поМаршруту(Collections.nCopies((int) партий, пункт)));
      }
    }
    return способ;
  }
}
