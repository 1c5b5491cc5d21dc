package avt;

import java.math.BigDecimal;
import java.util.Optional;

/**
 * What one of a game's indicators shows. A formula with no value, such as a division by zero,
 * leaves its part empty.
 *
 * @param заголовок the title of the scale in use; empty if the file gave none
 * @param положение the gauge's pointer, from 0 to 1
 * @param полоса the label of the first band that applies
 * @param цвет that band's colour, as {@code #RRGGBB} or {@code #RRGGBBAA}
 */
public record Показание(
    String имя,
    Текст заголовок,
    Optional<BigDecimal> значение,
    Optional<BigDecimal> положение,
    Optional<Текст> полоса,
    Optional<String> цвет) {}
