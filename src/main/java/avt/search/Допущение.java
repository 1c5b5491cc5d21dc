package avt.search;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Дробь;
import avt.model.Арифметика;
import avt.world.Мир;

/**
 * What a forecast assumes of the events that come by chance. A draw of {@code random} is its mean.
 */
public enum Допущение {
  /** Each comes at its mean rate. */
  СРЕДНЕЕ("mean"),
  /** None comes. */
  ТИШИНА("calm"),
  /** Even a rare one comes within a quarter of the time ahead. */
  РАНО("early");

  public final String ключ;

  Допущение(String ключ) {
    this.ключ = ключ;
  }

  /** The request from such a forecast of its start, given the periods that it may take. */
  Запрос применить(Запрос запрос, double впереди) {
    Мир мир = запрос.начало();
    return запрос.сНачалом(
        this == ТИШИНА
            ? мир.прогноз()
            : мир.среднийПрогноз(
                this == РАНО && впереди > 0 && впереди < НИКОГДА
                    ? Арифметика.точно(Math.ceil(впереди * 256)).разделить(Дробь.из(1024))
                    : null));
  }
}
