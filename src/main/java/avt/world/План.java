package avt.world;

import avt.formula.Дробь;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A plan: a path of worlds from a start. Immutable; a longer plan shares the one that it extends.
 * Neighbouring steps of one kind are merged wherever that gives an identical world, unless the
 * later one is added by {@link #отдельно}.
 */
public final class План {
  /** One step, with the worlds on either side of it. */
  public record Переход(Мир откуда, Шаг шаг, Мир куда) {}

  private final @Nullable План прежний;
  private final @Nullable Шаг шаг;
  private final Мир мир;
  private final int длина;

  private План(@Nullable План прежний, @Nullable Шаг шаг, Мир мир) {
    this.прежний = прежний;
    this.шаг = шаг;
    this.мир = мир;
    длина = прежний == null ? 0 : прежний.длина + 1;
  }

  /** The plan of no steps. */
  public static План от(Мир начало) {
    return new План(null, null, начало);
  }

  /** The world that it starts from. */
  public Мир начало() {
    План первый = this;
    while (первый.прежний != null) {
      первый = первый.прежний;
    }
    return первый.мир;
  }

  /** The world that it reaches. */
  public Мир мир() {
    return мир;
  }

  public int длина() {
    return длина;
  }

  /** The length that a ranking sees: a trailing wait does not count. */
  public int действий() {
    return шаг instanceof Шаг.Подождать ? длина - 1 : длина;
  }

  /** The plan with one more step, given the world that the step leads to. */
  public План затем(Шаг следующий, Мир итог) {
    if (прежний != null && шаг instanceof Шаг.Подождать && следующий instanceof Шаг.Подождать) {
      return new План(прежний, new Шаг.Подождать(шаг.единиц().плюс(следующий.единиц())), итог);
    }
    if (прежний != null
        && шаг instanceof Шаг.Заказать первый
        && следующий instanceof Шаг.Заказать второй
        && первый.действие().equals(второй.действие())) {
      var общий = new Шаг.Заказать(первый.действие(), первый.единиц().плюс(второй.единиц()));
      boolean тоЖе =
          первый.действие().поштучно()
              ? общий.единиц().вЦелое() <= Сделка.ПРЕДЕЛ_ШТУК
              : прежний
                  .мир
                  .после(общий)
                  .filter(другой -> другой.суть().equals(итог.суть()))
                  .isPresent();
      if (тоЖе) {
        return new План(прежний, общий, итог);
      }
    }
    return отдельно(следующий, итог);
  }

  /** The plan with one more step that is not merged with the last, so the world between stays. */
  public План отдельно(Шаг следующий, Мир итог) {
    return new План(this, следующий, итог);
  }

  /** This plan, followed by one that starts where it ends. */
  public План затем(План продолжение) {
    План план = this;
    for (Переход переход : продолжение.переходы()) {
      план = план.затем(переход.шаг(), переход.куда());
    }
    return план;
  }

  /** If it ends with a wait, the world one tick before its end. */
  public Optional<Мир> накануне() {
    return прежний != null && шаг instanceof Шаг.Подождать
        ? прежний.мир.после(new Шаг.Подождать(шаг.единиц().минус(Дробь.ОДИН)))
        : Optional.empty();
  }

  /** The steps, first to last. */
  public List<Переход> переходы() {
    var переходы = new ArrayList<Переход>(длина);
    for (План план = this; план.прежний != null && план.шаг != null; план = план.прежний) {
      переходы.add(new Переход(план.прежний.мир, план.шаг, план.мир));
    }
    Collections.reverse(переходы);
    return переходы;
  }

  /** The steps, first to last. */
  public List<Шаг> шаги() {
    return переходы().stream().map(Переход::шаг).toList();
  }
}
