package avt.model;

import static org.assertj.core.api.Assertions.assertThat;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.message.Отказ;
import avt.rules.Действительность;
import avt.search.Запросы;
import avt.world.Мир;
import avt.world.Расписание;
import avt.Игры;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Holds ranges, steps and slopes of random formulas to their exact values. */
class ИнтервалыТест {
  private static final Действительность ИГРА =
      Игры.игра(
          """
          format: 1
          clock: {period: 1s, ticks_per_period: 1}
          start: {x: 1, y: 1}
          define: {row: [0.1, 3, 2, 7]}
          actions: {up: {gain: {x: 1, y: 1}}}
          """);
  private static final String[] ЛИСТЬЯ = {
    "x", "y", "x", "y", "0", "1", "2", "0.1", "1.15", "3", "1e20"
  };
  private static final String[] УЗЛЫ =
      ("(%s + %s);(%s - %s);(%s * %s);(%s / %s);(%s ^ mod(%s, 4));(%s ^ (x - 2));min(%s, %s);max(%s, %s);"
              + "floor(%s);ceil(%s);mod(%s, %s);(%s < %s);(%s >= %s);(%s == %s);(%s and %s);(%s or %s);"
              + "(not %s);if(%s, %s, %s);row(%s);root(%s, 2);ln(%s);sqrt(%s);pow(%s, 0.5);exp(min(%s, 9))")
          .split(";");

  private static String формула(SplittableRandom случай, int глубина) {
    return глубина == 0 || случай.nextInt(5) == 0
        ? ЛИСТЬЯ[случай.nextInt(ЛИСТЬЯ.length)]
        : УЗЛЫ[случай.nextInt(УЗЛЫ.length)].formatted(
            формула(случай, глубина - 1),
            формула(случай, глубина - 1),
            формула(случай, глубина - 1));
  }

  private static Дробь значение(Формула формула, int икс, int игрек) {
    try {
      return формула.значение(имя -> Дробь.из(имя.имя().equals("x") ? икс : игрек));
    } catch (Отказ нетЗначения) {
      return null;
    }
  }

  @Test
  void точныеЗначенияСогласныСРазбором() {
    int сверено = 0;
    for (int зерно = 0; зерно < 20 * Integer.getInteger("games", 100); зерно++) {
      var случай = new SplittableRandom(зерно);
      Формула формула;
      try {
        формула = Запросы.формула(ИГРА, формула(случай, 3));
      } catch (Отказ негодна) {
        continue;
      }
      var модель =
          new МодельИгры(
              Мир.нулевой(ИГРА),
              Расписание.ВСЕГДА,
              ИГРА.действия(),
              List.of(формула),
              Optional.empty());
      var рамка = new Интервалы(модель);
      for (int и = 0; и < 2; и++) {
        рамка.низ[и] = случай.nextInt(4);
        рамка.верх[и] = рамка.низ[и] + случай.nextInt(4);
      }
      сверено += сверить(формула, модель, рамка);
    }
    assertThat(сверено).isGreaterThan(5000);
  }

  private static int сверить(Формула формула, МодельИгры модель, Интервалы рамка) {
    Терм терм = модель.выкладки().get(0).терм();
    var решётка = new Решётка(модель, рамка, Дробь.ОДИН);
    var монотонность = new Монотонность(модель, рамка, решётка);
    var наклон = new Наклон[] {Наклон.НЕТ, Наклон.НЕТ};
    монотонность.обойти(терм, Наклон.ВВЕРХ, (ячейка, свой) -> наклон[ячейка] = свой);
    Дробь шаг = решётка.шаг(терм);
    рамка.оценить(терм);
    int точек = 0;
    for (int икс = (int) рамка.низ[0]; икс <= рамка.верх[0]; икс++) {
      for (int игрек = (int) рамка.низ[1]; игрек <= рамка.верх[1]; игрек++) {
        String где = "%s at %d, %d".formatted(формула.текст(), икс, игрек);
        Дробь есть = значение(формула, икс, игрек);
        if (есть == null) {
          assertThat(монотонность.определён(терм)).as(где).isFalse();
          continue;
        }
        точек++;
        assertThat(рамка.от(терм))
            .as(где)
            .matches(от -> от < -1e300 || (от < 1e300 && !Округление.дробь(от).больше(есть)));
        assertThat(рамка.до(терм))
            .as(где)
            .matches(до -> до > 1e300 || (до > -1e300 && !Округление.дробь(до).меньше(есть)));
        assertThat(шаг == null || есть.ноль() || есть.разделить(шаг).целая()).as(где).isTrue();
        Дробь дальше = икс < рамка.верх[0] ? значение(формула, икс + 1, игрек) : null;
        if (дальше != null) {
          assertThat(Наклон.из(дальше.больше(есть), дальше.меньше(есть)).или(наклон[0]))
              .as(где)
              .isEqualTo(наклон[0]);
        }
      }
    }
    return точек;
  }
}
