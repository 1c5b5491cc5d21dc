package avt.strategy;

import avt.formula.Дробь;
import avt.formula.Окружение;
import avt.formula.Переменная;
import avt.study.Варианты;
import avt.study.Гипотеза;
import avt.study.Исследование;
import avt.study.Сценарий;
import avt.study.Этап;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Expands hypotheses into scenarios. Combinations with equal lists of stages fold into one. */
public final class Развёртка {
  private Развёртка() {}

  /** The scenarios, in declared order: each hypothesis before its antihypothesis. */
  public static List<Сценарий> сценарии(Исследование исследование) {
    if (исследование.варианты() instanceof Варианты.Перечень перечень) {
      return перечень.сценарии();
    }
    var варианты = (Варианты.ПоГипотезам) исследование.варианты();
    int гипотез = варианты.гипотезы().size();
    var ключи = этапыСочетаний(варианты);
    var сочетания = new LinkedHashMap<List<List<String>>, List<Integer>>();
    for (int сочетание = 0; сочетание < 1 << гипотез; сочетание++) {
      сочетания.computeIfAbsent(ключи.get(сочетание), новый -> new ArrayList<>()).add(сочетание);
    }
    var сценарии = new ArrayList<Сценарий>();
    var имена = new HashSet<String>();
    for (List<Integer> группа : сочетания.values()) {
      var выбор = new LinkedHashMap<String, Boolean>();
      for (int и = 0; и < гипотез; и++) {
        int номер = и;
        boolean сторона = верна(группа.get(0), номер, гипотез);
        if (группа.stream().allMatch(сочетание -> верна(сочетание, номер, гипотез) == сторона)) {
          выбор.put(варианты.гипотезы().get(и).имя(), сторона);
        }
      }
      List<Этап> этапы =
          номераЭтапов(варианты, группа.get(0))
              .mapToObj(номер -> варианты.этапы().get(номер).этап())
              .toList();
      String имя = имя(выбор);
      // A scenario such as "a or b" is not told by the sides that all its combinations share.
      if (гипотез > 0
          && (группа.size() != 1 << (гипотез - выбор.size())
              && (выбор.isEmpty() || имена.contains(имя)))) {
        имя =
            имя(всеСтороны(варианты, группа.get(0)))
                + (группа.size() > 1 ? " (+" + (группа.size() - 1) + ")" : "");
      } else if (выбор.isEmpty()) {
        имя =
            этапы.stream().map(этап -> этап.цели().get(0).имя()).collect(Collectors.joining(", "));
      }
      имена.add(имя);
      сценарии.add(new Сценарий(имя, этапы, выбор));
    }
    return сценарии;
  }

  /** The hypotheses whose side never changes the list of stages. */
  static List<Гипотеза> лишние(Исследование исследование) {
    if (!(исследование.варианты() instanceof Варианты.ПоГипотезам варианты)) {
      return List.of();
    }
    int гипотез = варианты.гипотезы().size();
    var этапы = этапыСочетаний(варианты);
    return IntStream.range(0, гипотез)
        .filter(
            номер ->
                IntStream.range(0, этапы.size())
                    .allMatch(
                        сочетание ->
                            этапы
                                .get(сочетание)
                                .equals(этапы.get(сочетание ^ (1 << (гипотез - 1 - номер))))))
        .mapToObj(варианты.гипотезы()::get)
        .toList();
  }

  /** For each combination of sides, the signatures of its stages. */
  private static List<List<List<String>>> этапыСочетаний(Варианты.ПоГипотезам варианты) {
    var подписи = варианты.этапы().stream().map(этап -> этап.этап().подпись()).toList();
    return IntStream.range(0, 1 << варианты.гипотезы().size())
        .mapToObj(сочетание -> номераЭтапов(варианты, сочетание).mapToObj(подписи::get).toList())
        .toList();
  }

  private static Map<String, Boolean> всеСтороны(Варианты.ПоГипотезам варианты, int сочетание) {
    var стороны = new LinkedHashMap<String, Boolean>();
    for (Гипотеза гипотеза : варианты.гипотезы()) {
      стороны.put(гипотеза.имя(), верна(сочетание, стороны.size(), варианты.гипотезы().size()));
    }
    return стороны;
  }

  private static String имя(Map<String, Boolean> выбор) {
    return выбор.entrySet().stream()
        .map(сторона -> (сторона.getValue() ? "" : "not ") + сторона.getKey())
        .collect(Collectors.joining(", "));
  }

  private static boolean верна(int сочетание, int гипотеза, int гипотез) {
    return (сочетание >> (гипотез - 1 - гипотеза) & 1) == 0;
  }

  private static IntStream номераЭтапов(Варианты.ПоГипотезам варианты, int сочетание) {
    Окружение стороны =
        переменная ->
            Дробь.из(
                переменная.вид() == Переменная.Вид.ВЕЛИЧИНА
                    && верна(сочетание, переменная.номер(), варианты.гипотезы().size()));
    return IntStream.range(0, варианты.этапы().size())
        .filter(
            номер ->
                варианты
                    .этапы()
                    .get(номер)
                    .когда()
                    .map(когда -> когда.верна(стороны))
                    .orElse(true));
  }
}
