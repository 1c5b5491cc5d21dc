package avt.report.kit;

import avt.Ход;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Folds the repeating runs of a plan. Real plans are only nearly periodic, so rounds are matched by
 * their actions and not their sizes. If that still leaves a long list, a round may also skip some
 * of its run's actions, but a run breaks at an action that is rare in it.
 */
public final class Свёртка {
  private static final int ДЛИНА_КРУГА = 12;
  static final int КОРОТКИЙ_СПИСОК = 20;
  private static final int КРУГОВ_НЕ_МЕНЬШЕ = 3;

  /** An action that occurs this seldom is a milestone, and keeps its own line. */
  private static final int РЕДКО = 2;

  /** Each line of a run occurs in at least one round of this many. */
  private static final int ХОТЬ_РАЗ_ИЗ = 3;

  /** One line of a round: an action, and its sizes over the rounds that have it. */
  public record Строка(String действие, int раз, BigInteger от, BigInteger до, BigInteger всего) {
    Строка(Ход ход) {
      this(ход.действие(), 1, ход.единиц(), ход.единиц(), ход.единиц());
    }

    Строка с(Ход ход) {
      return new Строка(
          действие, раз + 1, от.min(ход.единиц()), до.max(ход.единиц()), всего.add(ход.единиц()));
    }
  }

  /** The steps from {@code от} up to but not including {@code до}: one step, or several rounds. */
  public record Блок(int от, int до, int кругов, List<Строка> строки) {
    /** What one of its lines comes to over all the rounds. */
    public String итог(Строка строка, Слова слова) {
      return слова.текст(
          строка.раз() == кругов ? "report.steps.total" : "report.steps.sometimes",
          слова.число(строка.всего()),
          слова.счёт("round", строка.раз()));
    }
  }

  private final List<Ход> план;
  private final Map<String, Integer> частоты = new HashMap<>();

  private Свёртка(List<Ход> план) {
    this.план = план;
    план.forEach(ход -> частоты.merge(ход.действие(), 1, Integer::sum));
  }

  /** The blocks to show: folded, unless the plan is short or is wanted whole. */
  public static List<Блок> показать(List<Ход> план, boolean целиком) {
    return целиком || план.size() <= КОРОТКИЙ_СПИСОК ? развернуть(план) : свернуть(план);
  }

  static List<Блок> свернуть(List<Ход> план) {
    var свёртка = new Свёртка(план);
    var строго = свёртка.блоки(false);
    if (высота(строго) <= КОРОТКИЙ_СПИСОК) {
      return строго;
    }
    var вольно = свёртка.блоки(true);
    return высота(вольно) < высота(строго) ? вольно : строго;
  }

  /** One block for each step. */
  static List<Блок> развернуть(List<Ход> план) {
    var блоки = new ArrayList<Блок>();
    new Свёртка(план).поОдному(0, план.size(), блоки);
    return блоки;
  }

  private static int высота(List<Блок> блоки) {
    return блоки.stream().mapToInt(блок -> блок.кругов() == 1 ? 1 : блок.строки().size() + 1).sum();
  }

  private List<Блок> блоки(boolean вольно) {
    var блоки = new ArrayList<Блок>();
    int место = 0;
    while (место < план.size()) {
      var границы = строгиеКруги(место);
      // Where the plan keeps waiting, a round reads best from a wait.
      if (вольно
          && (план.get(место).ожидание() || частоты.getOrDefault(Ход.ОЖИДАНИЕ, 0) <= РЕДКО)) {
        var другие = вольныеКруги(место);
        if (другие.size() > КРУГОВ_НЕ_МЕНЬШЕ && конец(другие) > конец(границы)) {
          границы = другие;
        }
      }
      if (границы.size() <= КРУГОВ_НЕ_МЕНЬШЕ || первыйКругОсобый(границы)) {
        поОдному(место, место + 1, блоки);
        место++;
        continue;
      }
      var ядро = безОсобогоПоследнего(границы);
      блоки.add(new Блок(ядро.get(0), конец(ядро), ядро.size() - 1, строки(ядро)));
      место = конец(ядро);
    }
    return блоки;
  }

  private void поОдному(int от, int до, List<Блок> блоки) {
    for (int и = от; и < до; и++) {
      блоки.add(new Блок(и, и + 1, 1, List.of(new Строка(план.get(и)))));
    }
  }

  private static int конец(List<Integer> границы) {
    return границы.get(границы.size() - 1);
  }

