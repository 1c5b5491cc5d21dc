package avt;

import java.math.BigDecimal;
import java.util.Optional;

/**
 * How far a comparison's winner is from the best possible on the first criterion. The rival is any
 * legal plan from the same start, with the same check-ins, whatever the study's goals and final.
 *
 * @param граница a score that no legal plan beats, where one could be derived
 * @param разрыв the distance from the winner's score to that bound
 * @param находка a plan that scores better than the winner, if the search found one
 * @param оборван whether the time limit or the {@link Наблюдатель} cut the search
 * @param причина why no search was run
 */
public record Отставание(
    Optional<BigDecimal> граница,
    Optional<BigDecimal> разрыв,
    Optional<Оптимум.Ступень> находка,
    boolean оборван,
    Optional<Пояснение> причина) {}
