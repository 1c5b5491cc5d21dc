package avt.model;

/**
 * A term whose passing of some levels changes the rules, such as the number of shops at 25 and 50.
 *
 * @param уровни ascending; none for a term that steps at every whole number
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed, and never compared.
public record Порог(Терм терм, double[] уровни) {
  /** The first level above the term's value in a world; not a number if there is none. */
  double следующий(double[] мир) {
    double значение = терм.значение(мир);
    for (double уровень : уровни) {
      if (Арифметика.меньше(значение, уровень) == 1) {
        return уровень;
      }
    }
    return уровни.length == 0 ? Арифметика.вниз(значение) + 1 : Double.NaN;
  }
}
