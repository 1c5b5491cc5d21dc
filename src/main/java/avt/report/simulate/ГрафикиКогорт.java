package avt.report.simulate;

import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.График;
import avt.report.kit.page.Фрагмент;
import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import avt.Аналитика;
import avt.ХодКогорт;
import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Populations over time, on log scales: one chart for a few kinds, or one for each group of many.
 */
record ГрафикиКогорт(ХодКогорт ход, Map<String, List<Аналитика.Точка>> запасы, ФорматИгры формат) {
  /** As many as there are colours. */
  private static final int ЛИНИЙ = 10;

  List<Фрагмент> части() {
    Слова слова = формат.слова();
    List<ХодКогорт.Род> видные =
        ход.роды().stream()
            .filter(род -> ряд(род).stream().anyMatch(точка -> точка.значение().signum() > 0))
            .toList();
    if (видные.isEmpty()) {
      return List.of();
    }
    return List.of(
        видные.size() <= ЛИНИЙ
            ? график(слова.текст("ledger.column.members"), видные).нарисовать()
            : Вёрстка.рядом(поГруппам(видные)),
        Вёрстка.примечание(слова.текст("census.page.log")));
  }

  private List<Фрагмент> поГруппам(List<ХодКогорт.Род> роды) {
    var группы = new LinkedHashMap<Optional<String>, List<ХодКогорт.Род>>();
    роды.forEach(род -> группы.computeIfAbsent(род.группа(), новая -> new ArrayList<>()).add(род));
    var графики = new ArrayList<Фрагмент>();
    группы.forEach(
        (группа, свои) -> {
          String имя =
              группа.map(формат::надпись).orElse(формат.слова().текст("census.page.others"));
          int частей = IntMath.divide(свои.size(), ЛИНИЙ, RoundingMode.CEILING);
          for (var часть :
              Lists.partition(свои, IntMath.divide(свои.size(), частей, RoundingMode.CEILING))) {
            графики.add(график(имя, часть).малый().нарисовать());
          }
        });
    return графики;
  }

  private График график(String имя, List<ХодКогорт.Род> роды) {
    var график = new График(формат.слова().текст("page.axis.periods"), имя).логарифмический();
    for (int и = 0; и < роды.size(); и++) {
      for (List<График.Точка> отрезок : безНулей(ряд(роды.get(и)))) {
        график.ряд(формат.надпись(роды.get(и).имя()), и, График.Вид.ЛИНИЯ, отрезок);
      }
    }
    return график.вместить(ряд(роды.get(0)).stream().map(Аналитика.Точка::время).toList());
  }

  /** A log scale has no place for 0, so the line breaks off there. */
  private static List<List<График.Точка>> безНулей(List<Аналитика.Точка> ряд) {
    var отрезки = new ArrayList<List<График.Точка>>();
    boolean разрыв = true;
    for (Аналитика.Точка точка : ряд) {
      if (точка.значение().signum() > 0) {
        if (разрыв) {
          отрезки.add(new ArrayList<>());
        }
        отрезки.get(отрезки.size() - 1).add(new График.Точка(точка.время(), точка.значение()));
      }
      разрыв = точка.значение().signum() == 0;
    }
    return отрезки;
  }

  private List<Аналитика.Точка> ряд(ХодКогорт.Род род) {
    return запасы.getOrDefault(род.имя(), List.of());
  }
}
