package avt.mechanics.cohorts;

import avt.formula.Дробь;
import avt.world.Журнал;
import avt.world.Мир;
import avt.world.Черновик;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/**
 * Counts, for the journal, what the state does not show. A world with no journal counts nothing.
 */
final class УчётКогорт {
  private static final String РАЗРУШЕНО = "cohorts.destroyed";
  private static final String ПЕРЕЕЗДЫ = "cohorts.rehosted.";

  private final Черновик мир;
  private final int родов;
  private final Map<String, Дробь[]> прибавки = new HashMap<>();

  УчётКогорт(Черновик мир, int родов) {
    this.мир = мир;
    this.родов = родов;
  }

  void разрушены(int род, BigInteger сколько) {
    if (мир.ведётЖурнал()) {
      прибавить(РАЗРУШЕНО, род, сколько);
    }
  }

  /** Guests have gone from one kind of host to another, or to {@link Род#НИКТО}. */
  void переехали(int откуда, int куда, BigInteger сколько) {
    if (мир.ведётЖурнал() && откуда != куда) {
      прибавить(ПЕРЕЕЗДЫ + откуда, куда, сколько);
    }
  }

  private void прибавить(String счёт, int род, BigInteger сколько) {
    Дробь[] свои = прибавки.computeIfAbsent(счёт, новый -> Мир.нули(родов + 1));
    свои[место(род)] = свои[место(род)].плюс(Дробь.из(сколько));
  }

  void записать() {
    прибавки.forEach(мир::накопить);
    прибавки.clear();
  }

  static BigInteger разрушено(Журнал журнал, int род) {
    return журнал.счётчик(РАЗРУШЕНО, место(род)).числитель();
  }

  static BigInteger переехало(Журнал журнал, int откуда, int куда) {
    return журнал.счётчик(ПЕРЕЕЗДЫ + откуда, место(куда)).числитель();
  }

  private static int место(int род) {
    return род - Род.НИКТО;
  }
}
