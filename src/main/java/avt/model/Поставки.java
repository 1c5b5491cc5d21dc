package avt.model;

import java.util.Arrays;

/** What a world's orders under way will add to its stocks, the soonest first. Reusable. */
public final class Поставки {
  private double[] сроки = new double[16];
  private double[] суммы = new double[16];
  private int[] величины = new int[16];
  private boolean[] новые = new boolean[16];
  private int всего;

  void очистить() {
    всего = 0;
  }

  void добавить(double срок, int величина, double сколько, boolean новая) {
    if (всего == сроки.length) {
      сроки = Arrays.copyOf(сроки, 2 * всего);
      суммы = Arrays.copyOf(суммы, 2 * всего);
      величины = Arrays.copyOf(величины, 2 * всего);
      новые = Arrays.copyOf(новые, 2 * всего);
    }
    сроки[всего] = срок;
    суммы[всего] = сколько;
    величины[всего] = величина;
    новые[всего++] = новая;
  }

  public int всего() {
    return всего;
  }

  public double срок(int поставка) {
    return сроки[поставка];
  }

  public int величина(int поставка) {
    return величины[поставка];
  }

  public double сколько(int поставка) {
    return суммы[поставка];
  }

  /** Whether it is a gain, and not the return of something held. */
  public boolean новая(int поставка) {
    return новые[поставка];
  }
}
