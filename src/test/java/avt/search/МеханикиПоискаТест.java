package avt.search;

import static org.assertj.core.api.Assertions.assertThat;

import avt.formula.Дробь;
import avt.rules.Действительность;
import avt.search.proof.Доказательство;
import avt.world.Заходы;
import avt.world.Мир;
import avt.world.Надзор;
import avt.world.Отлучки;
import avt.world.План;
import avt.world.Шаг;
import avt.ИграСТаймерами;
import avt.Игры;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The search in games with events: against the oracle without chance, and blind to draws with it.
 */
class МеханикиПоискаТест {
  private static final String ЧАСЫ = "format: 1\nclock: {period: 1h, ticks_per_period: 1}\n";

  private static final String ШТОРМЫ =
      ЧАСЫ
          + """
          start: {gold: 4, mines: 1}
          production: {gold: {rate: 2 * mines}}
          actions:
            mine: {cost: {gold: 5}, gain: {mines: 1}, limit: 2}
          events:
            storm: {mean_time: 5, set: {gold: 0}}
          """;

  private static String малая(int зерно) {
    var случай = new SplittableRandom(зерно);
    return ЧАСЫ
        + """
        start: {gold: %d, gems: 0, mines: 1}
        modifier_types: {output: multiply, shut: switch}
        modifiers:
          boost: {output: %d}
          lock: {shut: 1}
        production: {gold: {rate: mines * output}}
        actions:
          mine: {cost: {gold: %d}, gain: {mines: 1}, limit: 2, delay: %d, requires: not shut}
          feast: {cost: {gold: %d}, add: {boost: 2}, limit: 2}
        events:
          trader:
            every: %d
            deadline: 1
            default: refuse
            options:
              buy: {cost: {gold: %d}, gain: {gems: 2}}
              refuse: {add: {lock: 1}}
        """
            .formatted(случай.ints(7, 1, 4).boxed().toArray());
  }

  @Test
  void доказательствоСогласноСОракулом() {
    for (int зерно = 0; зерно < 24; зерно++) {
      Действительность игра = Игры.игра(малая(зерно));
      Запрос запрос =
          зерно % 2 == 0
              ? Запросы.максимум(игра, "gold + 3 * gems", 5)
              : Запросы.скорее(игра, "gems >= 2 and gold >= 3");
      запрос = зерно % 3 == 0 ? запрос.сПределом(4) : запрос;
      Optional<Находка> верная = Оракул.решить(запрос);
      Сводка сводка = Запросы.одним(Доказательство::new, запрос, верная.isEmpty() ? 8 : 4000);
      if (верная.isEmpty()) {
        assertThat(сводка.лучшая().filter(н -> !н.значение().больше(Оракул.ПРЕДЕЛ_ВРЕМЕНИ)))
            .isEmpty();
        continue;
      }
      assertThat(сводка.оптимальна()).as("game %d", зерно).isTrue();
      assertThat(сводка.граница()).as("game %d", зерно).contains(верная.get().значение());
      assertThat(сводка.лучшая().orElseThrow().шаги()).hasSameSizeAs(верная.get().шаги());
    }
  }

  /**
   * Timers, debt, speed and a closed game; and every other time, a question that they may not
   * affect.
   */
  @Test
  void утвержденияВерныПриЛюбыхТаймерах() {
    int доказано = 0;
    for (int зерно = 0; зерно < Integer.getInteger("games", 40); зерно++) {
      String текст = ИграСТаймерами.текст(зерно);
      Запрос запрос = Запросы.максимум(Игры.игра(текст), зерно % 2 == 0 ? "a + 3 * c" : "n", 3);
      запрос = запрос.сНачалом(запрос.начало().среднийПрогноз(null));
      if (зерно % 3 == 0) {
        var заходы = new Заходы(Дробь.НОЛЬ, Дробь.из(3, 2), Optional.empty());
        запрос =
            new Запрос(
                запрос.начало().сОтлучками(new Отлучки.МеждуЗаходами(заходы)),
                запрос.цельПоиска(),
                List.of(),
                OptionalInt.empty(),
                заходы,
                запрос.действия());
      }
      Дробь верное;
      try {
        верное = Оракул.решить(запрос, 3000).orElseThrow().значение();
      } catch (Оракул.СлишкомВелика велика) {
        continue;
      }
      Сводка сводка = Поиск.провести(запрос, Срок.поРаботе(40), Надзор.НИКАКОЙ);
      assertThat(сводка.невозможно()).as(текст).isEmpty();
      assertThat(сводка.граница().orElse(верное)).as(текст).isGreaterThanOrEqualTo(верное);
      доказано += сводка.оптимальна() ? 1 : 0;
    }
    assertThat(доказано).isGreaterThan(20);
  }

