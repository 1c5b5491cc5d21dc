package avt.tactics.moves;

import static avt.model.Арифметика.НИКОГДА;

import avt.model.Оператор;
import avt.model.Симулятор;

/** A point in a look ahead. Nothing in it is changed once it is made. */
public final class Положение {
  public final Симулятор мир;

  /** The entries of the first goal's route that are behind. */
  public final int поМаршруту;

  /** When each goal was met, and after those, when the stage ended; never, if it has not. */
  final double[] моменты;

  /** The units that each goal has ordered. */
  final double[] заказано;

  Положение(Симулятор мир, int поМаршруту, double[] моменты, double[] заказано) {
    this.мир = мир;
    this.поМаршруту = поМаршруту;
    this.моменты = моменты;
    this.заказано = заказано;
  }

  Положение наМаршруте(int место) {
    return new Положение(мир, место, моменты, заказано);
  }

  public double время() {
    return мир.время();
  }

  /** The units of an action that have been ordered in the whole game. */
  public double счёт(Оператор оператор) {
    return мир.ячейки()[оператор.счёт()];
  }

  public boolean достигнута(int цель) {
    return моменты[цель] < НИКОГДА;
  }

  public boolean этапОкончен() {
    return достигнута(моменты.length - 1);
  }
}
