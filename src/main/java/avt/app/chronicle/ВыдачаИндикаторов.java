package avt.app.chronicle;

import avt.app.Выдача;
import avt.formula.Дробь;
import avt.formula.Формула;
import avt.rules.Индикатор;
import avt.world.Мир;
import avt.Показание;
import avt.Текст;
import java.util.Optional;

/** Reads a game's indicators in a world. A formula with no value here does not stop a run. */
public final class ВыдачаИндикаторов {
  private ВыдачаИндикаторов() {}

  public static Показание снять(Индикатор индикатор, Мир мир) {
    Индикатор.Шкала шкала =
        индикатор.шкалы().stream().filter(её -> верно(её.условие(), мир)).findFirst().orElseThrow();
    Optional<Индикатор.Полоса> полоса =
        индикатор.полосы().stream().filter(её -> верно(её.условие(), мир)).findFirst();
    return new Показание(
        индикатор.имя(),
        new Текст(шкала.заголовок().поЯзыкам()),
        индикатор.значение().возможноеЗначение(мир).map(Выдача::число),
        шкала
            .положение()
            .flatMap(формула -> формула.возможноеЗначение(мир))
            .map(доля -> Выдача.число(доля.макс(Дробь.НОЛЬ).мин(Дробь.ОДИН))),
        полоса.map(её -> new Текст(её.надпись().поЯзыкам())),
        полоса.flatMap(Индикатор.Полоса::цвет));
  }

  private static boolean верно(Формула условие, Мир мир) {
    return условие.возможноеЗначение(мир).filter(число -> !число.ноль()).isPresent();
  }
}