  /** The tutorial's bakery is proved in 10h 50m, by bounds that know only the core rules. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "events: {never: {every: 0.01, requires: coins < 0, gain: {coins: 5}}}",
        "events: {unfired: {set: {coins: 0}}}",
        "events: {idle: {mean_time: 1}}",
        "events: {late: {at: 1000, set: {coins: 0}}}",
        "network: {well: {cycle: 1, out: {water: 1}}}"
      })
  void постороннееНеЛишаетДоказательства(String механика) throws IOException {
    Запрос запрос =
        Запросы.скорее(
            Игры.игра(Files.readString(Path.of("scenarios/bakery.yaml")) + механика),
            "coins >= 300");
    assertThat(запрос.случаен()).isFalse();
    Сводка сводка = Поиск.провести(запрос, Срок.поРаботе(2000), Надзор.НИКАКОЙ);
    assertThat(сводка.граница()).contains(Дробь.из(65, 6));
    assertThat(сводка.оптимальна()).isTrue();
  }

  @Test
  void дорожкаПодходитКОптимумуВИгреССобытиями() {
    for (int зерно = 0; зерно < 6; зерно++) {
      Запрос запрос = Запросы.максимум(Игры.игра(малая(зерно)), "gold + 3 * gems", 5);
      Находка находка = Запросы.одним(Запросы::движок, запрос, 100).лучшая().orElseThrow();
      assertThat(находка.значение().примерно())
          .as("game %d", зерно)
          .isGreaterThanOrEqualTo(0.9 * Оракул.решить(запрос).orElseThrow().значение().примерно());
    }
  }

  @Test
  void мишеньЧитаетТолькоПоказательМеханики() {
    String игра =
        """
        start: {gold: 0}
        modifier_types: {fame: add}
        modifiers: {song: {fame: 1}}
        events: {wage: {every: 2, gain: {gold: 1}}}
        actions: {sing: {cost: {gold: 1}, add: [song]}}
        """;
    Запрос запрос = Запросы.скорее(Игры.игра(ЧАСЫ + игра), "fame >= 30");
    assertThat(Запросы.одним(Запросы::движок, запрос, 30).лучшая().map(Находка::значение))
        .contains(Дробь.из(60));
  }

  @Test
  void недостижимоеОпровергнуто() {
    Запрос запрос = Запросы.скорее(Игры.игра(малая(0)), "mines >= 4");
    assertThat(Поиск.провести(запрос, Срок.поРаботе(8), Надзор.НИКАКОЙ).невозможно()).isPresent();
  }

  @Test
  void доПервойНеожиданностиШагиНеЗависятОтЗерна() {
    Запрос общий = Запросы.максимум(Игры.игра(ШТОРМЫ), "gold", 9);
    var планы = new ArrayList<План>();
    var штормы = new ArrayList<Дробь>();
    var значения = new HashSet<Дробь>();
    for (int зерно = 0; зерно < 5; зерно++) {
      Мир начало = общий.начало().сЗерном(зерно);
      Сводка сводка =
          ПоискСРиском.провести(
                  Запрос.из(начало, общий.цельПоиска()),
                  List.of(начало),
                  Optional.of(Дробь.из(9)),
                  10_000,
                  Таймер.на(Duration.ofHours(1)),
                  Надзор.НИКАКОЙ)
              .get(0)
              .сводка();
      Мир мир = начало;
      while (мир.неожиданностей() == 0) {
        мир = мир.после(new Шаг.Подождать(Дробь.ОДИН)).orElseThrow();
      }
      Дробь шторм = мир.время();
      Находка находка = сводка.лучшая().orElseThrow();
      for (int и = 0; и < планы.size(); и++) {
        Дробь раньше = шторм.мин(штормы.get(и));
        assertThat(заказыДо(находка.план(), раньше)).isEqualTo(заказыДо(планы.get(и), раньше));
      }
      планы.add(находка.план());
      штормы.add(шторм);
      assertThat(сводка.граница()).isEmpty();
      значения.add(находка.значение());
    }
    assertThat(значения).hasSizeGreaterThan(2);
  }

  private static List<String> заказыДо(План план, Дробь момент) {
    return план.переходы().stream()
        .filter(п -> п.шаг() instanceof Шаг.Заказать && п.откуда().время().меньше(момент))
        .map(п -> п.откуда().время() + " " + п.шаг())
        .toList();
  }
}
