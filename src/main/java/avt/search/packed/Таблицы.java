package avt.search.packed;

import java.util.ArrayList;
import java.util.List;

/** A request up to one horizon, in whole numbers. Never changed once it is built. */
final class Таблицы {
  final int горизонт;
  final int рядов;

  /** Every row at every tick if nothing is ordered, at {@code tick × рядов + row}. */
  final long[] запасы;

  /** In an order in which any legal set of orders of one moment can be placed. */
  final Приём[] ходы;

  /** For each move, its change to {@link #запасы} from the tick of the order on. */
  final long[][] сдвиги;

  /** The score of the plan with no orders. */
  final long очки;

  final Шкала шкала;

  /** Whether a plan ends with the last of the moves, and not at the horizon. */
  final boolean сФинишем;

  Таблицы(int горизонт, List<long[]> ряды, List<Приём> список, long очки, Шкала шкала) {
    this.горизонт = горизонт;
    this.очки = очки;
    this.шкала = шкала;
    рядов = ряды.size();
    ходы = упорядочить(список);
    сФинишем = ходы.length > 0 && ходы[ходы.length - 1].действие == null;
    запасы = new long[(горизонт + 1) * рядов];
    for (int ряд = 0; ряд < рядов; ряд++) {
      for (int т = 0; т <= горизонт; т++) {
        запасы[т * рядов + ряд] = ряды.get(ряд)[т];
      }
    }
    сдвиги = new long[ходы.length][запасы.length];
    for (int ход = 0; ход < ходы.length; ход++) {
      for (Вклад вклад : ходы[ход].вклады) {
        for (int т = 0; т <= горизонт; т++) {
          сдвиги[ход][т * рядов + вклад.ряд()] = вклад.через(т);
        }
      }
    }
  }

  /** Instant suppliers go before those whom they supply. A loop of them is not modelled. */
  private static Приём[] упорядочить(List<Приём> список) {
    var остались = new ArrayList<>(список);
    var порядок = new Приём[список.size()];
    for (int и = 0; и < порядок.length; и++) {
      порядок[и] =
          остались.stream()
              .filter(ход -> остались.stream().noneMatch(другой -> другой.сразуСнабжает(ход)))
              .findFirst()
              .orElseThrow(ВнеКласса::new);
      остались.remove(порядок[и]);
    }
    return порядок;
  }
}
