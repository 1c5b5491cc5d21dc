package avt.search;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.message.Отказ;
import avt.world.Бисекция;
import avt.world.Мир;
import avt.world.Ограничения;
import avt.world.Ожидание;
import avt.world.План;
import avt.world.Расписание;
import avt.world.Сделка;
import avt.world.Участок;
import avt.world.Шаг;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The replanner of {@code compare} and {@code optimize} alike: follows a plan in a world that may
 * depart from it, and asks for a new one after a surprise. Each order is placed at its planned
 * time, or as soon after as it is legal. Every wait is worked out on the forecast, so the date of a
 * draw that is still to come decides nothing.
 */
public final class Следование {
  /** Makes the plans, each on the forecast from where the play stands. */
  public interface Советник {
    /** The orders of a new plan; empty keeps those in hand. */
    Optional<List<НамеченныйЗаказ>> посоветовать();

    /** Whether the last plan was only a beginning, so that the next is due when it runs out. */
    default boolean естьЕщё() {
      return false;
    }

    /** Whether the play is to stop where it is. */
    default boolean безнадёжно() {
      return false;
    }
  }

  private final Расписание расписание;
  private final @Nullable Дробь конец;
  private final Ориентиры ориентиры;
  private final Deque<НамеченныйЗаказ> заказы = new ArrayDeque<>();
  private final List<НамеченныйЗаказ> пропущенные = new ArrayList<>();
  private final List<Шаг> шаги = new ArrayList<>();
  private План план;
  private int участков;

  /** Whether the last step met a milestone, which merging it with the next order could erase. */
  private boolean наВехе;

  /** {@code конец} is the horizon or the deadline. */
  public Следование(Мир начало, Расписание расписание, @Nullable Дробь конец, Ориентиры ориентиры) {
    this.расписание = расписание;
    this.конец = конец;
    this.ориентиры = ориентиры;
    план = План.от(начало);
  }

  /** Plays to the end. */
  public void играть(Советник советник) {
    long учтено = -1;
    do {
      boolean пора = мир().неожиданностей() != учтено || (заказы.isEmpty() && советник.естьЕщё());
      if (пора && !ориентиры.окончено(мир())) {
        учтено = мир().неожиданностей();
        советник.посоветовать().ifPresent(this::принять);
      }
    } while (!советник.безнадёжно() && шагнуть());
  }

  public Мир мир() {
    return план.мир();
  }

  public План план() {
    return план;
  }

  List<Шаг> шаги() {
    return шаги;
  }

  /** The orders that are still to be placed, after those that had to be passed over. */
  List<НамеченныйЗаказ> остались() {
    return Stream.concat(пропущенные.stream(), заказы.stream()).toList();
  }

  private void принять(List<НамеченныйЗаказ> новые) {
    пропущенные.clear();
    заказы.clear();
    заказы.addAll(новые);
  }

  /** Places or drops one order, or waits a stretch at most; false once the play is over. */
  private boolean шагнуть() {
    if (ориентиры.окончено(мир())) {
      return false;
    }
    Участок впереди = Участок.от(мир().прогноз()).orElse(null);
    Дробь доКонца = впереди == null || конец == null ? null : впереди.тактовДоМомента(конец);
    НамеченныйЗаказ первый = заказы.peek();
    if (впереди == null || (доКонца != null && доКонца.знак() <= 0)) {
      if (первый != null) {
        заказатьСколькоМожно(заказы.remove().заказ());
      }
      return первый != null;
    }
    if (первый == null) {
      return ждать(впереди, доКонца);
    }
    Дробь тактов;
    if (мир().время().меньше(первый.время())) {
      тактов = доЗахода(впереди, первый.время());
    } else {
      тактов = заказать(первый.заказ(), true) ? Дробь.НОЛЬ : доЗаказа(впереди, первый.заказ());
    }
    if (тактов == null || тактов.ноль()) {
      пропущенные.addAll(тактов == null ? List.of(первый) : List.of());
      заказы.remove();
      return true;
    }
    return ждать(впереди, Бисекция.раньше(тактов, доКонца));
  }

