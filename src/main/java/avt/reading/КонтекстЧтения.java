package avt.reading;

import avt.document.Карта;
import avt.formula.Переменная;
import avt.formula.Показатель;
import avt.message.Место;
import java.util.List;

/**
 * What a mechanic reads a game with. Mistakes are noted, and reading goes on.
 *
 * @param игра the top of the game file
 * @param действия the entries of {@code actions}, by position
 * @param механика this mechanic's position among those of the game
 */
public record КонтекстЧтения(
    Раздел игра,
    List<Карта.Поле> действия,
    ЧтениеФормул формулы,
    СборщикОшибок ошибки,
    int механика) {
  /** Offers formulas a value, written {@code name} or {@code name(a, b)}. */
  public Переменная предложить(String имя, List<String> аргументы, Место место) {
    return формулы.область().предложить(new Показатель(имя, аргументы, механика), место);
  }
}
