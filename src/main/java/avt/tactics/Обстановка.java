package avt.tactics;

import avt.formula.Дробь;
import avt.world.Надзор;
import avt.world.Расписание;
import java.util.Optional;

/**
 * The terms that a comparison is played on.
 *
 * @param горизонт replaces the study's final and its {@code give_up_after}
 */
public record Обстановка(Optional<Дробь> горизонт, Расписание расписание, Надзор надзор) {}