  /**
   * The ticks to a planned time. A surprise can move a check-in's tick to just before that time, so
   * with check-ins the order is tried at that tick: 0 says that it has been placed.
   */
  private Дробь доЗахода(Участок впереди, Дробь время) {
    Дробь тактов = впереди.тактовДоМомента(время);
    if (тактов.знак() > 0) {
      return тактов;
    }
    return расписание.сПаузами() && заказать(заказы.element().заказ(), true)
        ? Дробь.НОЛЬ
        : Дробь.ОДИН;
  }

  /** The ticks before which an order stays impossible; null if it is no use to wait. */
  private @Nullable Дробь доЗаказа(Участок впереди, Шаг.Заказать заказ) {
    if (!расписание.открыто(мир())) {
      return впереди.длина(расписание.тактовДоЗахода(впереди, Дробь.ОДИН));
    }
    try {
      var сделка = new Сделка(впереди.мир(), заказ);
      return сделка.законна() || (заказ.действие().ответ() && сделка.нехватка().isEmpty())
          ? null
          : впереди.длина(Ожидание.неРаньше(впереди, заказ, сделка));
    } catch (Отказ отказ) {
      return null;
    }
  }

  /** At the last tick, a lot that has become too dear is cut down. */
  private void заказатьСколькоМожно(Шаг.Заказать заказ) {
    Function<Дробь, Шаг.Заказать> часть = единиц -> new Шаг.Заказать(заказ.действие(), единиц);
    Мир прогноз = мир().прогноз();
    заказать(
        часть.apply(
            Бисекция.последнее(
                Дробь.ОДИН,
                заказ.единиц(),
                единиц -> Пробы.после(прогноз, часть.apply(единиц)).isPresent())),
        false);
  }

  private boolean заказать(Шаг.Заказать заказ, boolean сОжиданием) {
    Мир после =
        расписание.позволяет(мир(), заказ)
            ? Пробы.после(мир(), заказ).filter(Ограничения::соблюдены).orElse(null)
            : null;
    if (после == null || !ориентиры.вмещает(продлить(заказ, после).длина(), сОжиданием)) {
      return false;
    }
    сделать(заказ, после);
    return true;
  }

  private boolean ждать(Участок впереди, @Nullable Дробь неБольше) {
    Дробь тактов = впереди.длина(неБольше);
    for (Формула условие : ориентиры.ожидаемые()) {
      тактов = Бисекция.раньше(тактов, впереди.тактовДо(условие, тактов));
    }
    Участок наДеле = Участок.от(мир()).orElse(null);
    тактов = наДеле == null ? null : наДеле.длина(тактов);
    int предел = конец == null ? Ожидание.ПРЕДЕЛ_УЧАСТКОВ / 20 : Ожидание.ПРЕДЕЛ_УЧАСТКОВ;
    if (наДеле == null || тактов == null || ++участков > предел) {
      return false;
    }
    сделать(new Шаг.Подождать(тактов), наДеле.через(тактов));
    return true;
  }

  private void сделать(Шаг шаг, Мир мир) {
    int последний = шаги.size() - 1;
    if (шаг instanceof Шаг.Подождать
        && последний >= 0
        && шаги.get(последний) instanceof Шаг.Подождать прежний) {
      шаги.set(последний, new Шаг.Подождать(прежний.единиц().плюс(шаг.единиц())));
    } else {
      шаги.add(шаг);
    }
    план = продлить(шаг, мир);
    наВехе = ориентиры.отметить(шаг, мир);
  }

  /** Never shorter than the plan that {@link Судья} makes of the same steps. */
  private План продлить(Шаг шаг, Мир мир) {
    return наВехе && шаг instanceof Шаг.Заказать ? план.отдельно(шаг, мир) : план.затем(шаг, мир);
  }
}