  /** The borders of the longest run of rounds that have the same actions. */
  private List<Integer> строгиеКруги(int начало) {
    int лучшаяДлина = 1;
    int кругов = 0;
    for (int длина = 1; длина <= ДЛИНА_КРУГА; длина++) {
      int конец = начало + длина;
      while (конец < план.size() && действие(конец).equals(действие(конец - длина))) {
        конец++;
      }
      int целых = (конец - начало) / длина;
      if (целых >= КРУГОВ_НЕ_МЕНЬШЕ && целых * длина > кругов * лучшаяДлина) {
        лучшаяДлина = длина;
        кругов = целых;
      }
    }
    var границы = new ArrayList<Integer>();
    for (int круг = 0; круг <= кругов; круг++) {
      границы.add(начало + круг * лучшаяДлина);
    }
    return границы;
  }

  /** The borders of rounds that open with one action and together fit one short list. */
  private List<Integer> вольныеКруги(int начало) {
    var границы = new ArrayList<>(List.of(начало));
    List<Строка> строки = List.of();
    int годных = 1;
    int от = начало;
    while (от < план.size() && действие(от).equals(действие(начало))) {
      int до = от + 1;
      while (до < план.size() && до - от <= ДЛИНА_КРУГА && !действие(до).equals(действие(начало))) {
        до++;
      }
      строки = вплести(строки, от, до);
      if (строки.size() > ДЛИНА_КРУГА
          || реже(строки) * ХОТЬ_РАЗ_ИЗ < границы.size()
          || строки.stream()
              .anyMatch(строка -> частоты.getOrDefault(строка.действие(), 0) <= РЕДКО)) {
        break;
      }
      границы.add(до);
      от = до;
      if (безРедких(строки, границы.size() - 1)) {
        годных = границы.size();
      }
    }
    return границы.subList(0, годных);
  }

  /** How many rounds have the rarest line. */
  private static int реже(List<Строка> строки) {
    return строки.stream().mapToInt(Строка::раз).min().orElse(0);
  }

  private static boolean безРедких(List<Строка> строки, int кругов) {
    return реже(строки) > РЕДКО && реже(строки) * ХОТЬ_РАЗ_ИЗ >= кругов;
  }

  /** A run often opens with an odd round, which would blur the ranges of the rest. */
  private boolean первыйКругОсобый(List<Integer> границы) {
    return выброс(строки(границы.subList(1, границы.size())), границы.get(0), границы.get(1));
  }

  private List<Integer> безОсобогоПоследнего(List<Integer> границы) {
    var прежние = границы.subList(0, границы.size() - 1);
    return прежние.size() > КРУГОВ_НЕ_МЕНЬШЕ
            && безРедких(строки(прежние), прежние.size() - 1)
            && выброс(строки(прежние), конец(прежние), конец(границы))
        ? прежние
        : границы;
  }

  /** Whether a round has an action that the others lack, or a size far outside their range. */
  private boolean выброс(List<Строка> обычные, int от, int до) {
    var вместе = вплести(обычные, от, до);
    return вместе.size() > обычные.size()
        || IntStream.range(0, вместе.size())
            .anyMatch(
                и ->
                    вместе.get(и).до().compareTo(обычные.get(и).до().shiftLeft(1)) > 0
                        || вместе.get(и).от().shiftLeft(1).compareTo(обычные.get(и).от()) < 0);
  }

  private List<Строка> строки(List<Integer> границы) {
    List<Строка> строки = List.of();
    for (int и = 1; и < границы.size(); и++) {
      строки = вплести(строки, границы.get(и - 1), границы.get(и));
    }
    return строки;
  }

  /** Adds a round to the lines: their shortest common supersequence, by action. */
  private List<Строка> вплести(List<Строка> строки, int от, int до) {
    var круг = план.subList(от, до);
    int[][] общих = new int[строки.size() + 1][круг.size() + 1];
    for (int с = строки.size() - 1; с >= 0; с--) {
      for (int х = круг.size() - 1; х >= 0; х--) {
        общих[с][х] =
            строки.get(с).действие().equals(круг.get(х).действие())
                ? общих[с + 1][х + 1] + 1
                : Math.max(общих[с + 1][х], общих[с][х + 1]);
      }
    }
    var итог = new ArrayList<Строка>();
    int с = 0;
    int х = 0;
    while (с < строки.size() && х < круг.size()) {
      if (строки.get(с).действие().equals(круг.get(х).действие())) {
        итог.add(строки.get(с++).с(круг.get(х++)));
      } else if (общих[с + 1][х] >= общих[с][х + 1]) {
        итог.add(строки.get(с++));
      } else {
        итог.add(new Строка(круг.get(х++)));
      }
    }
    итог.addAll(строки.subList(с, строки.size()));
    круг.subList(х, круг.size()).forEach(ход -> итог.add(new Строка(ход)));
    return итог;
  }

  private String действие(int шаг) {
    return план.get(шаг).действие();
  }
}
