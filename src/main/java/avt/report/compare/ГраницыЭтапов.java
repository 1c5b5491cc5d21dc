package avt.report.compare;

import avt.Итог;
import avt.ИтогСценария;
import avt.Ход;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a scenario's stages lie in its whole plan. One step there may span the border of two
 * stages, because neighbouring steps of one kind are merged.
 */
public final class ГраницыЭтапов {
  /** A place in the whole plan: a step, counted from 0, and how many of its units are behind. */
  private record Граница(int шаг, BigInteger пройдено, BigDecimal время) {}

  private final ИтогСценария сценарий;
  private final List<Ход> план;
  private final List<Граница> границы = new ArrayList<>();

  public ГраницыЭтапов(ИтогСценария сценарий) {
    this.сценарий = сценарий;
    план = сценарий.итог().план();
    int шаг = 0;
    var пройдено = BigInteger.ZERO;
    var время = сценарий.этапы().isEmpty() ? BigDecimal.ZERO : сценарий.этапы().get(0).начало();
    границы.add(new Граница(шаг, пройдено, время));
    for (var этап : сценарий.этапы()) {
      for (var ход : этап.планы().isEmpty() ? List.<Ход>of() : этап.планы().get(0).итог().план()) {
        пройдено = пройдено.add(ход.единиц());
        if (шаг < план.size() && пройдено.compareTo(план.get(шаг).единиц()) >= 0) {
          шаг++;
          пройдено = BigInteger.ZERO;
        }
      }
      границы.add(new Граница(шаг, пройдено, этап.времяФинала().orElse(этап.начало())));
    }
  }

  /** The number in the whole plan of a stage's first step. Both count from 1. */
  public int первыйШаг(int этап) {
    return границы.get(этап - 1).шаг() + 1;
  }

  /** The steps of the whole plan that have begun by the end of a stage; 0 for stage 0. */
  public int начатоК(int этап) {
    return границы.get(этап).шаг() + границы.get(этап).пройдено().signum();
  }

  /** The game from its start to the final of a stage's rival plan. Both count from 1. */
  public Итог черезСоперника(int этап, int соперник) {
    var граница = границы.get(этап - 1);
    var ходы = new ArrayList<>(план.subList(0, граница.шаг()));
    if (граница.пройдено().signum() > 0 && граница.шаг() < план.size()) {
      var ход = план.get(граница.шаг());
      ходы.add(
          new Ход(
              ход.действие(),
              граница.пройдено(),
              ход.время(),
              ход.ожидание() ? граница.время() : ход.конец()));
    }
    var итог = сценарий.этапы().get(этап - 1).планы().get(соперник - 1).итог();
    for (var ход : итог.план()) {
      if (ход.ожидание() && !ходы.isEmpty() && ходы.get(ходы.size() - 1).ожидание()) {
        var прежний = ходы.remove(ходы.size() - 1);
        ходы.add(
            new Ход(
                ход.действие(), прежний.единиц().add(ход.единиц()), прежний.время(), ход.конец()));
      } else {
        ходы.add(ход);
      }
    }
    return new Итог(итог.время(), итог.состояние(), ходы);
  }
}
