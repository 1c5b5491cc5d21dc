package avt.input.templates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import avt.Замечание;
import avt.Игры;
import avt.Модель;
import avt.Оптимум;
import avt.ОшибкаВвода;
import avt.Повтор;
import avt.Поручение;
import avt.Ход;
import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ШаблоныТест {
  private static final String ЧАСЫ = "clock: {period: 1m, ticks_per_period: 60}\n";
  private static final String ЛАВКИ =
      ЧАСЫ
          + """
      tables:
        shops: |
          Name,     Price, Income, Build,   Needs
          Stall,    10,    60,     0:00:05,
          Big Cafe, 150,   480,    0:01:30, stall >= 1
      start: {coins: 1000}
      production: {coins: {rate: "sum(s in shops, s.income * s)"}}
      each:
        s in shops:
          start: {$s: 0}
          actions:
            buy_$s: {requires: s.needs, cost: {coins: s.price * 2 ^ s}, delay: s.build, gain: {$s: 1}}
      """;

  private static Повтор сыграть(Модель модель, String шаги) {
    return модель.повторить(
        Splitter.on(", ")
            .splitToStream(шаги)
            .map(шаг -> шаг.split(" "))
            .map(шаг -> Ход.из(шаг[0], шаг.length == 1 ? 1 : Long.parseLong(шаг[1])))
            .toList());
  }

  private static Map<String, Long> мир(Модель модель, String шаги) {
    Повтор повтор = сыграть(модель, шаги);
    assertThat(повтор.итог().план().stream().mapToLong(ход -> ход.единиц().longValue()).sum())
        .as("every step is legal")
        .isEqualTo(
            Splitter.on(", ")
                .splitToStream(шаги)
                .mapToLong(шаг -> шаг.contains(" ") ? Long.parseLong(шаг.split(" ")[1]) : 1)
                .sum());
    return Maps.transformValues(повтор.итог().состояние(), BigInteger::longValueExact);
  }

  private static Map<String, Long> мир(String игра, String шаги) {
    return мир(Игры.модель(ЧАСЫ + игра), шаги);
  }

  private static boolean законен(String игра, String шаги) {
    return сыграть(Игры.модель(ЧАСЫ + игра), шаги).нарушение().isEmpty();
  }

  private static Замечание отказ(String текст) {
    return catchThrowableOfType(ОшибкаВвода.class, () -> Игры.модель(текст)).замечания().get(0);
  }

  @Test
  void правилоПишетсяДляКаждойСтроки() {
    var модель = Игры.модель(ЛАВКИ);
    assertThat(мир(модель, "buy_stall, wait 5, buy_stall, buy_big_cafe, wait 100"))
        .containsEntry("coins", 1000L - 10 - 20 - 150 + 100 + 95 + 8 * 10);
    assertThat(сыграть(модель, "buy_big_cafe").нарушение().isEmpty()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"stall.price", "shops.stall.price", "Stall.Price"})
  void заменаДостаётЯчейку(String имя) {
    assertThat(мир(Модель.загрузить(Игры.файл(ЛАВКИ), Map.of(имя, "3e2")), "buy_stall"))
        .containsEntry("coins", 700L);
  }

  @Test
  void сохранениеПомнитЗаменуЯчейкиИИтогИзВопроса() {
    Path игра = Игры.файл(ЛАВКИ);
    Оптимум оптимум =
        Модель.загрузить(игра, Map.of("stall.price", "300"))
            .оптимизировать(Поручение.скорее("spent(coins) >= 1"));
    assertThat(
            мир(
                Модель.загрузить(игра).сСохранением(Игры.файл(оптимум.сохранение().текст())),
                "wait 5, buy_stall"))
        .containsEntry("coins", 100L)
        .containsEntry("spent_coins", 900L);
  }

  @Test
  void ошибкаНазываетСтрокуШаблонаИСтрокуТаблицы() {
    Замечание ошибка = отказ(ЛАВКИ.replace("stall >= 1", "stal >= 1"));
    assertThat(ошибка.строка()).isEqualTo(13);
    assertThat(ошибка.причина().toString()).contains("`stal`", "`big_cafe`", ".yaml:6");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      s.price *    | s.prise *                | no column `prise`
      s in shops:  | s in shop:               | no table `shop`
      s in shops:  | shops:                   | what to repeat
      s in shops:  | s in 1..20000:           | at most 10000
      buy_$s       | buy                      | two rows
      Big Cafe,    | STALL,                   | second row
      * s)"        | * s"                     | never closed
      s.needs      | produced(stall)          | gained(stall)
      """)
  void негодныйШаблонОтвергается(String было, String стало, String причина) {
    Замечание ошибка = отказ(ЛАВКИ.replace(было, стало));
    assertThat(ошибка.причина() + " " + ошибка.совет().orElseThrow()).contains(причина);
  }

  @Test
  void столбецИмёнМожетСтоятьНеПервым() {
    assertThat(
            мир(
                "tables: {t: [[stock, name], [7, Ore], [3, Gold]]}\neach: {r in t: {start: {$r: r.stock}}}",
                "wait 1"))
        .isEqualTo(Map.of("ore", 7L, "gold", 3L));
  }

  @Test
  void слишкомБольшойШаблонОтвергается() {
    assertThat(
            отказ(ЧАСЫ + "start: {a: \"sum(i in 1..9000, sum(j in 1..9000, i * j))\"}")
                .причина()
                .toString())
        .contains("6000000");
  }

  @Test
  void уровниИдутПоТаблицеИПоОдному() {
    String игра =
        """
        tables: {mines: [[level, price, output], [1, 10, 60], [2, 30, 180]]}
        start: {gold: 100}
        production: {gold: {rate: mine.output}}
        levels: {mine: {table: mines, cost: {gold: level.price}, delay: 10s}}
        """;
    assertThat(мир(игра, "mine, wait 10, mine, wait 20"))
        .containsEntry("gold", 100L - 10 - 30 + 10 + 30)
        .containsEntry("mine", 2L);
    assertThat(законен(игра, "mine, mine")).isFalse();
    assertThat(законен(игра, "mine, wait 10, mine, wait 90, mine")).isFalse();
  }

  @Test
  void одинаковыеУчасткиНеразличимы() {
    String игра =
        """
        start: {gold: 100}
        production: {gold: {rate: 60 * farm}}
        levels: {farm: {plots: 2, max: 3, cost: {gold: 10 * level}, delay: 10s}}
        """;
    assertThat(Игры.игра(ЧАСЫ + игра).действия()).hasSize(3);
    assertThat(мир(игра, "farm_1 2, wait 10, farm_2, wait 20"))
        .containsEntry("gold", 100L - 20 - 20 + 2 * 10 + 3 * 10);
    assertThat(законен(игра, "farm_1 3")).isFalse();
    assertThat(законен(игра, "farm_1, wait 10, farm_2 2")).isFalse();
  }

  @Test
  void итогиСовпадаютСВедомостьюИПереживаютСброс() {
    String игра =
        """
        start: {gold: 20, gems: 0, stars: 0}
        production: {gold: {rate: 60, cap: 25}}
        define: {all: produced(gold) + gained(gems) + spent(gold)}
        actions:
          dig: {cost: {gold: 7}, delay: 2s, gain: {gems: 2}}
          again: {gain: {stars: 1}, reset: {except: [stars]}}
        """;
    assertThat(мир(игра, "wait 10, dig 2, wait 2, again, again"))
        .containsExactlyInAnyOrderEntriesOf(
            Map.of(
                "gold",
                20L,
                "gems",
                0L,
                "stars",
                2L,
                "produced_gold",
                12L,
                "gained_gems",
                4L,
                "spent_gold",
                14L));
  }

  @Test
  void выручкаСразуИЦенаПотом() {
    String игра =
        """
        start: {gold: 10, food: 5, men: 0}
        actions: {hire: {cost: {gold: 4}, gain_now: {gold: 1}, delay: 3s, cost_later: {food: 3}, gain: {men: 1}}}
        """;
    assertThat(мир(игра, "hire 2, wait 2"))
        .containsAllEntriesOf(Map.of("gold", 4L, "food", 5L, "men", 0L));
    assertThat(мир(игра, "hire, wait 3")).containsAllEntriesOf(Map.of("food", 2L, "men", 1L));
    assertThat(мир(игра, "hire 2, wait 3")).containsEntry("food", 0L);
    assertThat(отказ(ЧАСЫ + игра + "production: {food: {rate: 0, debt: 10}}").причина().toString())
        .contains("debt");
  }

  @Test
  void занимаетсяПервыйСвободный() {
    String игра =
        """
        start: {halls: 1, camps: 1, men: 0}
        actions: {train: {uses: {halls or camps: 1}, delay: 5s, gain: {men: 1}}}
        """;
    assertThat(мир(игра, "train")).containsAllEntriesOf(Map.of("halls", 0L, "camps", 1L));
    assertThat(мир(игра, "train, wait 1, train, wait 4"))
        .containsAllEntriesOf(Map.of("halls", 1L, "camps", 0L));
    assertThat(законен(игра, "train 3")).isFalse();
    assertThat(
            Игры.модель(ЧАСЫ + игра)
                .оптимизировать(Поручение.скорее("men >= 6"))
                .значение()
                .orElseThrow())
        .isEqualByComparingTo("0.25");
  }

  @Test
  void ценаОкругляетсяНаКаждомШаге() {
    long цена = 15;
    long всего = 0;
    for (int и = 0; и < 400; и++) {
      всего += цена;
      цена = (цена * 107 + 99) / 100;
    }
    assertThat(
            мир(
                """
        start: {gold: 1e18, huts: 0}
        define: {price: {first: 15, next: ceil(price * 1.07)}}
        actions: {hut: {cost: {gold: price(huts)}, gain: {huts: 1}}}
        """,
                "hut 400"))
        .containsEntry("gold", 1_000_000_000_000_000_000L - всего);
  }

  @Test
  void новыеСловаГодятсяВИмена() {
    assertThat(
            мир(
                """
        start: {spent: 3, level: 2, each: 0, tables: 0, gained: 1}
        define: {produced(n): 2 * n, sum(x): x + 1}
        actions: {reset: {gain: {each: produced(spent) + sum(level) + gained}}, levels: {gain: {tables: 1}}}
        """,
                "reset, levels"))
        .containsAllEntriesOf(Map.of("each", 10L, "tables", 1L));
  }
}
