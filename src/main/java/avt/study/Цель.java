package avt.study;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.message.Место;
import avt.rules.Действие;
import java.util.List;
import java.util.Optional;

/** What a stage works towards. */
public sealed interface Цель {
  String имя();

  Место место();

  /** One term of a {@code reach} goal: the quantity at a position is at least a whole number. */
  record Порог(int величина, Дробь неМеньше) {}

  /**
   * {@code reach}: met when every threshold holds at once, which is what the condition says.
   *
   * @param вложения {@code using}: what may be bought on the way, where that is faster
   */
  record Накопить(
      String имя, Место место, List<Порог> пороги, Формула условие, List<Действие> вложения)
      implements Цель {
    public Накопить {
      пороги = List.copyOf(пороги);
      вложения = List.copyOf(вложения);
    }
  }

  /** {@code do}: met once the action has been ordered. */
  record Сделать(String имя, Место место, Действие действие) implements Цель {}

  /** {@code repeat}: ordered again and again, until its condition holds. */
  record Повторять(String имя, Место место, Действие действие, Optional<Формула> до)
      implements Цель {}
}
