package avt.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import avt.formula.Дробь;
import avt.input.Загрузчик;
import avt.strategy.Развёртка;
import avt.study.Исследование;
import avt.tactics.graph.ГрафМиров;
import avt.tactics.graph.Соперник;
import avt.world.Мир;
import avt.world.Надзор;
import avt.world.План;
import avt.world.Расписание;
import avt.world.Шаг;
import avt.Аналитика;
import avt.Игры;
import avt.Настройки;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ГрафМировТест {
  /** Two parts share one income, so either order has both at 5. */
  private static final String ДВЕ_ДЕТАЛИ =
      """
      game:
        clock: {period: 1s, ticks_per_period: 1}
        start: {gold: 0, axle: 0, wheel: 0, carts: 0}
        production: {gold: {rate: 1}}
        actions:
          buy_axle: {cost: {gold: 2}, gain: {axle: 1}}
          buy_wheel: {cost: {gold: 3}, gain: {wheel: 1}}
          cart: {cost: {axle: 1, wheel: 1}, delay: 1, gain: {carts: 1}}
      rank: [min time, min actions]
      goals: {g: {reach: carts >= 1}}
      stages: [{goals: [g]}]
      """;

  private static РезультатЭтапа этап(Path папка, String текст) throws IOException {
    Path файл = Files.writeString(папка.resolve("s.yaml"), текст);
    Исследование исследование = Загрузчик.загрузить(файл, Map.of()).исследование().orElseThrow();
    Мир начало = Мир.нулевой(исследование.игра());
    var обстановка = new Обстановка(Optional.empty(), Расписание.ВСЕГДА, Надзор.НИКАКОЙ);
    return new АВТ(исследование, обстановка, начало, false, Map.of())
        .новаяТактика(Развёртка.сценарии(исследование).get(0).этапы(), 0, начало);
  }

  @Test
  void перестановкиСходятсяВОднойВершине(@TempDir Path папка) throws IOException {
    РезультатЭтапа этап = этап(папка, ДВЕ_ДЕТАЛИ);
    var граф = этап.граф().граф();
    // Both parts together, the axle first, or the wheel first: three ways to one world.
    assertThat(этап.планы()).hasSize(1);
    assertThat(этап.планы().get(0).равные()).hasSize(2);
    assertThat(граф.outDegreeOf(этап.граф().корень())).isEqualTo(3);
    assertThat(граф.vertexSet().stream().filter(мир -> граф.outDegreeOf(мир) == 0))
        .containsExactly(этап.планы().get(0).план().мир());
    assertThat(граф.vertexSet()).anyMatch(мир -> граф.inDegreeOf(мир) > 1);
    assertThat(граф.vertexSet().stream().map(Мир::суть)).doesNotHaveDuplicates();
  }

  @Test
  void рисуетсяТотЖеГраф() {
    var граф =
        Игры.модель(ДВЕ_ДЕТАЛИ)
            .исследовать(Настройки.ОБЫЧНЫЕ)
            .сценарии()
            .get(0)
            .этапы()
            .get(0)
            .граф();
    assertThat(граф.рёбра().stream().map(Аналитика.Ребро::куда).distinct().count())
        .isLessThan(граф.рёбра().size());
    assertThat(граф.рёбра()).allMatch(ребро -> ребро.откуда() < ребро.куда());
  }

  @Test
  void планыИПродолженияЛежатВГрафе(@TempDir Path папка) throws IOException {
    // A cheap cart is there at 2 and a dear one at 6; by then the first plan has 4 gold for toys.
    String текст =
        """
        game:
          clock: {period: 1s, ticks_per_period: 1}
          start: {toys: 0, gold: 0, carts: 0}
          production: {gold: {rate: 1}}
          actions:
            dear: {cost: {gold: 6}, gain: {carts: 1}}
            cheap: {cost: {gold: 2}, gain: {carts: 1}}
            toy: {cost: {gold: 1}, gain: {toys: 1}}
        rank: [max toys]
        goals: {g: {reach: carts >= 1}, toys: {repeat: toy}}
        default: [toys]
        stages: [{goals: [g]}]
        """;
    РезультатЭтапа этап = этап(папка, текст);
    var граф = этап.граф().граф();
    assertThat(этап.планы())
        .extracting(план -> план.оценка().значения().get(0).вЦелое())
        .containsExactly(4L, 0L);
    for (Соперник план : этап.планы()) {
      for (План.Переход переход :
          Iterables.concat(план.путь().переходы(), план.продолжение().переходы())) {
        assertThat(граф.getAllEdges(переход.откуда(), переход.куда()))
            .anyMatch(ребро -> ребро.шаг().equals(переход.шаг()));
      }
      assertThat(план.оценка().значения().get(0)).isEqualTo(план.продолжение().мир().величина(0));
    }
  }

  @Test
  void равныеСостоянияХранятсяОдинРаз() {
    var игра =
        Игры.игра(
            "clock: {period: 1s, ticks_per_period: 1}\nstart: {gold: 1}\nactions: {spend: {cost: {gold: 1}}}");
    var граф = new ГрафМиров(Мир.нулевой(игра), Расписание.ВСЕГДА);
    var такт = new Шаг.Подождать(Дробь.ОДИН);
    Мир первый = граф.соединить(граф.корень(), такт, граф.корень().после(такт).orElseThrow());
    Мир второй = граф.соединить(первый, такт, первый.после(такт).orElseThrow());
    assertThat(второй).isNotSameAs(первый);
    assertThat(второй.состояние()).isSameAs(первый.состояние());
    // A world that already holds the interned state is returned as it is.
    assertThat(второй.сЕдинымСостоянием()).isSameAs(второй);
  }
}
