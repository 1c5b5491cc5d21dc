package avt.search.heuristic;

import static org.assertj.core.api.Assertions.assertThat;

import avt.formula.Формула;
import avt.rules.Действительность;
import avt.search.Запросы;
import avt.search.МалаяИгра;
import avt.search.Судья;
import avt.world.Мир;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class БыстрыйСтендТест {
  @Test
  void играетНаброскиТакЖеКакТочный() {
    for (int зерно = 0; зерно < 150; зерно++) {
      МалаяИгра игра = МалаяИгра.из(зерно);
      var правила = new Правила(игра.запрос());
      var случай = new SplittableRandom(зерно);
      var пункты = new ArrayList<Пункт>();
      for (int и = 0; и < 6 && правила.рецепты.length > 0; и++) {
        Рецепт рецепт = правила.рецепты[случай.nextInt(правила.рецепты.length)];
        пункты.add(Пункт.из(рецепт, 1 + случай.nextInt(2)).сПаузой(случай.nextInt(2)));
      }
      Набросок быстрый = new Исполнитель(правила, new Труд(), false, 0).оценить(пункты);
      if (быстрый.годен() && !быстрый.итог().грубый()) {
        assertThat(
                Судья.рассудить(игра.запрос(), быстрый.итог().шаги())
                    .map(находка -> правила.оценка(находка.значение())))
            .as("%s", игра)
            .hasValueSatisfying(
                оценка ->
                    assertThat(оценка)
                        .isCloseTo(быстрый.оценка(), org.assertj.core.data.Offset.offset(1e-12)));
      }
    }
  }

  @Test
  void считаетФормулыКакТочный() {
    Действительность игра = Запросы.файл("scenarios/colony.yaml");
    var правила = new Правила(Запросы.максимум(игра, "population", 1));
    Стенд стенд = БыстрыйСтенд.из(правила, new Труд());
    for (String текст :
        List.of(
            "floor(0.29 * 4 * energy)",
            "ceil(1.1 * 2 * energy)",
            "root(5 * energy, 3)",
            "mod(-steel, 7)",
            "0.1 * energy * 3 == 7.5",
            "if(goods or not fuel, 1, max(mines, 2, factories))",
            "1.15^(mines - 3)",
            "energy^2 / 5 - (steel < fuel) + (steel != fuel and mines <= 1)")) {
      Формула формула = Запросы.формула(игра, текст);
      assertThat(стенд.значение(правила.ячейки.собрать(формула)))
          .as(текст)
          .isCloseTo(
              формула.значение(Мир.нулевой(игра)).примерно(),
              org.assertj.core.data.Offset.offset(1e-12));
    }
  }
}
