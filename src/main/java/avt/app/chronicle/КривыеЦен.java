package avt.app.chronicle;

import avt.formula.Дробь;
import avt.message.Отказ;
import avt.rules.Действие;
import avt.world.Мир;
import avt.world.Сделка;
import avt.world.Шаг;
import avt.Хроника;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Price curves: what each next unit of an action costs if nothing else happens in between. */
public final class КривыеЦен {
  private static final int НЕ_МЕНЬШЕ = 30;
  private static final int НЕ_БОЛЬШЕ = 300;
  private static final int ПРЕДЕЛ_БИТОВ = 4096;

  private КривыеЦен() {}

  /** From the first world, and a little past what was bought by the last. */
  public static List<Хроника.Цены> кривые(Мир начало, Мир конец) {
    var кривые = new ArrayList<Хроника.Цены>();
    for (Действие действие : начало.игра().действия()) {
      if (действие.ответ()
          || действие.цена().stream().allMatch(цена -> цена.формула().постоянна())) {
        continue;
      }
      long куплено = конец.счёт(действие).минус(начало.счёт(действие)).вЦелое();
      long единиц = Math.max(НЕ_МЕНЬШЕ, Math.min(куплено, НЕ_БОЛЬШЕ - 10) + 10);
      List<List<BigInteger>> цены = цены(начало.прогноз(), действие, единиц);
      for (int и = 0; и < действие.цена().size(); и++) {
        int часть = и;
        List<BigInteger> ряд = цены.stream().map(цена -> цена.get(часть)).toList();
        if (ряд.stream().distinct().count() > 1) {
          кривые.add(
              new Хроника.Цены(
                  действие.имя(),
                  начало.игра().имя(действие.цена().get(и).величина()),
                  начало.счёт(действие).числитель(),
                  конец.счёт(действие).числитель(),
                  ряд));
        }
      }
    }
    return кривые;
  }

  private static List<List<BigInteger>> цены(Мир начало, Действие действие, long единиц) {
    var заказ = new Шаг.Заказать(даром(действие), Дробь.ОДИН);
    var цены = new ArrayList<List<BigInteger>>();
    try {
      for (Мир мир = начало; цены.size() < единиц; ) {
        Мир до = мир;
        List<BigInteger> цена =
            действие.цена().stream()
                .map(сумма -> Сделка.плата(сумма, Дробь.ОДИН, до).числитель())
                .toList();
        мир = до.после(заказ).orElse(null);
        if (мир == null || цена.stream().anyMatch(число -> число.bitLength() > ПРЕДЕЛ_БИТОВ)) {
          break;
        }
        цены.add(цена);
      }
    } catch (Отказ нетЗначения) {
      // A price table has ended, say: the curve ends with it.
      return цены;
    }
    return цены;
  }

  /** The action with no cost, delay or condition. Its limit stays, and ends the curve. */
  private static Действие даром(Действие действие) {
    return new Действие(
        действие.номер(),
        действие.имя(),
        new Действие.Обмен(List.of(), действие.даёт(), List.of(), действие.задаёт()),
        Optional.empty(),
        Optional.empty(),
        действие.лимит(),
        Действие.Связи.без(
            действие.сЭффектами() ? Действие.Род.С_ЭФФЕКТАМИ : Действие.Род.ОБЫЧНОЕ));
  }
}
