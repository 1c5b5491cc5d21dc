package avt.app.compare;

import avt.app.Выдача;
import avt.app.ПараметрыСравнения;
import avt.app.Партия;
import avt.input.ЧтениеОси;
import avt.message.Отказ;
import avt.message.Ошибка;
import avt.message.Сообщение;
import avt.strategy.Истина;
import avt.strategy.Развёртка;
import avt.study.Сценарий;
import avt.tactics.ranking.Ранжир;
import avt.world.Надзор;
import avt.world.Ядра;
import avt.Мерило;
import avt.Ось;
import avt.Пояснение;
import avt.Чувствительность;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Runs a sweep. Each point opens the study anew and shares nothing with the others, so it gives
 * what a comparison with those values would. Only its scores outlive it.
 */
public final class Варьирование {
  private final Партия партия;
  private final ПараметрыСравнения настройки;
  private final List<Ось> оси;
  private final List<String> сценарии;
  private int готово;

  /** A point, and the mistake that stopped it, if any. */
  private record Исход(Чувствительность.Точка точка, Optional<Отказ> отказ) {}

  public Варьирование(Партия партия, ПараметрыСравнения настройки, List<Ось> оси) {
    this.партия = партия;
    this.настройки = настройки;
    this.оси = List.copyOf(оси);
    сценарии = Развёртка.сценарии(партия.исследование()).stream().map(Сценарий::имя).toList();
  }

  public Чувствительность провести() {
    проверитьОси();
    var сетка = Lists.cartesianProduct(оси.stream().map(Ось::значения).toList());
    // Only a quantity refuses a value: a negative one, which would come first, or a fraction.
    проверитьЗначения(сетка.get(0));
    проверитьЗначения(
        оси.stream()
            .map(ось -> Collections.max(ось.значения(), Comparator.comparingInt(BigDecimal::scale)))
            .toList());
    отметить(0, сетка.size());
    List<Исход> исходы =
        Ядра.отобразить(
            сетка,
            значения -> {
              Исход исход = испытать(значения);
              отметить(1, сетка.size());
              return исход;
            });
    // A mistake that no value escapes is the file's, and not the point's.
    if (исходы.stream().allMatch(исход -> исход.отказ().isPresent())) {
      throw исходы.get(0).отказ().orElseThrow();
    }
    var критерий = партия.исследование().критерии().get(0);
    return new Чувствительность(
        партия.паспорт(),
        new Мерило(критерий.максимум(), критерий.текст()),
        оси,
        сценарии,
        исходы.stream().map(Исход::точка).toList());
  }

  private void проверитьОси() {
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
  }

  /** The loader takes the values for those of {@code --set}, and blames that flag. */
  private void проверитьЗначения(List<BigDecimal> значения) {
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

  private Партия открыть(List<BigDecimal> значения) {
    var замены = new LinkedHashMap<String, String>();
    for (int и = 0; и < оси.size(); и++) {
      замены.put(оси.get(и).имя(), значения.get(и).toPlainString());
    }
    return Партия.открыть(партия.загрузка().сЗаменами(замены), Надзор.НИКАКОЙ);
  }

  private Исход испытать(List<BigDecimal> значения) {
    try {
      Истина истина = Сопоставление.истина(открыть(значения), настройки);
      return new Исход(точка(значения, истина.места()), Optional.empty());
    } catch (Отказ отказ) {
      Ошибка ошибка = отказ.ошибки().get(0);
      var причина =
          Выдача.пояснение(
              Сообщение.из("sweep.failed", ошибка.место().toString(), ошибка.причина()));
      return new Исход(
          new Чувствительность.Точка(
              значения, Optional.empty(), false, Map.of(), Maps.toMap(сценарии, имя -> причина)),
          Optional.of(отказ));
    }
  }

  private static Чувствительность.Точка точка(List<BigDecimal> значения, List<Истина.Место> места) {
    var оценки = new LinkedHashMap<String, BigDecimal>();
    var причины = new LinkedHashMap<String, Пояснение>();
    for (Истина.Место место : места) {
      String имя = место.реализация().сценарий().имя();
      место.оценка().ifPresent(оценка -> оценки.put(имя, Выдача.число(оценка.значения().get(0))));
      место
          .реализация()
          .причина()
          .ifPresent(причина -> причины.put(имя, Выдача.пояснение(причина)));
    }
    var лучшие =
        места.stream()
            .flatMap(место -> место.оценка().stream())
            .map(Ранжир.Оценка::значения)
            .limit(2)
            .toList();
    return new Чувствительность.Точка(
        значения,
        оценки.keySet().stream().findFirst(),
        лучшие.size() == 2 && лучшие.get(0).equals(лучшие.get(1)),
        оценки,
        причины);
  }

  private synchronized void отметить(int новых, int всего) {
    готово += новых;
    партия
        .надзор()
        .сообщить((double) готово / всего, Сообщение.из("sweep.progress", готово, всего));
  }
}
