package avt.tactics.goals;

import avt.formula.Переменная;
import avt.formula.Формула;
import avt.rules.Величина;
import avt.study.Финал;
import avt.study.Цель;
import avt.world.Мир;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How far a plan has got: the goals still open, and the flags of the final. A met goal stays met.
 */
public final class ХодЭтапа {
  public final Задание задание;
  private final МодельЦелей модель;
  private final Финал.@Nullable ПустойСклад склад;
  private final @Nullable Формула условиеФинала;
  private List<Цель> открытые;
  private boolean этапПройден;
  private boolean условиеВыполнено;
  private boolean действиеСделано;

  public ХодЭтапа(МодельЦелей модель, Задание задание, Мир начало) {
    this.модель = модель;
    this.задание = задание;
    склад = задание.финал().orElse(null) instanceof Финал.ПустойСклад пустой ? пустой : null;
    условиеФинала =
        задание.финал().flatMap(финал -> Условия.финала(финал, начало.игра())).orElse(null);
    действиеСделано = склад == null || склад.после().isEmpty();
    открытые = задание.цели();
    отметить(начало);
  }

  /** A copy that goes its own way. */
  public ХодЭтапа(ХодЭтапа образец) {
    модель = образец.модель;
    задание = образец.задание;
    склад = образец.склад;
    условиеФинала = образец.условиеФинала;
    открытые = образец.открытые;
    этапПройден = образец.этапПройден;
    условиеВыполнено = образец.условиеВыполнено;
    действиеСделано = образец.действиеСделано;
  }

  /** Takes note of a step and the world after it. */
  public void отметить(Шаг шаг, Мир мир) {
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
            : задание.цели().isEmpty() || !среди(открытые, задание.цели().get(0)))) {
      этапПройден = true;
      if (задание.последний()) {
        var дальше = new ArrayList<Цель>(задание.до().isPresent() ? List.of() : открытые);
        модель.исследование.поУмолчанию().stream()
            .filter(цель -> !среди(дальше, цель) && !достигнута(цель, мир))
            .forEach(дальше::add);
        открытые = дальше;
      }
    }
    условиеВыполнено |= условиеФинала != null && условиеФинала.верна(мир);
  }

  private boolean достигнута(Цель цель, Мир мир) {
    Optional<Формула> условие = модель.условие(цель);
    return условие.isPresent() && условие.get().верна(мир);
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
  public List<Цель> открытые() {
    return открытые;
  }

  /** Whether the plan has reached its tactical final. */
  public boolean окончен() {
    return задание.последний() ? условиеВыполнено && действиеСделано : этапПройден;
  }

  /** Whether it has the same first goal, and the same ends ahead, as an earlier copy. */
  public boolean какПрежде(ХодЭтапа прежний) {
    return этапПройден == прежний.этапПройден
        && условиеВыполнено == прежний.условиеВыполнено
        && !окончен()
        && (прежний.открытые.isEmpty() || среди(открытые, прежний.открытые.get(0)));
  }

  /** The quantities that the final still needs to see at 0. */
  public List<Величина> вНоль() {
    return склад == null || условиеВыполнено ? List.of() : склад.величины();
  }

  /** The conditions, false now, that would end the stage or reach the final. */
  public List<Формула> концы() {
    var концы = new ArrayList<Формула>(2);
    if (!этапПройден && задание.до().isPresent()) {
      концы.add(задание.до().get());
    }
    if (условиеФинала != null && !условиеВыполнено) {
      концы.add(условиеФинала);
    }
    return концы;
  }

  /** Those, and the conditions of the open goals. */
  public List<Формула> ожидаемые() {
    List<Формула> условия = концы();
    открытые.forEach(цель -> модель.условие(цель).ifPresent(условия::add));
    return условия;
  }

  /** In a race, nothing more is ordered once the orders under way will reach the final. */
  public boolean финалВПути(Мир мир) {
    if (мир.заказы().isEmpty() || склад != null || условиеФинала == null || !модель.наСкорость()) {
      return false;
    }
    for (Переменная переменная : условиеФинала.читает()) {
      if (переменная.вид() == Переменная.Вид.ВЕЛИЧИНА
          && модель.задача.модель.приток[переменная.номер()] >= 0) {
        return false;
      }
    }
    return условиеФинала.верна(мир.послеЗаказов());
  }
}
