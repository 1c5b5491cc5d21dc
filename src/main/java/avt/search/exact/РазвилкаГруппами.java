package avt.search.exact;

import avt.formula.Дробь;
import avt.rules.Действие;
import avt.search.Мишень;
import avt.world.Бисекция;
import avt.world.Мир;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Counts steps without visiting ticks, where {@link Льготы#группами} allows. The orders between two
 * waits form a group, placed at the first tick at which all of it is legal. That adds no step,
 * except after the last group, which is therefore also tried at the very end.
 */
final class РазвилкаГруппами implements Развилка {
  /** Some orders, placed together so many ticks after a path ends. */
  private record Группа(Тропа основа, List<Шаг.Заказать> заказы, Дробь тактов) {
    Группа с(Шаг.Заказать заказ) {
      return new Группа(основа, Stream.concat(заказы.stream(), Stream.of(заказ)).toList(), тактов);
    }
  }

  private final Спуск спуск;
  private final Тропа тропа;
  private final List<Действие> действия;
  private Группа группа;
  private int номер = -1;
  private Дробь партия = Дробь.НОЛЬ;

  РазвилкаГруппами(Спуск спуск, Тропа начало) {
    this(спуск, начало, new Группа(начало, List.of(), Дробь.НОЛЬ));
  }

  private РазвилкаГруппами(Спуск спуск, Тропа тропа, Группа группа) {
    this.спуск = спуск;
    this.тропа = тропа;
    this.группа = группа;
    действия = спуск.льготы.польза.действия();
  }

  @Override
  public Тропа тропа() {
    return тропа;
  }

  @Override
  public boolean дальше() {
    if (партия.знак() > 0) {
      Группа шире = группа.с(new Шаг.Заказать(действия.get(номер), партия));
      партия = партия.минус(Дробь.ОДИН);
      Дробь тактов = первыйТакт(шире, мир -> true);
      Тропа новая = тактов == null ? null : пройти(шире, тактов);
      if (тактов != null && новая != null) {
        спуск.добавить(
            new РазвилкаГруппами(спуск, новая, new Группа(шире.основа, шире.заказы, тактов)));
      }
      return true;
    }
    if (номер < 0) {
      закончить();
    }
    if (++номер < действия.size() && тропа.длина() < спуск.пределДлины()) {
      Действие действие = действия.get(номер);
      Дробь доКонца = доКонца(группа);
      Мир поздний = доКонца.меньше(группа.тактов) ? null : мир(группа, доКонца);
      if (поздний != null) {
        партия =
            спуск.наибольшая(
                действие,
                Дробь.НОЛЬ,
                единиц -> спуск.после(поздний, new Шаг.Заказать(действие, единиц)) != null);
      }
      return true;
    }
    if (группа.заказы.isEmpty() || тропа.длина() >= спуск.пределДлины() || спуск.побита(тропа)) {
      return false;
    }
    группа = new Группа(тропа, List.of(), Дробь.ОДИН);
    номер = -1;
    return true;
  }

  /** Ends the plan with this group; an empty one leaves the closing wait. */
  private void закончить() {
    Дробь тактов =
        спуск.запрос.мишень() instanceof Мишень.Скорее скорее
            ? первыйТакт(группа, скорее.формула()::верна)
            : доКонца(группа);
    Тропа конец = тактов == null || тактов.меньше(группа.тактов) ? null : пройти(группа, тактов);
    if (конец != null) {
      спуск.закончить(конец);
    }
  }

  private Дробь доКонца(Группа какая) {
    return спуск
        .конец()
        .минус(какая.основа.мир().время())
        .делитьВниз(Objects.requireNonNull(спуск.льготы.уклад.такт));
  }

  private @Nullable Дробь первыйТакт(Группа какая, Predicate<Мир> условие) {
    Predicate<Дробь> рано =
        тактов -> {
          Мир мир = мир(какая, тактов);
          return мир == null || !условие.test(мир);
        };
    Дробь доКонца = доКонца(какая);
    if (доКонца.меньше(какая.тактов) || рано.test(доКонца)) {
      return null;
    }
    return Бисекция.последнее(какая.тактов.минус(Дробь.ОДИН), доКонца, рано).плюс(Дробь.ОДИН);
  }

  private @Nullable Мир мир(Группа какая, Дробь тактов) {
    Мир мир = спуск.после(какая.основа.мир(), new Шаг.Подождать(тактов));
    for (Шаг заказ : какая.заказы) {
      мир = мир == null ? null : спуск.после(мир, заказ);
    }
    return мир;
  }

  private @Nullable Тропа пройти(Группа какая, Дробь тактов) {
    var шаги = new ArrayList<Шаг>(какая.заказы);
    if (тактов.знак() > 0) {
      шаги.add(0, new Шаг.Подождать(тактов));
    }
    Тропа итог = какая.основа;
    for (Шаг шаг : шаги) {
      Мир мир = спуск.после(итог.мир(), шаг);
      Тропа новая = мир == null ? null : спуск.шагнуть(итог, шаг, мир);
      if (новая == null || новая.длина() == итог.длина()) {
        return null;
      }
      итог = новая;
    }
    return итог;
  }
}
