package avt.rules;

import java.util.Map;

/** A user's text by language code. Text given with no language is kept under {@code en}. */
public record Надпись(Map<String, String> поЯзыкам) {
  public static final Надпись ПУСТАЯ = new Надпись(Map.of());

  public Надпись {
    поЯзыкам = Map.copyOf(поЯзыкам);
  }
}
