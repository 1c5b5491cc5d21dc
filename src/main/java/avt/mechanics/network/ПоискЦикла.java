package avt.mechanics.network;

import avt.formula.Дробь;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Spots a return to an earlier state. The round of a slow node may be far too long to step through,
 * though it takes only a few skips. Once every cell that a tick looks at is as it was, whole rounds
 * of it can be added with no further proof.
 */
final class ПоискЦикла {
  private static final int ЯЧЕЕК_В_ПАМЯТИ = 200_000;

  private record Веха(Дробь прошло, List<Дробь> значения) {}

  private final Прямая[] ячейки;
  private final int[] свои;
  private final int[] значимые;
  private final Map<List<Дробь>, Веха> вехи = new HashMap<>();

  /** Good for the given number of ticks from now. */
  ПоискЦикла(Такт такт, Прямая[] ячейки, int[] свои, Дробь тактов) {
    this.ячейки = ячейки;
    // A copy of a stock that was kept for sharing may differ between two equal states.
    Set<Integer> снимки =
        такт.звенья.stream()
            .flatMap(нормы -> нормы.снимки().stream())
            .map(Такт.Снимок::куда)
            .collect(Collectors.toSet());
    this.свои = IntStream.of(свои).filter(ячейка -> !снимки.contains(ячейка)).toArray();
    значимые = new Декомпозиция(такт, ячейки, тактов, тактов).значимые();
  }

  /**
   * Notes the present state, skips the rounds that fit if it is not new, and says how many ticks.
   */
  Дробь отметить(Дробь прошло, Дробь осталось) {
    if ((long) вехи.size() * свои.length > ЯЧЕЕК_В_ПАМЯТИ) {
      вехи.clear();
    }
    var эта = new Веха(прошло, значения(свои));
    Веха прежняя = вехи.put(значения(значимые), эта);
    if (прежняя == null) {
      return Дробь.НОЛЬ;
    }
    Дробь период = прошло.минус(прежняя.прошло());
    Дробь кругов = осталось.делитьВниз(период);
    for (int и = 0; и < свои.length; и++) {
      Дробь сейчас = эта.значения().get(и);
      ячейки[свои[и]] =
          Прямая.из(сейчас.плюс(сейчас.минус(прежняя.значения().get(и)).умножить(кругов)));
    }
    return кругов.умножить(период);
  }

  private List<Дробь> значения(int[] где) {
    return IntStream.of(где).mapToObj(и -> ячейки[и].значение()).toList();
  }
}
