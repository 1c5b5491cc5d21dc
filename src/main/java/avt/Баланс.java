package avt;

import avt.formula.Дробь;
import avt.world.Журнал;
import avt.world.Мир;
import java.math.BigInteger;

/**
 * One quantity's ledger. {@link #остаток} is always its final stock.
 *
 * @param начало the starting stock, with what {@code uses} held then
 * @param произведено made by its rate, whether or not a cap left room for it
 * @param получено from orders, events and a {@code set} upwards
 * @param потрачено paid, or drained by a negative rate
 * @param потеряно turned away by a cap, or taken by a {@code set} downwards
 * @param занято what {@code uses} holds at the end
 */
public record Баланс(
    BigInteger начало,
    BigInteger произведено,
    BigInteger получено,
    BigInteger потрачено,
    BigInteger потеряно,
    BigInteger занято) {
  /** start + produced + gained - spent - lost - held. */
  public BigInteger остаток() {
    return начало.add(произведено).add(получено).subtract(потрачено.add(потеряно).add(занято));
  }

  /** Both worlds keep one journal. What it holds at the first was done by events at time 0. */
  static Баланс между(Мир начало, Мир конец, int величина) {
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
