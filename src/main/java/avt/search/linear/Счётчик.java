package avt.search.linear;

/** Work counted from the sizes of the programs solved; a slice that overruns shortens the next. */
final class Счётчик {
  private double осталось;

  void выдать(int работа) {
    осталось += работа;
  }

  void учесть(double работа) {
    осталось -= работа;
  }

  boolean есть() {
    return осталось > 0;
  }
}
