package avt.app.chronicle;

import avt.formula.Дробь;
import avt.world.Журнал;
import avt.world.Мир;
import avt.Баланс;

/** Reads a quantity's ledger off a journal. */
public final class ВыдачаБаланса {
  private ВыдачаБаланса() {}

  /** Both worlds keep one journal. What it holds at the first was done by events at time 0. */
  public static Баланс из(Мир начало, Мир конец, int величина) {
    Журнал журнал = конец.журнал().orElseThrow();
    return new Баланс(
        начало
            .величина(величина)
            .плюс(занятоВ(начало, величина))
            .минус(начало.журнал().orElseThrow().прирост(величина))
            .числитель(),
        журнал.сумма(Журнал.Статья.ПРОИЗВЕДЕНО, величина).числитель(),
        журнал.сумма(Журнал.Статья.ПОЛУЧЕНО, величина).числитель(),
        журнал.сумма(Журнал.Статья.ПОТРАЧЕНО, величина).числитель(),
        журнал.сумма(Журнал.Статья.ПОТЕРЯНО, величина).числитель(),
        занятоВ(конец, величина).числитель());
  }

  private static Дробь занятоВ(Мир мир, int величина) {
    return мир.заказы().stream()
        .map(заказ -> заказ.занято().getOrDefault(величина, Дробь.НОЛЬ))
        .reduce(Дробь.НОЛЬ, Дробь::плюс);
  }
}
