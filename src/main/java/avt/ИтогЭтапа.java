package avt;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How one stage was planned.
 *
 * @param замысел its goals and its end
 * @param момент the common moment of its plans; empty if it has none
 * @param планы the rival plans that were kept, best first: the first is the tactic
 * @param миров the size of its graph of worlds
 * @param изКеша whether its tactic came from the cache
 * @param проверки the result of each of the study's checks at its start
 * @param обрезан whether the horizon came before its end
 * @param переборУрезан whether a budget ended the search before every plan was tried
 * @param перепроверен whether that cached tactic was then tested afresh, and confirmed
 */
public record ИтогЭтапа(
    Описание.Замысел замысел,
    BigDecimal начало,
    Optional<BigDecimal> момент,
    List<Соперник> планы,
    List<Отсечённое> отсечено,
    List<Тактическая> гипотезы,
    int миров,
    boolean изКеша,
    Map<String, Boolean> проверки,
    boolean обрезан,
    boolean переборУрезан,
    boolean перепроверен) {
  /** For a stage that was not retested. */
  public ИтогЭтапа(
      Описание.Замысел замысел,
      BigDecimal начало,
      Optional<BigDecimal> момент,
      List<Соперник> планы,
      List<Отсечённое> отсечено,
      List<Тактическая> гипотезы,
      int миров,
      boolean изКеша,
      Map<String, Boolean> проверки,
      boolean обрезан,
      boolean переборУрезан) {
    this(
        замысел,
        начало,
        момент,
        планы,
        отсечено,
        гипотезы,
        миров,
        изКеша,
        проверки,
        обрезан,
        переборУрезан,
        false);
  }

  public ИтогЭтапа {
    планы = List.copyOf(планы);
    отсечено = List.copyOf(отсечено);
    гипотезы = List.copyOf(гипотезы);
    проверки = Collections.unmodifiableMap(new LinkedHashMap<>(проверки));
  }

  /**
   * A plan for the stage.
   *
   * @param способ the choices that set it apart: its order and its methods
   * @param итог its steps within this stage, and the world at its own tactical final
   * @param оценки one for each criterion, at the stage's common moment
   */
  public record Соперник(
      List<Пояснение> способ, Итог итог, List<BigDecimal> оценки, Распорядок распорядок) {
    /** A plan with no rows for a player. */
    public Соперник(List<Пояснение> способ, Итог итог, List<BigDecimal> оценки) {
      this(способ, итог, оценки, Распорядок.ПУСТОЙ);
    }

    public Соперник {
      способ = List.copyOf(способ);
      оценки = List.copyOf(оценки);
    }
  }

  /** Plans that were dropped: which, how many, and why. */
  public record Отсечённое(Пояснение что, BigInteger планов, Пояснение причина) {}

  /** The verdict on a tactical hypothesis. */
  public record Тактическая(Пояснение имя, Вердикт вердикт) {}

  /** Whether its tactic came from the cache, and no rival was played against it here. */
  public boolean изКешаБезПроверки() {
    return изКеша && !перепроверен;
  }

  /** When the best plan ends the stage; empty if the stage has no plan. */
  public Optional<BigDecimal> времяФинала() {
    return планы.stream().findFirst().map(план -> план.итог().время());
  }

  /** How many plans were dropped in all. */
  public BigInteger числоОтсечённых() {
    return отсечено.stream().map(Отсечённое::планов).reduce(BigInteger.ZERO, BigInteger::add);
  }
}
