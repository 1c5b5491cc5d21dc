package avt.app;

import avt.input.ЧтениеОси;
import avt.message.Отказ;
import avt.message.Ошибка;
import avt.message.Сообщение;
import avt.world.Надзор;
import avt.Ось;
import avt.Пояснение;
import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;

/** The points of a sweep, checked against a game. */
public final class СеткаЗначений {
  private final Партия партия;
  private final List<Ось> оси;
  private final List<List<BigDecimal>> точки;

  public СеткаЗначений(Партия партия, List<Ось> оси) {
    this.партия = партия;
    this.оси = List.copyOf(оси);
    if (оси.isEmpty() || оси.size() > 2) {
      throw new Отказ(ЧтениеОси.ФЛАГ, "sweep.axes", оси.size());
    }
    if (оси.size() == 2 && оси.get(0).имя().equals(оси.get(1).имя())) {
      throw new Отказ(ЧтениеОси.ФЛАГ, "sweep.twice", оси.get(0).имя());
    }
    long точек = 1;
    for (Ось ось : оси) {
      точек *= ось.значения().size();
    }
    ЧтениеОси.проверитьРазмер(BigDecimal.valueOf(точек));
    точки = Lists.cartesianProduct(оси.stream().map(Ось::значения).toList());
    // Only a quantity refuses a value: a negative one, which would come first, or a fraction.
    проверить(точки.get(0));
    проверить(
        оси.stream()
            .map(ось -> Collections.max(ось.значения(), Comparator.comparingInt(BigDecimal::scale)))
            .toList());
  }

  /** Every combination of values; the last axis changes fastest. */
  public List<List<BigDecimal>> точки() {
    return точки;
  }

  /** The game at a point, read anew. */
  public Партия открыть(List<BigDecimal> значения) {
    var замены = new LinkedHashMap<String, String>();
    for (int и = 0; и < оси.size(); и++) {
      замены.put(оси.get(и).имя(), значения.get(и).toPlainString());
    }
    return Партия.открыть(партия.загрузка().сЗаменами(замены), Надзор.НИКАКОЙ);
  }

  /** The reason that a point shows for a mistake that its values cause. */
  public static Пояснение причина(Отказ отказ) {
    Ошибка ошибка = отказ.ошибки().get(0);
    return Выдача.пояснение(
        Сообщение.из("sweep.failed", ошибка.место().toString(), ошибка.причина()));
  }

  /** The loader takes the values for those of {@code --set}, and blames that flag. */
  private void проверить(List<BigDecimal> значения) {
    try {
      открыть(значения);
    } catch (Отказ отказ) {
      var свои =
          отказ.ошибки().stream()
              .filter(ошибка -> ошибка.место().файл().equals("--set"))
              .map(ошибка -> new Ошибка(ЧтениеОси.ФЛАГ, ошибка.причина(), ошибка.совет()))
              .toList();
      if (!свои.isEmpty()) {
        throw new Отказ(свои);
      }
    }
  }
}
