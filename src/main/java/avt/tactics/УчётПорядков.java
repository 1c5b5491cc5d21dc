package avt.tactics;

import avt.message.Сообщение;
import avt.rules.Действие;
import com.google.common.collect.Collections2;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.math3.util.CombinatoricsUtils;

/** Accounts for the orders of a goal's suppliers that no plan had to be built for. */
final class УчётПорядков {
  /** Up to this many suppliers, each order is listed by name. */
  private static final int ПОИМЁННО = 4;

  /** The most suppliers whose orders are counted by cause. */
  private static final int ПО_ПРИЧИНАМ = 16;

  private final Перебор перебор;
  private final List<Действие> поставщики;
  private final Порядок снабжает = new Порядок();

  private УчётПорядков(Перебор перебор) {
    this.перебор = перебор;
    var все = new LinkedHashSet<Действие>();
    перебор.попытки().forEach(попытка -> все.addAll(попытка.учёт().поставщики));
    поставщики = new ArrayList<>(все);
    for (Действие одно : все) {
      for (Действие другое : все) {
        if (перебор.попытки().stream()
            .anyMatch(попытка -> попытка.учёт().снабжает.раньше(одно, другое))) {
          снабжает.добавить(одно, другое);
        }
      }
    }
    // The order that all the others supply is always last, so it takes no part.
    if (все.size() > 2) {
      все.stream()
          .filter(
              цель ->
                  все.stream()
                      .allMatch(другое -> другое.equals(цель) || снабжает.раньше(другое, цель)))
          .forEach(поставщики::remove);
    }
  }

  static List<РезультатЭтапа.Отсечение> неПостроенные(Перебор перебор) {
    var учёт = new УчётПорядков(перебор);
    return учёт.поставщики.size() <= ПОИМЁННО ? учёт.поимённо() : учёт.поПричинам();
  }

  /** A plan's order, as the first sequence that keeps to its answers and to supply. */
  private List<Действие> порядок(Попытка попытка) {
    var порядок = new Порядок();
    for (Действие одно : поставщики) {
      поставщики.stream()
          .filter(другое -> снабжает.раньше(одно, другое))
          .forEach(другое -> порядок.добавить(одно, другое));
    }
    попытка.ответы().forEach(порядок::учесть);
    var осталось = new ArrayList<>(поставщики);
    var итог = new ArrayList<Действие>();
    while (!осталось.isEmpty()) {
      Действие первое =
          осталось.stream()
              .filter(одно -> осталось.stream().noneMatch(другое -> порядок.раньше(другое, одно)))
              .findFirst()
              .orElseThrow();
      осталось.remove(первое);
      итог.add(первое);
    }
    return итог;
  }

  private Set<List<Действие>> построенные() {
    return перебор.попытки().stream().map(this::порядок).collect(Collectors.toSet());
  }

  private List<РезультатЭтапа.Отсечение> поимённо() {
    var построенные = построенные();
    var отсечено = new ArrayList<РезультатЭтапа.Отсечение>();
    for (List<Действие> порядок :
        Collections2.orderedPermutations(поставщики, Comparator.comparingInt(Действие::номер))) {
      if (!построенные.contains(порядок)) {
        отсечено.add(
            new РезультатЭтапа.Отсечение(
                Сообщение.из("tactics.order", порядок.stream().map(Действие::имя).toList()),
                BigInteger.ONE,
                снабжает.допускает(порядок)
                    ? безразлично()
                    : Сообщение.из("tactics.pruned_blocking")));
      }
    }
    return отсечено;
  }

  private Сообщение безразлично() {
    return Сообщение.из(перебор.урезан() ? "tactics.pruned_budget" : "tactics.pruned_independent");
  }

  private List<РезультатЭтапа.Отсечение> поПричинам() {
    int число = поставщики.size();
    BigInteger всего = BigInteger.valueOf(CombinatoricsUtils.factorial(Math.min(число, 20)));
    for (int и = 21; и <= число; и++) {
      всего = всего.multiply(BigInteger.valueOf(и));
    }
    BigInteger допустимых = число <= ПО_ПРИЧИНАМ ? BigInteger.valueOf(допустимых()) : всего;
    var что = Сообщение.из("tactics.other_orders", число);
    return Stream.of(
            new РезультатЭтапа.Отсечение(
                что, всего.subtract(допустимых), Сообщение.из("tactics.pruned_blocking")),
            new РезультатЭтапа.Отсечение(
                что,
                допустимых.subtract(
                    BigInteger.valueOf(
                        число <= ПО_ПРИЧИНАМ ? построенные().size() : перебор.попытки().size())),
                безразлично()))
        .filter(отсечение -> отсечение.планов().signum() > 0)
        .toList();
  }

  /** The orders in which every supplier comes before what it supplies, counted over subsets. */
  private long допустимых() {
    int число = поставщики.size();
    var перед = new int[число];
    for (int и = 0; и < число * число; и++) {
      перед[и / число] |=
          снабжает.раньше(поставщики.get(и % число), поставщики.get(и / число))
              ? 1 << (и % число)
              : 0;
    }
    var способов = new long[1 << число];
    способов[0] = 1;
    for (int набор = 0; набор < способов.length; набор++) {
      for (int и = 0; и < число; и++) {
        if ((набор >> и & 1) == 0 && (перед[и] & ~набор) == 0) {
          способов[набор | 1 << и] += способов[набор];
        }
      }
    }
    return способов[способов.length - 1];
  }
}
