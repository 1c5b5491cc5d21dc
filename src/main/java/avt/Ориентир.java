package avt;

/**
 * One thing to tune.
 *
 * @param поручение what the best player is asked
 * @param диапазон {@code NAME=FROM..TO}; with {@code :STEP}, only those steps are tried
 * @param цель the time that the player should need, such as {@code 2h}, or the formula's value
 */
public record Ориентир(Поручение поручение, String диапазон, String цель) {}
