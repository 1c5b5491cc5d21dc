package avt.model;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Дробь;
import avt.world.Закрытие;
import java.util.List;

/** {@link Закрытие} in doubles: the terms of the absence in progress. Immutable. */
record БыстроеЗакрытие(double отдача, double оплаченоДо) {
  static final БыстроеЗакрытие НЕТ = new БыстроеЗакрытие(1, НИКОГДА);

  private static final double ДОПУСК = 1e-7;

  static БыстроеЗакрытие из(Закрытие точное) {
    return new БыстроеЗакрытие(
        точное.отдача().примерно(), точное.оплаченоДо().map(Дробь::примерно).orElse(НИКОГДА));
  }

  /** The terms on leaving a world. */
  static БыстроеЗакрытие из(Симулятор мир) {
    List<Терм> термы = мир.модель.офлайн;
    return new БыстроеЗакрытие(
        термы.get(0).значение(мир.ячейки()),
        термы.size() > 1 ? мир.время() + термы.get(1).значение(мир.ячейки()) : НИКОГДА);
  }

  /** The share of its work that a tick which starts at a time does. */
  double доля(double время, double тактовВПериоде) {
    double оплачено = (оплаченоДо - время) * тактовВПериоде;
    return оплачено > 1 - ДОПУСК ? отдача : оплачено > ДОПУСК ? оплачено * отдача : 0;
  }
}
