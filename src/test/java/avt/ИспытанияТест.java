package avt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import avt.app.compare.ОценкаПрогонов;
import avt.app.compare.Статистика;
import avt.message.Сообщение;
import avt.strategy.Развёртка;
import avt.world.Ядра;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ИспытанияТест {
  private static final Настройки ДО_20 = Настройки.ОБЫЧНЫЕ.сГоризонтом("20");
  private static final String НАБЕГИ =
      """
      start: {gold: 0, huts: 1, vases: 0}
      production: {gold: {rate: 10 * huts}}
      actions:
        hut: {cost: {gold: 40}, gain: {huts: 1}, limit: 6}
        vase: {cost: {gold: 25}, gain: {vases: 1}}
      events:
        raid: {mean_time: 6, set: {gold: 0}, fire: [ransom]}
        ransom:
          deadline: 2
          default: refuse
          options:
            pay: {cost: {gold: 10}}
            refuse: {set: {huts: 'max(1, huts - 1)'}}
      """;
  private static final String СТРОИТЬ =
      """
      rank: [max vases]
      goals: {huts: {reach: huts >= 3}, vases: {repeat: vase}}
      default: [vases]
      final: {reach: vases >= 8}
      hypotheses: {grow: Huts pay}
      stages: [{when: grow, goals: [huts]}, {goals: [vases]}]
      """;

  @TempDir private Path папка;

  private Модель модель(String игра, String исследование) throws IOException {
    Files.writeString(
        папка.resolve("game.yaml"), "format: 1\nclock: {period: 1h, ticks_per_period: 1}\n" + игра);
    return Модель.загрузить(
        Files.writeString(
            папка.resolve("study.yaml"), "format: 1\ngame: game.yaml\n" + исследование));
  }

  private static String гонка(String условие) {
    return "rank: [min time]\ngoals: {g: {reach: %s}}\nfinal: {reach: %s}\nhypotheses: {h: H}\nstages: [{goals: [g]}]\n"
        .formatted(условие, условие);
  }

  private static List<BigDecimal> числа(long... значения) {
    return Arrays.stream(значения).mapToObj(BigDecimal::valueOf).toList();
  }

  @Test
  void статистикаСходитсяСРучнымСчётом() {
    // s = sqrt(2.5), and t = 2.776445 at four degrees of freedom.
    var разброс = Статистика.разброс(числа(4, 1, 5, 2, 3)).orElseThrow();
    assertThat(разброс.среднее()).isEqualByComparingTo("3");
    assertThat(разброс.погрешность().orElseThrow().doubleValue()).isCloseTo(1.963243, within(1e-5));
    assertThat(разброс.процентили().values().stream().map(BigDecimal::doubleValue))
        .containsExactly(1.2, 2.0, 3.0, 4.0, 4.8);
    assertThat(Статистика.околоНуля(числа(4, 1, 5, 2, 3))).isFalse();
    assertThat(Статистика.околоНуля(числа(2, -1, 3, 0, 1))).isTrue();
    // 1/32 is above 2.5%, and 1/64 is below.
    assertThat(Статистика.поровну(5, 0)).isTrue();
    assertThat(Статистика.поровну(0, 6)).isFalse();
  }

  @Test
  void провалыСтавятНижеИНеВходятВРазницу() throws IOException {
    var модель = модель(НАБЕГИ, СТРОИТЬ);
    var провал =
        new ОценкаПрогонов.Исход(
            List.of(), false, Optional.of(new Пояснение(Сообщение.из("strategy.no_stages"))));
    var забеги =
        List.of(
            Map.of("grow", исход(10, true), "not grow", исход(7, false)),
            Map.of("grow", исход(20, true), "not grow", исход(15, false)),
            Map.of("grow", провал, "not grow", исход(2, true)),
            Map.of("grow", исход(12, true), "not grow", исход(12, true)));
    var итог =
        new ОценкаПрогонов(модель.сравнить(ДО_20), забеги)
            .подвести(Развёртка.сценарии(модель.партия().исследование()), List.of(0L, 1L, 2L, 3L));
    assertThat(итог.победитель().orElseThrow().имя()).isEqualTo("not grow");
    assertThat(итог.сценарии().get(0).шанс()).isEqualByComparingTo("0.375");
    assertThat(итог.сценарии().get(1).разброс().orElseThrow().среднее()).isEqualByComparingTo("14");
    var перевес = итог.гипотезы().get(0).перевес();
    assertThat(перевес.разброс().orElseThrow().среднее().doubleValue())
        .isCloseTo(8.0 / 3, within(1e-9));
    assertThat(перевес.спорна()).isTrue();
  }

  private static ОценкаПрогонов.Исход исход(long оценка, boolean победа) {
    return new ОценкаПрогонов.Исход(числа(оценка), победа, Optional.empty());
  }

  @Test
  void каждыйПрогонВиденПоЗернуИНеЗависитОтПотоков() throws IOException {
    var модель = модель(НАБЕГИ, СТРОИТЬ).сЗерном(-2);
    for (var настройки : List.of(ДО_20, ДО_20.сЗаходами("3"), Настройки.ОБЫЧНЫЕ)) {
      var итог = модель.испытать(настройки, 5);
      for (int и = 0; и < 5; и++) {
        var один = модель.сЗерном(и - 2).сравнить(настройки);
        for (var участник : итог.сценарии()) {
          assertThat(участник.оценки().get(и))
              .contains(один.сценарий(участник.имя()).оценки().get(0));
        }
      }
      // A series inside a job runs on that job's thread alone.
      assertThat(Ядра.отобразить(List.of(1, 2), номер -> модель.испытать(настройки, 5).сценарии()))
          .containsOnly(итог.сценарии());
    }
  }

  @Test
  void шагиСовпадаютПокаСовпадаютСобытия() throws IOException {
    var модель = модель(НАБЕГИ, СТРОИТЬ);
    var планы =
        new Random(6)
            .longs(16)
            .mapToObj(зерно -> модель.сЗерном(зерно).спланировать(ДО_20, "grow"))
            .toList();
    int сверено = 0;
    for (var один : планы) {
      for (var другой : планы) {
        var розные =
            Sets.symmetricDifference(даты(один), даты(другой)).stream()
                .map(Map.Entry::getKey)
                .toList();
        if (!розные.isEmpty()) {
          var заказы = заказыДо(один, Collections.min(розные));
          assertThat(заказыДо(другой, Collections.min(розные))).isEqualTo(заказы);
          сверено += заказы.size();
        }
      }
    }
    assertThat(сверено).isGreaterThan(50);
  }

  private static Set<Map.Entry<BigDecimal, Long>> даты(ИтогСценария сценарий) {
    return сценарий.события().stream()
        .collect(Collectors.groupingBy(ИтогСценария.Весть::время, Collectors.counting()))
        .entrySet();
  }

  private static List<Ход> заказыДо(ИтогСценария сценарий, BigDecimal момент) {
    return сценарий.итог().план().stream()
        .filter(ход -> !ход.ожидание() && ход.время().compareTo(момент) < 0)
        .toList();
  }

  @Test
  void выбираетЛучшийОтветНаВыборБезСрока() throws IOException {
    // At 1 a period, 100 gold takes 70 periods with the purse. The mine comes at period 15 or
    // before, and makes 11 a period.
    var план =
        модель(
                """
        start: {gold: 0, mines: 0, asked: 0}
        production: {gold: {rate: 1 + 10 * mines}}
        events:
          offer:
            mean_time: 0.01
            requires: asked == 0
            set: {asked: 1}
            options:
              purse: {gain: {gold: 30}}
              mine: {cost: {gold: 15}, gain: {mines: 1}}
        """,
                гонка("gold >= 100"))
            .спланировать(Настройки.ОБЫЧНЫЕ, "1");
    assertThat(план.итог().план()).extracting(Ход::действие).contains("offer.mine");
    assertThat(план.оценки().get(0)).isEqualByComparingTo("25");
  }

  @Test
  void ждётТогоЧтоДаётТолькоСлучай() throws IOException {
    var план =
        модель(
                "start: {gems: 0}\nevents: {find: {mean_time: 50, gain: {gems: 1}}}\n",
                гонка("gems >= 12"))
            .спланировать(Настройки.ОБЫЧНЫЕ, "1");
    assertThat(план.события()).hasSize(12);
    assertThat(план.оценки().get(0).subtract(план.события().get(11).время()))
        .isBetween(BigDecimal.ZERO, BigDecimal.ONE);
  }

  @Test
  void включаетПереключательРадиДействия() throws IOException {
    // The permit takes 5 periods to afford, and the vase 3 more.
    var план =
        модель(
                """
        start: {gold: 0, vases: 0, noise: 0}
        production: {gold: {rate: 10}}
        modifier_types: {allowed: switch}
        modifiers: {licence: {allowed: 1}}
        actions:
          permit: {cost: {gold: 50}, add: {licence: 10}}
          vase: {requires: allowed, cost: {gold: 30}, gain: {vases: 1}}
        events: {hum: {mean_time: 0.3, gain: {noise: 1}}}
        """,
                гонка("vases >= 1") + "give_up_after: 50\n")
            .спланировать(Настройки.ОБЫЧНЫЕ, "1");
    assertThat(план.причина().map(причина -> причина.текст(Locale.ENGLISH))).isEmpty();
    assertThat(план.оценки().get(0)).isEqualByComparingTo("8");
  }

  @Test
  void играБезСлучаяИграетсяОдинРаз() throws IOException {
    var итог =
        модель("start: {gold: 0}\nproduction: {gold: {rate: 4}}\n", гонка("gold >= 12"))
            .испытать(Настройки.ОБЫЧНЫЕ, 50);
    assertThat(итог.зёрна()).hasSize(1);
    assertThat(итог.победитель().orElseThrow().разброс().orElseThrow().среднее())
        .isEqualByComparingTo("3");
  }

  @Test
  void случайнаяИграНеТрогаетФайлКеша() throws IOException {
    Path кеш = папка.resolve("cache.json");
    assertThat(
            модель(НАБЕГИ, СТРОИТЬ)
                .сравнить(ДО_20.сФайломКеша(кеш))
                .память()
                .orElseThrow()
                .предупреждения())
        .hasSize(1);
    assertThat(кеш).doesNotExist();
  }
}
