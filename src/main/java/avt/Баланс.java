package avt;

import java.math.BigInteger;

/**
 * One quantity's ledger. {@link #остаток} is always its final stock.
 *
 * @param начало the starting stock, with what {@code uses} held then
 * @param произведено made by its rate, whether or not a cap left room for it
 * @param получено from orders, refunds, events and a {@code set} upwards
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
}
