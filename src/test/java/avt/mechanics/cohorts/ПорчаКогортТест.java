package avt.mechanics.cohorts;

import static org.assertj.core.api.Assertions.assertThat;

import avt.Игры;
import avt.Модель;
import avt.ОшибкаВвода;
import avt.Ход;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** One wrong value anywhere in the cohorts of a game or a save is accepted or located: no crash. */
class ПорчаКогортТест {
  private static final List<String> ЗАМЕНЫ =
      List.of(
          "null",
          "[]",
          "{}",
          "[[1]]",
          "{x: {y: 1}}",
          "[k1, 7]",
          "{none: 1}",
          "{k1: 0}",
          "none",
          "0",
          "-1",
          "0.5",
          "1.0e+30",
          "k1",
          "k5",
          "again",
          "crowds",
          "1 / 0",
          "1 - k1",
          "true",
          "random()",
          "''");

  static LongStream зёрна() {
    return LongStream.range(0, Integer.getInteger("avt.cohorts", 4));
  }

  @ParameterizedTest
  @MethodSource("зёрна")
  void порчаДаётОшибкуСМестом(long зерно) {
    String текст = new СлучайныеКогорты(зерно).текст();
    var случай = new Random(зерно);
    Модель модель = Игры.модель(текст);
    String сохранение = модель.повторить(ожидание()).сохранение().текст();
    for (int и = 0; и < 4; и++) {
      String игра = испортить(текст, "cohorts", случай);
      безСбоя(игра, () -> Игры.модель(игра).повторить(ожидание()));
      String своё = испортить(сохранение, "mechanics", случай);
      безСбоя(своё, () -> модель.сСохранением(Игры.файл(своё)).повторить(ожидание()));
    }
  }

  private static List<Ход> ожидание() {
    return List.of(Ход.из(Ход.ОЖИДАНИЕ, 5));
  }

  private static void безСбоя(String текст, Runnable работа) {
    try {
      работа.run();
    } catch (ОшибкаВвода ошибка) {
      assertThat(ошибка.замечания())
          .isNotEmpty()
          .allSatisfy(замечание -> assertThat(замечание.строка()).as(текст).isPositive());
    }
  }

  private static Object прочитать(String текст) {
    return new Load(LoadSettings.builder().build()).loadFromString(текст);
  }

  private static String испортить(String текст, String раздел, Random случай) {
    var дерево = (Map<?, ?>) прочитать(текст);
    var места = new ArrayList<Consumer<Object>>();
    собрать(дерево.get(раздел), места);
    места
        .get(случай.nextInt(места.size()))
        .accept(прочитать(ЗАМЕНЫ.get(случай.nextInt(ЗАМЕНЫ.size()))));
    return new Dump(DumpSettings.builder().build()).dumpToString(дерево);
  }

  @SuppressWarnings("unchecked") // The parser's maps and lists hold anything.
  private static void собрать(Object узел, List<Consumer<Object>> места) {
    if (узел instanceof Map<?, ?> карта) {
      for (var поле : ((Map<Object, Object>) карта).entrySet()) {
        места.add(поле::setValue);
        собрать(поле.getValue(), места);
      }
    } else if (узел instanceof List<?> список) {
      for (int и = 0; и < список.size(); и++) {
        int место = и;
        места.add(замена -> ((List<Object>) список).set(место, замена));
        собрать(список.get(и), места);
      }
    }
  }
}
