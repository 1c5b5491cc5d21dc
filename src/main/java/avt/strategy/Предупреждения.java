package avt.strategy;

import avt.message.Ошибка;
import avt.message.Сообщение;
import avt.study.Гипотеза;
import avt.study.Исследование;
import avt.study.Сценарий;
import avt.study.Цель;
import avt.study.Этап;
import avt.tactics.goals.Невозможность;
import avt.world.Мир;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/** What is legal in a study but almost surely not meant, as far as shows without planning. */
public final class Предупреждения {
  private Предупреждения() {}

  public static List<Ошибка> найти(Исследование исследование, List<Сценарий> сценарии, Мир начало) {
    var найдено = new ArrayList<Ошибка>();
    var невозможность = new Невозможность(начало);
    for (Цель цель : исследование.цели()) {
      невозможность
          .цели(цель)
          .ifPresent(
              причина ->
                  найдено.add(
                      new Ошибка(цель.место(), Сообщение.из("strategy.unsupplied", причина))));
    }
    for (Гипотеза гипотеза : Развёртка.лишние(исследование)) {
      найдено.add(
          new Ошибка(гипотеза.место(), Сообщение.из("strategy.idle_hypothesis", гипотеза.имя())));
    }
    var бесконечные = new LinkedHashMap<String, Цель>();
    for (Сценарий сценарий : сценарии) {
      for (int и = 0; и + 1 < сценарий.этапы().size(); и++) {
        Этап этап = сценарий.этапы().get(и);
        if (этап.до().isEmpty()
            && этап.цели().get(0) instanceof Цель.Повторять цель
            && цель.до().isEmpty()
            && цель.действие().лимит().isEmpty()) {
          бесконечные.put(цель.имя(), цель);
        }
      }
    }
    бесконечные
        .values()
        .forEach(
            цель ->
                найдено.add(
                    new Ошибка(цель.место(), Сообщение.из("strategy.endless_stage", цель.имя()))));
    return найдено;
  }
}
