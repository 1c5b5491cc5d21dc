package avt.app.compare;

import avt.app.Выдача;
import avt.app.ПараметрыСравнения;
import avt.app.Партия;
import avt.message.Место;
import avt.message.Отказ;
import avt.message.Сообщение;
import avt.strategy.Истина;
import avt.strategy.ПЧВСА;
import avt.strategy.Развёртка;
import avt.tactics.ranking.Ранжир;
import avt.tactics.Обстановка;
import avt.world.Надзор;
import avt.world.Ядра;
import avt.Испытания;
import avt.Сравнение;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Plays a study under consecutive seeds, on all cores. Only the first run's plans are kept. */
public final class СерияПрогонов {

  private СерияПрогонов() {}

  private record ИтогПрогона(
      Map<String, ОценкаПрогонов.Исход> исходы, Optional<Сравнение> целиком) {}

  public static Испытания провести(Партия партия, ПараметрыСравнения настройки, int прогонов) {
    List<Long> зёрна = партия.зёрна(прогонов, партия.начало().случаен());
    if (настройки.лимитГраницы().isPresent() || настройки.файлКеша().isPresent()) {
      throw new Отказ(Место.целиком("--runs"), "runs.alone");
    }
    var общая = Сопоставление.обстановка(партия.под(Надзор.НИКАКОЙ), настройки);
    var готово = new AtomicInteger();
    партия.надзор().сообщить(0, Сообщение.из("runs.progress", 0, зёрна.size()));
    List<ИтогПрогона> прогоны =
        Ядра.отобразить(
            зёрна,
            зерно -> {
              ИтогПрогона прогон = сыграть(партия, настройки, общая, зерно);
              int сколько = готово.incrementAndGet();
              партия
                  .надзор()
                  .сообщить(
                      (double) сколько / зёрна.size(),
                      Сообщение.из("runs.progress", сколько, зёрна.size()));
              return прогон;
            });
    return new ОценкаПрогонов(
            прогоны.get(0).целиком().orElseThrow(),
            прогоны.stream().map(ИтогПрогона::исходы).toList())
        .подвести(Развёртка.сценарии(партия.исследование()), зёрна);
  }

  private static ИтогПрогона сыграть(
      Партия партия, ПараметрыСравнения настройки, Обстановка общая, long зерно) {
    if (!партия.начало().случаен()) {
      var итог = Сопоставление.провести(партия, настройки);
      return new ИтогПрогона(исходы(итог.истина()), Optional.of(итог.сравнение()));
    }
    boolean первый = зерно == партия.режим().зерно();
    Истина истина =
        new ПЧВСА(
                партия.исследование(),
                первый ? общая : общая.безГрафов(),
                настройки.начало(партия, партия.началоПри(зерно)),
                настройки.кеш(),
                Map.of())
            .выработатьИстину();
    return new ИтогПрогона(
        исходы(истина),
        первый
            ? Optional.of(
                Выдача.сравнение(
                    партия.паспорт(),
                    партия.исследование(),
                    истина,
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty(),
                    настройки.расписание(партия),
                    Optional.empty()))
            : Optional.empty());
  }

  private static Map<String, ОценкаПрогонов.Исход> исходы(Истина истина) {
    var лучшие = истина.победитель().flatMap(Истина.Место::оценка).map(Ранжир.Оценка::значения);
    var исходы = new HashMap<String, ОценкаПрогонов.Исход>();
    for (Истина.Место место : истина.места()) {
      исходы.put(
          место.реализация().сценарий().имя(),
          new ОценкаПрогонов.Исход(
              место.оценка().map(Выдача::оценки).orElse(List.of()),
              лучшие.isPresent() && лучшие.equals(место.оценка().map(Ранжир.Оценка::значения)),
              место.реализация().причина().map(Выдача::пояснение)));
    }
    return исходы;
  }
}
