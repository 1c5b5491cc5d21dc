package avt.tactics;

import avt.formula.Выражение;
import avt.formula.Дробь;
import avt.formula.Операция;
import avt.formula.Формула;
import avt.rules.Величина;
import avt.study.Финал;
import avt.study.Цель;
import avt.world.Бисекция;
import avt.world.Мир;
import avt.world.Участок;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How far a plan has got: the goals still open, and the flags of the final. A met goal stays met.
 */
final class ХодЭтапа {
  final Задание задание;
  private final List<Цель> поУмолчанию;
  private final Финал.@Nullable ПустойСклад склад;
  private final @Nullable Формула условиеФинала;
  private List<Цель> открытые;
  private boolean этапПройден;
  private boolean условиеВыполнено;
  private boolean действиеСделано;

  ХодЭтапа(Задание задание, List<Цель> поУмолчанию, Мир начало) {
    this.задание = задание;
    this.поУмолчанию = поУмолчанию;
    Финал финал = задание.финал().orElse(null);
    склад = финал instanceof Финал.ПустойСклад пустой ? пустой : null;
    условиеФинала = финал == null ? null : условие(финал).orElse(null);
    действиеСделано = склад == null || склад.после().isEmpty();
    открытые = задание.цели();
    отметить(начало);
  }

  /** A copy that goes its own way. */
  ХодЭтапа(ХодЭтапа образец) {
    this(образец, образец.открытые, образец.поУмолчанию);
  }

  /** A copy that follows only the first goals that are open. */
  ХодЭтапа(ХодЭтапа образец, int целей) {
    this(образец, образец.открытые.subList(0, целей));
  }

  /** A copy that follows only the given goals. */
  ХодЭтапа(ХодЭтапа образец, List<Цель> цели) {
    this(образец, цели, List.of());
  }

  private ХодЭтапа(ХодЭтапа образец, List<Цель> цели, List<Цель> поУмолчанию) {
    задание = образец.задание;
    this.поУмолчанию = поУмолчанию;
    склад = образец.склад;
    условиеФинала = образец.условиеФинала;
    открытые = цели;
    этапПройден = образец.этапПройден;
    условиеВыполнено = образец.условиеВыполнено;
    действиеСделано = образец.действиеСделано;
  }

  /** What a final asks of the state. */
  static Optional<Формула> условие(Финал финал) {
    if (финал instanceof Финал.ПустойСклад пустой) {
      var слагаемые = new ArrayList<Выражение>();
      пустой.величины().forEach(величина -> слагаемые.add(величина.переменная()));
      слагаемые.add(new Выражение.Число(Дробь.НОЛЬ));
      String текст =
          пустой.величины().stream()
              .map(Величина::имя)
              .collect(Collectors.joining(" + ", "", " == 0"));
      return Optional.of(
          new Формула(
              текст,
              пустой.место(),
              new Выражение.Применение(
                  Операция.НЕ, new Выражение.Применение(Операция.ПЛЮС, слагаемые))));
    }
    return финал instanceof Финал.Условие условие
        ? Optional.of(условие.условие())
        : Optional.empty();
  }

  /** The condition that meets a goal or switches it off, if it has one. */
  static Optional<Формула> условие(Цель цель) {
    if (цель instanceof Цель.Накопить накопить) {
      return Optional.of(накопить.условие());
    }
    return цель instanceof Цель.Повторять повторять ? повторять.до() : Optional.empty();
  }

  static boolean достигнута(Цель цель, Мир мир) {
    if (цель instanceof Цель.Сделать сделать) {
      return мир.счёт(сделать.действие()).знак() > 0;
    }
    if (цель instanceof Цель.Повторять повторять && повторять.действие().лимит().isPresent()) {
      Формула лимит = повторять.действие().лимит().get();
      if (лимит.постоянна() && !лимит.значение().вниз().больше(мир.счёт(повторять.действие()))) {
        return true;
      }
    }
    Optional<Формула> условие = условие(цель);
    return условие.isPresent() && условие.get().верна(мир);
  }

  /** Takes note of a step and the world after it. */
  void отметить(Шаг шаг, Мир мир) {
    boolean сброс = false;
    if (склад != null && шаг instanceof Шаг.Заказать заказ) {
      действиеСделано |= заказ.действие().equals(склад.после().orElse(null));
      сброс = заказ.действие().equals(склад.сброс().orElse(null));
    }
    отметить(мир);
    условиеВыполнено &= !сброс;
  }

  private void отметить(Мир мир) {
    for (Цель цель : открытые) {
      if (достигнута(цель, мир)) {
        открытые = открытые.stream().filter(другая -> !достигнута(другая, мир)).toList();
        break;
      }
    }
    if (!этапПройден
        && (задание.до().isPresent()
            ? задание.до().get().верна(мир)
            : задание.цели().isEmpty() || !открыта(задание.цели().get(0)))) {
      этапПройден = true;
      if (задание.последний()) {
        var дальше = new ArrayList<Цель>(задание.до().isPresent() ? List.of() : открытые);
        поУмолчанию.stream()
            .filter(цель -> !среди(дальше, цель) && !достигнута(цель, мир))
            .forEach(дальше::add);
        открытые = дальше;
      }
    }
    условиеВыполнено |= условиеФинала != null && условиеФинала.верна(мир);
  }

  boolean открыта(Цель цель) {
    return среди(открытые, цель);
  }

  private static boolean среди(List<Цель> цели, Цель цель) {
    for (Цель другая : цели) {
      if (другая.имя().equals(цель.имя())) {
        return true;
      }
    }
    return false;
  }

  /** The goals not yet met, by priority. */
  List<Цель> открытые() {
    return открытые;
  }

  boolean этапПройден() {
    return этапПройден;
  }

  /** Whether the plan has reached its tactical final. */
  boolean окончен() {
    return задание.последний() ? условиеВыполнено && действиеСделано : этапПройден;
  }

  /** The quantities that the final still needs to see at 0. */
  BitSet вНоль() {
    var величины = new BitSet();
    if (склад != null && !условиеВыполнено) {
      склад.величины().forEach(величина -> величины.set(величина.номер()));
    }
    return величины;
  }

  /** The conditions, false now, that would end the stage or reach the final. */
  List<Формула> концы() {
    var концы = new ArrayList<Формула>(2);
    if (!этапПройден && задание.до().isPresent()) {
      концы.add(задание.до().get());
    }
    if (условиеФинала != null && !условиеВыполнено) {
      концы.add(условиеФинала);
    }
    return концы;
  }

  /** The ticks until waiting meets a goal or ends the stage, or the given count if fewer. */
  @Nullable Дробь доСобытия(Участок участок, @Nullable Дробь неБольше) {
    List<Формула> условия = концы();
    for (Цель цель : открытые) {
      условие(цель).ifPresent(условия::add);
    }
    Дробь тактов = неБольше;
    for (Формула условие : условия) {
      тактов = Бисекция.раньше(тактов, участок.тактовДо(условие, тактов));
    }
    return тактов;
  }
}
