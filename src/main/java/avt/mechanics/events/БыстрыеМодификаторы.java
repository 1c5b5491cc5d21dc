package avt.mechanics.events;

import static avt.model.Арифметика.НИКОГДА;
import static java.util.Objects.requireNonNull;

import avt.model.БыстрыйМир;
import avt.model.Терм;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The modifiers of one fast world: each one's count of instances and its sums, and the totals. */
final class БыстрыеМодификаторы {
  private final СкомпилированныеСобытия сборка;
  private final БыстрыйМир мир;
  private final double[] суммы;

  /** The slots that the conditions read, as bits. */
  private final long маска;

  /** Those with a condition that waiting can change. */
  private final List<СкомпилированныеСобытия.Вклады> подвижные = new ArrayList<>();

  БыстрыеМодификаторы(СкомпилированныеСобытия сборка, БыстрыйМир мир) {
    this.сборка = сборка;
    this.мир = мир;
    суммы = new double[сборка.сумм];
    long биты = 0;
    for (var модификатор : сборка.модификаторы) {
      Терм условие = модификатор.условие();
      биты |= условие == null ? 0 : условие.маска;
      if (условие != null && условие.движется) {
        подвижные.add(модификатор);
      }
    }
    маска = биты;
  }

  void очистить() {
    Arrays.fill(суммы, 0);
  }

  void стать(БыстрыеМодификаторы другие) {
    System.arraycopy(другие.суммы, 0, суммы, 0, суммы.length);
  }

  /** Adds instances, or takes them away, whose amounts start at a place in an array. */
  void добавить(int номер, double штук, double[] вклады, int от) {
    var модификатор = сборка.модификаторы.get(номер);
    int место = модификатор.место();
    суммы[место - 1] += штук;
    for (int и = 0; и < модификатор.вклады().size(); и++) {
      суммы[место + и] = суммы[место - 1] == 0 ? 0 : суммы[место + и] + штук * вклады[от + и];
    }
  }

  /** Brings the totals up to date if a condition reads one of some slots. */
  void пересчитать(long ячейки) {
    if ((ячейки & маска) != 0) {
      пересчитать();
    }
  }

  /** A condition may read another total, though never in a circle. */
  void пересчитать() {
    long изменено = 0;
    for (var итог : сборка.итоги) {
      double сумма = 0;
      for (int и = 0; и < итог.места().size(); и++) {
        Терм условие = итог.модификаторы().get(и).условие();
        double вклад = суммы[итог.места().get(и)];
        сумма += вклад != 0 && (условие == null || мир.верен(условие)) ? вклад : 0;
      }
      double значение = итог.вид().итог(сумма);
      if (Double.compare(значение, мир.ячейки()[итог.ячейка()]) != 0) {
        мир.задать(итог.ячейка(), значение);
        изменено |= 1L << итог.ячейка();
      }
    }
    мир.учесть(5L * суммы.length);
    пересчитать(изменено);
  }

  /** The ticks before which no condition changes. */
  double длина() {
    double длина = НИКОГДА;
    for (var модификатор : подвижные) {
      if (суммы[модификатор.место() - 1] > 0) {
        длина = Math.min(длина, мир.доПеремены(requireNonNull(модификатор.условие())));
      }
    }
    return длина;
  }
}
