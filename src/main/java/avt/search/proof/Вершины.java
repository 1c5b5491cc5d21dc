package avt.search.proof;

import avt.model.СчётчикРаботы;
import java.util.Arrays;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The nodes that a search knows, by vertex (a state registry). None dominates another near it. */
final class Вершины {
  /** A new node is compared with no more than so many, the latest first. */
  private static final int ПРЕДЕЛ_СРАВНЕНИЙ = 32;

  private final BiPredicate<УзелПоиска, УзелПоиска> неХуже;
  private final СчётчикРаботы работа;
  private @Nullable УзелПоиска[] ячейки = new УзелПоиска[64];
  private int узлов;

  Вершины(BiPredicate<УзелПоиска, УзелПоиска> неХуже, СчётчикРаботы работа) {
    this.неХуже = неХуже;
    this.работа = работа;
  }

  /** Adds a node and marks those that it dominates; false if it is itself dominated. */
  boolean внести(УзелПоиска новый) {
    int место = место(новый.ключ);
    УзелПоиска прежний = null;
    int сравнений = 0;
    for (УзелПоиска узел = ячейки[место];
        узел != null && сравнений < ПРЕДЕЛ_СРАВНЕНИЙ;
        узел = узел.сосед) {
      if (узел.ключ == новый.ключ) {
        сравнений++;
        работа.учесть(10);
        if (неХуже.test(узел, новый)) {
          return false;
        }
        if (неХуже.test(новый, узел)) {
          узел.превзойдён = true;
          узлов--;
          if (прежний == null) {
            ячейки[место] = узел.сосед;
          } else {
            прежний.сосед = узел.сосед;
          }
          continue;
        }
      }
      прежний = узел;
    }
    добавить(новый);
    return true;
  }

  /** Whether some node of a vertex passes a test. */
  boolean есть(long ключ, Predicate<УзелПоиска> годится) {
    УзелПоиска узел = ячейки[место(ключ)];
    while (узел != null && !(узел.ключ == ключ && годится.test(узел))) {
      узел = узел.сосед;
    }
    работа.учесть(20);
    return узел != null;
  }

  /** Adds a node without comparing it. */
  void добавить(УзелПоиска новый) {
    if (++узлов > ячейки.length) {
      @Nullable УзелПоиска[] прежние = ячейки;
      ячейки = new УзелПоиска[4 * прежние.length];
      for (УзелПоиска узел : прежние) {
        while (узел != null) {
          УзелПоиска следующий = узел.сосед;
          связать(узел);
          узел = следующий;
        }
      }
    }
    связать(новый);
  }

  void очистить() {
    Arrays.fill(ячейки, null);
    работа.учесть(ячейки.length / 8);
    узлов = 0;
  }

  private void связать(УзелПоиска узел) {
    int место = место(узел.ключ);
    узел.сосед = ячейки[место];
    ячейки[место] = узел;
  }

  private int место(long ключ) {
    return (int) (ключ >>> Integer.SIZE) & (ячейки.length - 1);
  }
}
