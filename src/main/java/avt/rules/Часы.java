package avt.rules;

import avt.formula.Дробь;
import avt.formula.Формула;
import java.time.LocalDateTime;
import java.util.Optional;

/**
 * A game's clock.
 *
 * @param секундВПериоде the real length of a period
 */
public record Часы(Дробь секундВПериоде, Формула тактовВПериоде, Optional<LocalDateTime> начало) {}
