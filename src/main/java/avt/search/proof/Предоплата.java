package avt.search.proof;

import avt.formula.Дробь;
import avt.model.Наклон;
import avt.model.Оператор;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Dominance between neighbouring vertices. A world that has bought one more unit of something, and
 * is otherwise no worse, can copy any plan of the other by skipping that plan's next such order.
 * Until then the unit must do no harm, though it may raise its own price.
 */
final class Предоплата {
  private static final int ПРЕДЕЛ_ДЕЙСТВИЙ = 40;

  /** What one unit of an action adds to the slots, and to the digest of a vertex. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Покупка(double[] прибавка, long ключ) {}

  private final СравнениеМиров сравнение;
  private final List<Покупка> покупки;

  private Предоплата(СравнениеМиров сравнение, List<Покупка> покупки) {
    this.сравнение = сравнение;
    this.покупки = покупки;
  }

  /** Null if the game has no such purchase. */
  static @Nullable Предоплата для(Польза польза, СравнениеМиров сравнение) {
    var покупки = new ArrayList<Покупка>();
    for (Оператор оператор : польза.действия) {
      double[] прибавка =
          польза.действия.size() <= ПРЕДЕЛ_ДЕЙСТВИЙ ? прибавка(польза, оператор) : null;
      if (прибавка != null && сравнение.ключ(прибавка) != 0) {
        покупки.add(new Покупка(прибавка, сравнение.ключ(прибавка)));
      }
    }
    return покупки.isEmpty() ? null : new Предоплата(сравнение, покупки);
  }

  private static double @Nullable [] прибавка(Польза польза, Оператор оператор) {
    var свойства = польза.свойства;
    // A smaller lot must cost no more and give as much a unit.
    if (!оператор.мгновенный()
        || оператор.конецЦены != оператор.конецЗатрат
        || оператор.конецВыручки != оператор.суммы.length
        || !(оператор.поштучно || оператор.целый)
        || IntStream.range(0, оператор.конецЦены)
            .anyMatch(и -> польза.от(оператор.величины[и]) != Наклон.ВВЕРХ)) {
      return null;
    }
    var прибавка = new double[свойства.модель.переменные.length];
    for (int и = оператор.конецЗатрат; и < оператор.конецВыручки; и++) {
      int что = оператор.величины[и];
      Дробь сколько = оператор.суммы[и].точное();
      if (сколько == null
          || !сколько.целая()
          || сколько.знак() < 0
          || свойства.убывает.get(что)
          || свойства.производится.get(что)) {
        return null;
      }
      прибавка[что] = сколько.примерно();
    }
    if (оператор.счёт() >= 0) {
      прибавка[оператор.счёт()] = 1;
    }
    Наклон[] наклоны = польза.без(оператор);
    return IntStream.range(0, прибавка.length).anyMatch(и -> прибавка[и] > 0 && наклоны[и].вниз())
        ? null
        : прибавка;
  }

  /** Whether a node of the next layer, as far as that has been made, dominates one of this. */
  boolean превзойдён(УзелПоиска узел, Вершины следующие) {
    for (Покупка покупка : покупки) {
      if (следующие.есть(
          узел.ключ + покупка.ключ,
          другой ->
              другой.время <= узел.время
                  && сравнение.неХуже(другой.проход, узел.проход, покупка.прибавка))) {
        return true;
      }
    }
    return false;
  }
}
