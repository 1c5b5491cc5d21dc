package avt;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * A plan, replayed.
 *
 * @param итог the legal steps and the world that they reach
 * @param нарушение the first illegal step, if there is one
 * @param выдержки where the waits were left to avt, each order that was placed; otherwise empty
 * @param сохранение the world that the legal steps reach, to go on from
 * @param хроника the ledger, the digest and what each mechanic did, over the legal steps
 * @param тупик the dead end that the legal steps lead into, if one is proved
 * @param предупреждения what the plan's file holds that was not read, and may have been meant
 * @param цель the condition that marks the finish, if one was given
 * @param финиш the plan up to that condition, or else up to its last delivery; empty if it never
 *     gets there
 */
public record Повтор(
    Паспорт паспорт,
    Итог итог,
    Optional<Нарушение> нарушение,
    List<Выдержка> выдержки,
    Сохранение сохранение,
    Хроника хроника,
    Optional<Пояснение> тупик,
    List<Замечание> предупреждения,
    Распорядок распорядок,
    Optional<String> цель,
    Optional<Итог> финиш) {
  public Повтор {
    выдержки = List.copyOf(выдержки);
    предупреждения = List.copyOf(предупреждения);
  }

  /** A replay with no warnings, no rows and no finish. */
  public Повтор(
      Паспорт паспорт,
      Итог итог,
      Optional<Нарушение> нарушение,
      List<Выдержка> выдержки,
      Сохранение сохранение,
      Хроника хроника,
      Optional<Пояснение> тупик) {
    this(
        паспорт,
        итог,
        нарушение,
        выдержки,
        сохранение,
        хроника,
        тупик,
        List.of(),
        Распорядок.ПУСТОЙ,
        Optional.empty(),
        Optional.empty());
  }

  /**
   * An order that was placed as soon as possible, and the wait before it.
   *
   * @param номер its position in the list, from 1
   * @param время when it was placed
   * @param тактов the wait in ticks, which may be 0
   * @param периодов the same wait in periods
   * @param чегоЖдали what came last: quantities by name, conditions by their text
   * @param неХватало everything that it lacked when the wait began
   */
  public record Выдержка(
      int номер,
      String действие,
      BigInteger единиц,
      BigDecimal время,
      BigInteger тактов,
      BigDecimal периодов,
      List<String> чегоЖдали,
      List<Пояснение> неХватало) {
    public Выдержка {
      чегоЖдали = List.copyOf(чегоЖдали);
      неХватало = List.copyOf(неХватало);
    }
  }

  /**
   * A step that the rules do not allow.
   *
   * @param номер its position in the plan, from 1
   * @param причины everything that it lacks
   * @param когда when waiting would make it legal, or that it never would
   * @param доступноВ that time, if there is one
   */
  public record Нарушение(
      int номер,
      String действие,
      BigInteger единиц,
      List<Пояснение> причины,
      Пояснение когда,
      Optional<BigDecimal> доступноВ) {
    public Нарушение {
      причины = List.copyOf(причины);
    }
  }
}
