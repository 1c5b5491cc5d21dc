package avt;

import static org.assertj.core.api.Assertions.assertThat;

import avt.formula.Дробь;
import avt.world.Мир;
import avt.world.Снимок;
import avt.world.Шаг;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run that is saved and loaded must not differ from one that never stopped. */
class СохранениеТест {
  @TempDir Path папка;

  private Модель загрузить(Модель модель, Сохранение сохранение) throws IOException {
    return модель.сСохранением(Files.writeString(папка.resolve("save.json"), сохранение.текст()));
  }

  private static Optional<Мир> после(Мир мир, Ход ход) {
    var единиц = Дробь.из(ход.единиц());
    return мир.после(
        ход.ожидание()
            ? new Шаг.Подождать(единиц)
            : new Шаг.Заказать(мир.игра().действие(ход.действие()).orElseThrow(), единиц));
  }

  private static Мир мир(Модель модель, List<Ход> план) {
    Мир мир = модель.партия().начало();
    for (Ход ход : план) {
      мир = после(мир, ход).orElseThrow();
    }
    return мир;
  }

  /** Read from the world itself, so that a part which the writer forgot would show. */
  private static String суть(Мир мир) {
    return Снимок.из(мир).toString();
  }

  private static List<Ход> случайныйПлан(Модель модель, СлучайнаяИгра случай) {
    var план = new ArrayList<Ход>();
    Мир мир = модель.партия().начало();
    for (int и = 0; и < 30; и++) {
      Ход ход = Ход.из(случай.из("wait", "wait", "p", "q", "r", "s"), 1 + случай.до(2));
      Optional<Мир> после = после(мир, ход);
      if (после.isPresent()) {
        план.add(ход);
        мир = после.get();
      }
    }
    return план;
  }

  @Test
  void продолжениеСовпадаетСНепрерывнойИгрой() throws IOException {
    int сЗаказами = 0;
    for (int зерно = 0; зерно < 150; зерно++) {
      var случай = new СлучайнаяИгра(зерно);
      Модель модель = Игры.модель(случай.игра());
      List<Ход> план = случайныйПлан(модель, случай);
      int разрез = случай.до(план.size() + 1);
      Модель дальше = загрузить(модель, модель.повторить(план.subList(0, разрез)).сохранение());
      сЗаказами += дальше.партия().начало().заказы().isEmpty() ? 0 : 1;
      assertThat(суть(мир(дальше, план.subList(разрез, план.size()))))
          .as("seed %s", зерно)
          .isEqualTo(суть(мир(модель, план)));
    }
    assertThat(сЗаказами).isGreaterThan(10);
  }

  @Test
  void симуляцияДоходитДоПоследнегоТакта() {
    for (int зерно = 0; зерно < 100; зерно++) {
      Модель модель = Игры.модель(new СлучайнаяИгра(зерно).игра());
      var такт = new Шаг.Подождать(Дробь.ОДИН);
      Мир мир = модель.партия().начало();
      while (!мир.после(такт).orElseThrow().время().больше(Дробь.из(73, 10))) {
        мир = мир.после(такт).orElseThrow();
      }
      assertThat(модель.симулировать("7.3").сохранение())
          .as("seed %s", зерно)
          .isEqualTo(new Сохранение(модель.партия(), мир));
    }
  }

  @Test
  void вставленныеОжиданияКратчайшие() {
    int ожиданий = 0;
    for (int зерно = 0; зерно < 60; зерно++) {
      var случай = new СлучайнаяИгра(зерно);
      Модель модель = Игры.модель(случай.игра());
      var список =
          Stream.generate(() -> Ход.из(случай.из("p", "q", "r", "s"), 1)).limit(6).toList();
      Мир мир = модель.партия().начало();
      for (var шаг : модель.повторитьСкорее(список).выдержки()) {
        var заказ = new Шаг.Заказать(мир.игра().действие(шаг.действие()).orElseThrow(), Дробь.ОДИН);
        int тактов = 0;
        for (; мир.после(заказ).isEmpty(); тактов++) {
          мир = мир.после(new Шаг.Подождать(Дробь.ОДИН)).orElseThrow();
        }
        assertThat(шаг.тактов().intValue()).as("seed %s", зерно).isEqualTo(тактов);
        assertThat(шаг.чегоЖдали().isEmpty()).isEqualTo(тактов == 0);
        ожиданий += Math.min(тактов, 1);
        мир = мир.после(заказ).orElseThrow();
      }
    }
    assertThat(ожиданий).isGreaterThan(30);
  }

  @Test
  void планыИзСохраненияЗаконныВНепрерывнойИгре() throws IOException {
    int планов = 0;
    for (int зерно = 0; зерно < 16; зерно++) {
      var случай = new СлучайнаяИгра(зерно);
      Модель модель = Игры.модель(случай.исследование());
      List<Ход> начало = случайныйПлан(модель, случай).stream().limit(4).toList();
      Модель дальше = загрузить(модель, модель.повторить(начало).сохранение());
      for (var сценарий : дальше.сравнить(Настройки.ОБЫЧНЫЕ.сГоризонтом("12")).сценарии()) {
        Повтор целиком =
            модель.повторить(
                Stream.concat(начало.stream(), сценарий.итог().план().stream()).toList());
        assertThat(целиком.нарушение()).as("seed %s", зерно).isEmpty();
        assertThat(целиком.итог().состояние()).isEqualTo(сценарий.итог().состояние());
        assertThat(целиком.итог().время()).isEqualTo(сценарий.итог().время());
        планов += сценарий.действителен() ? 1 : 0;
      }
    }
    assertThat(планов).isGreaterThan(10);
  }

  @Test
  void квестИдётДальшеССередины() throws IOException {
    Модель квест = Модель.загрузить(Path.of("scenarios/quest.yaml"));
    Модель колония = Модель.загрузить(Path.of("scenarios/colony.yaml"));
    var настройки = Настройки.ОБЫЧНЫЕ.сГоризонтом("8");
    List<Ход> план = квест.спланировать(настройки, "1").итог().план();
    int разрез = план.stream().map(Ход::действие).toList().indexOf("claim_bonus") + 20;
    Модель дальше = загрузить(квест, колония.повторить(план.subList(0, разрез)).сохранение());
    assertThat(суть(мир(дальше, план.subList(разрез, план.size()))))
        .isEqualTo(суть(мир(квест, план)));
    // The bonus has been taken, so its `do` goal is met and its limit is used up.
    Итог итог = дальше.спланировать(настройки, "quest, early, not two_plants").итог();
    assertThat(итог.план())
        .extracting(Ход::действие)
        .doesNotContain("claim_bonus", "build_fuel_plant");
    assertThat(Игры.величина(итог, "population")).isBetween(1152L, 1158L);
  }
}
