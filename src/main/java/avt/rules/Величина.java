package avt.rules;

import avt.formula.Дробь;
import avt.formula.Переменная;

/** A quantity: its position in the game, its name and its starting value. */
public record Величина(int номер, String имя, Дробь начало) {
  public Переменная переменная() {
    return new Переменная(Переменная.Вид.ВЕЛИЧИНА, номер, имя);
  }
}
