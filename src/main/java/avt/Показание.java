package avt;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.message.Отказ;
import avt.rules.Индикатор;
import avt.world.Мир;
import java.math.BigDecimal;
import java.util.Optional;

/**
 * What one of a game's indicators shows. A formula with no value, such as a division by zero,
 * leaves its part empty.
 *
 * @param заголовок the title of the scale in use; empty if the file gave none
 * @param положение the gauge's pointer, from 0 to 1
 * @param полоса the label of the first band that applies
 * @param цвет that band's colour, as {@code #RRGGBB} or {@code #RRGGBBAA}
 */
public record Показание(
    String имя,
    Текст заголовок,
    Optional<BigDecimal> значение,
    Optional<BigDecimal> положение,
    Optional<Текст> полоса,
    Optional<String> цвет) {
  static Показание снять(Индикатор индикатор, Мир мир) {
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

  static Optional<Дробь> найти(Формула формула, Мир мир) {
    try {
      return Optional.of(формула.значение(мир));
    } catch (Отказ нетЗначения) {
      // What is only shown must not stop a run.
      return Optional.empty();
    }
  }
}
