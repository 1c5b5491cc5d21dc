package avt.rules;

import avt.formula.Формула;
import java.util.Optional;

/** How the quantity at a position grows by itself: a rate a period, and perhaps a cap. */
public record Производство(int величина, Формула скорость, Optional<Формула> потолок) {}
