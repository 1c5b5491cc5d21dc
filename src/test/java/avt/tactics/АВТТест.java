package avt.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import avt.Вердикт;
import avt.Игры;
import avt.Настройки;
import avt.СлучайнаяИгра;
import com.google.common.collect.Collections2;
import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class АВТТест {
  private static String гонка(String игра, String цель) {
    return "game:\n  clock: {period: 1s, ticks_per_period: 1}\n"
        + игра.indent(2)
        + "rank: [min time, min actions]\ngoals: {g: "
        + цель
        + "}\nstages: [{goals: [g]}]\n";
  }

  private static int время(String исследование) {
    return Игры.победитель(исследование).времяФинала().orElseThrow().intValueExact();
  }

  /** Suppliers that share one income; each is {price, delay, income gained}. */
  private static String поставщики(List<int[]> детали) {
    var номера = IntStream.range(0, детали.size()).boxed().toList();
    return гонка(
        "start: {gold: 0"
            + номера.stream().map(и -> ", p" + и + ": 0").collect(Collectors.joining())
            + "}\nproduction: {gold: {rate: 1"
            + номера.stream()
                .filter(и -> детали.get(и)[2] > 0)
                .map(и -> " + " + детали.get(и)[2] + " * p" + и)
                .collect(Collectors.joining())
            + "}}\nactions:\n"
            + номера.stream()
                .map(
                    и ->
                        "  make%d: {cost: {gold: %d}, delay: %d, gain: {p%d: 1}}\n"
                            .formatted(и, детали.get(и)[0], детали.get(и)[1], и))
                .collect(Collectors.joining()),
        номера.stream()
            .map(и -> "p" + и + " >= 1")
            .collect(Collectors.joining(" and ", "{reach: ", "}")));
  }

  /** One order, second by second, with none of the engine's code. */
  private static int поПорядку(List<int[]> порядок) {
    var прибавки = new HashMap<Integer, Integer>();
    int золото = 0;
    int доход = 1;
    int время = 0;
    int конец = 0;
    for (int[] деталь : порядок) {
      while (золото < деталь[0]) {
        золото += доход;
        доход += прибавки.getOrDefault(++время, 0);
      }
      золото -= деталь[0];
      прибавки.merge(время + деталь[1], деталь[2], Integer::sum);
      конец = Math.max(конец, время + деталь[1]);
    }
    return конец;
  }

  @Property(seed = "3", tries = 60)
  void находитТоЖеЧтоПереборВсехПорядков(@ForAll long зерно) {
    var случай = new Random(зерно);
    var детали =
        Stream.generate(
                () -> new int[] {1 + случай.nextInt(20), 1 + случай.nextInt(15), случай.nextInt(3)})
            .limit(2 + случай.nextInt(4))
            .toList();
    assertThat(время(поставщики(детали)))
        .isEqualTo(
            Collections2.permutations(детали).stream()
                .mapToInt(АВТТест::поПорядку)
                .min()
                .orElseThrow());
  }

  @Test
  void десятьПоставщиковУкладываютсяВБюджет() {
    var детали = IntStream.range(0, 10).mapToObj(и -> new int[] {5 + и, 1 + 9 * и, 0}).toList();
    var итог = Игры.победитель(поставщики(детали));
    // With a fixed income, the longest delay first is optimal (Jackson's rule).
    assertThat(итог.времяФинала().orElseThrow().intValueExact())
        .isEqualTo(поПорядку(Lists.reverse(детали)));
    var этап = итог.этапы().get(0);

    assertThat(этап.числоОтсечённых().longValue() + этап.планы().size()).isEqualTo(3_628_800);
  }

  @Test
  void поставщикиОдногоРесурсаСоперничают() {
    var итог =
        Игры.победитель(
            гонка(
                """
        start: {gold: 0, wood: 0}
        production: {gold: {rate: 1}}
        actions: {dear: {cost: {gold: 5}, gain: {wood: 1}}, cheap: {cost: {gold: 2}, gain: {wood: 1}}}
        """,
                "{reach: wood >= 4}"));
    assertThat(Игры.шаги(итог.итог())).containsExactly("wait 8", "cheap 4");
    assertThat(итог.этапы().get(0).гипотезы().get(0).вердикт()).isEqualTo(Вердикт.НЕВЕРНА);
  }

  @Test
  void продажаДополняетОжидание() {
    // After t seconds there are t gold and t wood, and wood sells at 3.
    assertThat(
            время(
                гонка(
                    "start: {gold: 0, wood: 0}\nproduction: {gold: {rate: 1}, wood: {rate: 1}}\nactions: {sell: {cost: {wood: 1}, gain: {gold: 3}}}",
                    "{reach: gold >= 100}")))
        .isEqualTo(25);
  }

  @Test
  void скоростьИПотолокПоднимаютсяТолькоПоНужде() {
    String игра =
        """
        start: {gold: 0, ore: 0, mines: 0, stores: 0, banks: 0}
        production: {gold: {rate: 1 + banks, cap: 10 + 10 * stores}, ore: {rate: mines}}
        actions:
          bank: {cost: {gold: 1}, gain: {banks: 1}}
          store: {cost: {gold: 8}, gain: {stores: 1}}
          mine: {cost: {gold: 15}, gain: {mines: 1}}
        """;
    assertThat(Игры.шаги(Игры.победитель(гонка(игра, "{reach: ore >= 3}")).итог()))
        .containsExactly("wait 8", "store 1", "wait 15", "mine 1", "wait 3");
  }

  @Test
  void крупныеПартииНеТеряютНаПотолке() {
    // 30 a second into a store of 100: 900 take 30 seconds only if nothing overflows.
    var итог =
        Игры.победитель(
            гонка(
                "start: {sap: 0, jam: 0}\nproduction: {sap: {rate: 30, cap: 100}}\nactions: {boil: {cost: {sap: 1}, gain: {jam: 1}}}",
                "{reach: jam >= 900}"));
    assertThat(итог.оценки()).containsExactly(BigDecimal.valueOf(30), BigDecimal.valueOf(20));
  }

  @Test
  void растратаЦелиОтсекается() {
    var этап =
        Игры.победитель(
                гонка(
                    """
        start: {gems: 3, gold: 0, sword: 0}
        production: {gold: {rate: 1}}
        actions: {barter: {cost: {gems: 1}, gain: {sword: 1}}, forge: {cost: {gold: 9}, gain: {sword: 1}}}
        """,
                    "{reach: sword >= 1 and gems >= 3}"))
            .этапы()
            .get(0);
    assertThat(Игры.шаги(этап.планы().get(0).итог())).containsExactly("wait 9", "forge 1");
    assertThat(этап.отсечено())
        .anyMatch(план -> план.причина().ключ().equals("tactics.pruned_spent"));
  }

  private static final String ФЕРМА =
      """
      game:
        clock: {period: 1s, ticks_per_period: 1}
        start: {gold: 0, wood: 0, huts: 0, walls: 0, toys: 0}
        production: {gold: {rate: 1}, wood: {rate: 1}}
        actions:
          hut: {cost: {gold: 2}, gain: {huts: 1}}
          wall: {cost: {gold: 4, wood: 10}, gain: {walls: 1}}
      rank: [max huts, min actions]
      goals: {huts: {repeat: hut}, wall: {reach: walls >= 1}, two: {reach: gold >= 2}, five: {reach: gold >= 5}}
      default: [huts]
      final: {at: 20}
      """;

  @Test
  void приРавномИтогеПобеждаетМеньшеДействий() {
    assertThat(Игры.шаги(Игры.победитель(ФЕРМА + "stages: [{goals: [huts]}]").итог()))
        .containsExactly("wait 20", "hut 10");
  }

  @Test
  void младшаяЦельТратитТолькоЛишнее() {
    String безДействий = ФЕРМА.replace(", min actions", "");
    var этап =
        Игры.победитель(безДействий + "stages: [{goals: [wall, huts]}, {goals: [huts]}]")
            .этапы()
            .get(0)
            .планы()
            .get(0)
            .итог();
    assertThat(этап.время()).isEqualByComparingTo("10");
    assertThat(Игры.величина(этап, "huts")).isEqualTo(3);
  }

  private static boolean изКеша(String проверки, Настройки настройки) {
    return Игры.модель(
            ФЕРМА
                + проверки
                + "\nscenarios: {a: [{goals: [two]}, {goals: [huts]}], b: [{goals: [five]}, {goals: [huts]}]}")
        .сравнить(настройки)
        .сценарии()
        .stream()
        .anyMatch(сценарий -> сценарий.этапы().get(1).изКеша());
  }

  @Test
  void кешСравниваетПроверкиАНеЧисла() {
    assertThat(изКеша("checks: [gold > 1, walls == 0]", Настройки.ОБЫЧНЫЕ)).isTrue();
    assertThat(изКеша("checks: [gold > 3, walls == 0]", Настройки.ОБЫЧНЫЕ)).isFalse();
    assertThat(изКеша("", Настройки.ОБЫЧНЫЕ)).isFalse();
    assertThat(изКеша("checks: [gold > 1]", Настройки.ОБЫЧНЫЕ.безКеша())).isFalse();
  }

  @Test
  void заказДробитсяРадиПустогоСклада() {
    var итог =
        Игры.победитель(
            """
        game:
          clock: {period: 1s, ticks_per_period: 1}
          start: {work: 0, goods: 1, huts: 0}
          production: {work: {rate: 1}}
          actions: {buy: {cost: {work: 1}, gain: {goods: 1.5}}, hut: {cost: {goods: 3}, gain: {huts: 1}}}
        rank: [min time]
        goals: {huts: {repeat: hut}}
        final: {empty: [goods], after: hut}
        stages: [{goals: [huts]}]
        """);
    assertThat(Игры.шаги(итог.итог())).containsExactly("wait 2", "buy 1", "buy 1", "hut 1");
  }

  @Test
  void бесплатныйПовторНеЗависает() {
    var сценарий =
        Игры.сравнить(гонка("start: {x: 0}\nactions: {free: {gain: {x: 1}}}", "{repeat: free}"))
            .сценарии()
            .get(0);
    assertThat(сценарий.причина().orElseThrow().toString()).contains("without end");
  }

  @Property(seed = "4", tries = 30)
  void каждыйВыданныйПланПовторяется(@ForAll long зерно) {
    String текст = new СлучайнаяИгра(зерно).исследование();
    var игра = Игры.игра(текст);
    Игры.сравнить(текст).сценарии().forEach(сценарий -> Игры.проиграть(игра, сценарий.итог()));
  }

  @Test
  void медленныеПоставкиЗаказываютсяВпрок() {
    // Two ovens of 5 seconds each give 8 loaves in 20 seconds; one at a time they would give 4.
    assertThat(
            Игры.величина(
                Игры.победитель(
                        """
        game:
          clock: {period: 1s, ticks_per_period: 1}
          start: {ovens: 2, bread: 0, coins: 0}
          actions: {bake: {uses: {ovens: 1}, delay: 5, gain: {bread: 1}}, sell: {cost: {bread: 1}, gain: {coins: 1}}}
        rank: [max coins]
        goals: {trade: {repeat: sell}}
        final: {at: 20}
        stages: [{goals: [trade]}]
        """)
                    .итог(),
                "coins"))
        .isEqualTo(8);
  }
}
