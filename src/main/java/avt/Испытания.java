package avt;

import com.google.common.collect.ImmutableMap;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A study's scenarios, each played under the same random seeds. All figures are of the first
 * criterion.
 *
 * @param первое the comparison under the first seed, which alone keeps its plans
 * @param зёрна one for each run; a game without chance is played once
 * @param сценарии best first: by the fewest invalid runs, then by the mean of each criterion
 * @param отрыв the first scenario against the second; empty unless both were ever valid
 */
public record Испытания(
    Сравнение первое,
    List<Long> зёрна,
    List<Участник> сценарии,
    List<Вывод> гипотезы,
    Optional<Разница> отрыв) {
  public Испытания {
    зёрна = List.copyOf(зёрна);
    сценарии = List.copyOf(сценарии);
    гипотезы = List.copyOf(гипотезы);
  }

  /**
   * A sample, in brief.
   *
   * @param погрешность half the width of the mean's 95% interval; empty for a single value
   * @param процентили by the percent: 5, 25, 50, 75 and 95
   */
  public record Разброс(
      BigDecimal среднее, Optional<BigDecimal> погрешность, Map<Integer, BigDecimal> процентили) {
    public Разброс {
      процентили = ImmutableMap.copyOf(процентили);
    }
  }

  /**
   * One scenario over all runs.
   *
   * @param оценки its score in each run; empty where it was invalid
   * @param разброс over its valid runs; empty if there are none
   * @param шанс the share of the runs that it won; equals share a win
   * @param причина why it was invalid, in the first run in which it was
   */
  public record Участник(
      String имя,
      List<Optional<BigDecimal>> оценки,
      Optional<Разброс> разброс,
      BigDecimal шанс,
      Optional<Пояснение> причина) {
    public Участник {
      оценки = List.copyOf(оценки);
    }

    /** The number of runs in which it was invalid. */
    public long провалов() {
      return оценки.stream().filter(Optional::isEmpty).count();
    }
  }

  /**
   * One scenario less another, run by run.
   *
   * @param разброс over the runs in which both were valid
   * @param спорна whether their order is too close to call at 95% confidence
   */
  public record Разница(Optional<Разброс> разброс, boolean спорна) {}

  /** A verdict, with the best scenario that follows the hypothesis less the best that does not. */
  public record Вывод(String имя, Текст текст, Вердикт вердикт, Разница перевес) {}

  /** The best scenario; empty if none was ever valid. */
  public Optional<Участник> победитель() {
    return сценарии.stream().findFirst().filter(первый -> первый.разброс().isPresent());
  }
}
