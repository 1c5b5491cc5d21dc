package avt.tactics.ranking;

import avt.message.Сообщение;
import java.math.BigInteger;

/** Plans that were dropped: which, how many, and why. */
public record Отсечение(Сообщение что, BigInteger планов, Сообщение причина) {
  public Отсечение(Сообщение что, Сообщение причина) {
    this(что, BigInteger.ONE, причина);
  }
}
