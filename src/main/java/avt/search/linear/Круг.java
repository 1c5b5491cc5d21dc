package avt.search.linear;

import java.util.Arrays;

/** One round of a draft plan: a wait, then some orders. Its arrays are never changed. */
final class Круг {
  /** In place of a number of units: as many as the program finds best. */
  static final long ЛЮБОЕ = -1;

  /** Of the wait, in periods. */
  final double длина;

  /** How many equal rounds it stands for. */
  final int частей;

  /** By action's number. */
  final long[] единиц;

  /** By quantity: the rates in the last solution, about which a change of length is linearised. */
  final double[] скорости;

  Круг(double длина, int частей, long[] единиц, double[] скорости) {
    this.длина = длина;
    this.частей = частей;
    this.единиц = единиц;
    this.скорости = скорости;
  }

  Круг сДлиной(double новая, int новыхЧастей) {
    return new Круг(новая, новыхЧастей, единиц, скорости);
  }

  Круг сЕдиницами(java.util.function.IntToLongFunction новые) {
    var все = new long[единиц.length];
    Arrays.setAll(все, новые);
    return new Круг(длина, частей, все, скорости);
  }
}
