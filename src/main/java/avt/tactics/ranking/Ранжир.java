package avt.tactics.ranking;

import avt.formula.Дробь;
import avt.study.Критерий;
import avt.world.План;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A study's criteria, applied in order. */
public record Ранжир(List<Критерий> критерии) implements Comparator<Ранжир.Оценка> {
  /** A plan's score on each criterion, and the time of its own final. */
  public record Оценка(List<Дробь> значения, Дробь времяФинала) {}

  /** Scores a plan that has been played to the common moment. */
  public Оценка оценить(План план, Дробь времяФинала) {
    return new Оценка(
        критерии.stream()
            .map(
                критерий ->
                    switch (критерий.мера()) {
                      case ФОРМУЛА -> критерий.формула().orElseThrow().значение(план.мир());
                      case ДЕЙСТВИЯ -> Дробь.из(план.действий());
                      case ВРЕМЯ -> времяФинала;
                    })
            .toList(),
        времяФинала);
  }

  /** Whether the ranking begins with {@code min time}, so that no plan is continued. */
  public boolean наСкорость() {
    return критерии.get(0).мера() == Критерий.Мера.ВРЕМЯ && !критерии.get(0).максимум();
  }

  /** Negative if the first is better by the criteria alone. */
  private int поКритериям(Оценка одна, Оценка другая) {
    for (int и = 0; и < критерии.size(); и++) {
      int знак = одна.значения().get(и).compareTo(другая.значения().get(и));
      if (знак != 0) {
        return критерии.get(и).максимум() ? -знак : знак;
      }
    }
    return 0;
  }

  /** The better first. A tie goes to the earlier final. */
  @Override
  public int compare(Оценка одна, Оценка другая) {
    int знак = поКритериям(одна, другая);
    return знак != 0 ? знак : одна.времяФинала().compareTo(другая.времяФинала());
  }

  /** The verdict on a hypothesis that the winner takes a side on, from the best of each side. */
  public Приговор приговор(Optional<Оценка> за, Optional<Оценка> против) {
    if (за.isEmpty() || против.isEmpty()) {
      return за.isPresent() ? Приговор.ВЕРНА : Приговор.НЕВЕРНА;
    }
    int знак = поКритериям(за.get(), против.get());
    if (знак == 0) {
      return Приговор.НИЧЬЯ;
    }
    return знак < 0 ? Приговор.ВЕРНА : Приговор.НЕВЕРНА;
  }
}
