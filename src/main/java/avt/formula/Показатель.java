package avt.formula;

import java.util.List;

/**
 * A value that a mechanic offers to formulas.
 *
 * @param аргументы names, as in {@code stock(shop, wood)}
 * @param механика the mechanic's position in the game
 */
public record Показатель(String имя, List<String> аргументы, int механика) {
  public Показатель {
    аргументы = List.copyOf(аргументы);
  }

  /** How a formula spells it. */
  public String запись() {
    return запись(имя, аргументы);
  }

  public static String запись(String имя, List<String> аргументы) {
    return аргументы.isEmpty() ? имя : имя + "(" + String.join(", ", аргументы) + ")";
  }
}
