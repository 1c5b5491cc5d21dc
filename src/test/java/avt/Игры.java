package avt;

import static org.assertj.core.api.Assertions.assertThat;

import avt.app.РеестрМеханик;
import avt.formula.Дробь;
import avt.input.Загрузчик;
import avt.rules.Величина;
import avt.rules.Действительность;
import avt.world.Мир;
import avt.world.Шаг;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Builds models from YAML for tests, and replays what they report. */
public final class Игры {
  private Игры() {}

  public static Path файл(String текст) {
    try {
      Path файл = Files.createTempFile(Path.of("target"), "game", ".yaml");
      файл.toFile().deleteOnExit();
      return Files.writeString(файл, текст);
    } catch (IOException ошибка) {
      throw new UncheckedIOException(ошибка);
    }
  }

  public static Модель модель(String текст) {
    return Модель.загрузить(файл(текст));
  }

  public static Действительность игра(String текст) {
    return Загрузчик.загрузить(файл(текст), Map.of(), РеестрМеханик.ВСЕ).игра();
  }

  public static Сравнение сравнить(String текст) {
    return модель(текст).сравнить(Настройки.ОБЫЧНЫЕ);
  }

  public static ИтогСценария победитель(String текст) {
    var сравнение = сравнить(текст);
    return сравнение
        .победитель()
        .orElseThrow(() -> new AssertionError(сравнение.сценарии().get(0).причина()));
  }

  public static long величина(Итог итог, String имя) {
    return итог.состояние().get(имя).longValueExact();
  }

  /** The plan as "action units" strings. */
  public static List<String> шаги(Итог итог) {
    return итог.план().stream().map(ход -> ход.действие() + " " + ход.единиц()).toList();
  }

  /** The world after each step of a reported plan. Fails unless they end in the reported state. */
  public static List<Мир> проиграть(Действительность игра, Итог итог) {
    var миры = new ArrayList<Мир>();
    Мир мир = Мир.нулевой(игра);
    for (Ход ход : итог.план()) {
      var единиц = Дробь.из(ход.единиц());
      мир =
          мир.после(
                  ход.ожидание()
                      ? new Шаг.Подождать(единиц)
                      : new Шаг.Заказать(игра.действие(ход.действие()).orElseThrow(), единиц))
              .orElseThrow(() -> new AssertionError("illegal: " + ход));
      миры.add(мир);
    }
    for (Величина величина : игра.величины()) {
      assertThat(мир.величина(величина.номер()).числитель())
          .isEqualTo(итог.состояние().get(величина.имя()));
    }
    assertThat(мир.время().десятичная(12)).isEqualByComparingTo(итог.время());
    return миры;
  }
}
