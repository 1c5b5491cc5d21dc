package avt.app.chronicle;

import avt.app.Выдача;
import avt.formula.Дробь;
import avt.formula.Формула;
import avt.message.Отказ;
import avt.rules.Индикатор;
import avt.world.Мир;
import avt.Показание;
import avt.Текст;
import java.util.Optional;

/** Reads a game's indicators in a world. */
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
        найти(индикатор.значение(), мир).map(Выдача::число),
        шкала
            .положение()
            .flatMap(формула -> найти(формула, мир))
            .map(доля -> Выдача.число(доля.макс(Дробь.НОЛЬ).мин(Дробь.ОДИН))),
        полоса.map(её -> new Текст(её.надпись().поЯзыкам())),
        полоса.flatMap(Индикатор.Полоса::цвет));
  }

  private static boolean верно(Формула условие, Мир мир) {
    return найти(условие, мир).filter(число -> !число.ноль()).isPresent();
  }

  public static Optional<Дробь> найти(Формула формула, Мир мир) {
    try {
      return Optional.of(формула.значение(мир));
    } catch (Отказ нетЗначения) {
      // What is only shown must not stop a run.
      return Optional.empty();
    }
  }
}
