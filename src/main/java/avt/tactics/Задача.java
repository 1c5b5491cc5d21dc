package avt.tactics;

import avt.formula.Дробь;
import avt.rules.Действие;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One order that a goal is saving up for, with the plain exchanges that are bought along with it.
 *
 * @param действие null for a {@code reach} goal itself, which has only those exchanges
 * @param партия the lot that is waited for
 * @param кратность the smallest lot; a larger one is a multiple of it, or all that is left
 * @param всего the most that may be ordered
 * @param набор the bill for the lot
 * @param тесные stocks whose caps hold less than a large lot needs: it is placed when one is full
 */
record Задача(
    @Nullable Действие действие,
    Дробь партия,
    Дробь кратность,
    Дробь всего,
    Смета набор,
    List<Integer> тесные) {}
