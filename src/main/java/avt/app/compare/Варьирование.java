package avt.app.compare;

import avt.app.Выдача;
import avt.app.ПараметрыСравнения;
import avt.app.Партия;
import avt.app.СеткаЗначений;
import avt.message.Место;
import avt.message.Отказ;
import avt.message.Сообщение;
import avt.strategy.Истина;
import avt.strategy.Развёртка;
import avt.study.Сценарий;
import avt.tactics.ranking.Ранжир;
import avt.world.Ядра;
import avt.Мерило;
import avt.Ось;
import avt.Пояснение;
import avt.Чувствительность;
import com.google.common.collect.Maps;
import java.math.BigDecimal;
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
    if (партия.содержимое().исследование().isEmpty()) {
      throw new Отказ(Место.целиком(партия.загрузка().файл().toString()), "sweep.no_aim");
    }
    сценарии = Развёртка.сценарии(партия.исследование()).stream().map(Сценарий::имя).toList();
  }

  public Чувствительность провести() {
    var сетка = new СеткаЗначений(партия, оси);
    int всего = сетка.точки().size();
    отметить(0, всего);
    List<Исход> исходы =
        Ядра.отобразить(
            сетка.точки(),
            значения -> {
              Исход исход = испытать(сетка, значения);
              отметить(1, всего);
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

  private Исход испытать(СеткаЗначений сетка, List<BigDecimal> значения) {
    if (партия.надзор().хватит()) {
      return new Исход(
          пустая(значения, Выдача.пояснение(Сообщение.из("sweep.not_reached"))), Optional.empty());
    }
    try {
      Истина истина = Сопоставление.истина(сетка.открыть(значения), настройки);
      return new Исход(точка(значения, истина.места()), Optional.empty());
    } catch (Отказ отказ) {
      return new Исход(пустая(значения, СеткаЗначений.причина(отказ)), Optional.of(отказ));
    }
  }

  private Чувствительность.Точка пустая(List<BigDecimal> значения, Пояснение причина) {
    return new Чувствительность.Точка(
        значения, Optional.empty(), false, Map.of(), Maps.toMap(сценарии, имя -> причина));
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
