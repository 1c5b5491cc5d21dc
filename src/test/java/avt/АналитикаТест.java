package avt;

import static org.assertj.core.api.Assertions.assertThat;

import avt.app.chronicle.ВременнойРяд;
import avt.app.compare.СменыЛидера;
import avt.formula.Дробь;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class АналитикаТест {
  private static Модель модель(String игра, String исследование) {
    return Игры.модель(
        "game:\n" + ("clock: {period: 1h, ticks_per_period: 1}\n" + игра).indent(2) + исследование);
  }

  private static Аналитика.Динамика покупка(String игра, Настройки настройки) {
    return модель(игра, "rank: [min time]\ngoals: {g: {do: buy}}\nstages: [{goals: [g]}]\n")
        .исследовать(настройки)
        .сценарии()
        .get(0);
  }

  private static String число(BigDecimal число) {
    return число.stripTrailingZeros().toPlainString();
  }

  private static String линия(List<Аналитика.Точка> точки) {
    return точки.stream()
        .map(точка -> число(точка.время()) + ":" + число(точка.значение()))
        .collect(Collectors.joining(" "));
  }

  private static List<String> ожидания(Аналитика.Динамика динамика) {
    return динамика.ожидания().stream()
        .map(
            простой ->
                число(простой.от())
                    + "-"
                    + число(простой.до())
                    + " "
                    + простой.причина()
                    + простой.предмет().map(имя -> " " + имя).orElse(""))
        .toList();
  }

  private static Аналитика.Динамика динамика(String имя, String линия) {
    var точки =
        Stream.of(линия.split(" "))
            .map(пара -> пара.split(":"))
            .map(пара -> new Аналитика.Точка(new BigDecimal(пара[0]), new BigDecimal(пара[1])))
            .toList();
    return new Аналитика.Динамика(имя, точки, Map.of(), Map.of(), List.of(), List.of());
  }

  @Test
  void внутриОжиданияВидныИзломыИПотери() {
    var динамика =
        покупка(
            """
        start: {gold: 0, wood: 0, food: 6, stone: 9}
        production: {gold: {rate: 1}, wood: {rate: 2.5, cap: 10}, food: {rate: -2}, stone: {rate: 0.5, cap: 3}}
        actions: {buy: {cost: {gold: 21}}}
        """,
            Настройки.ОБЫЧНЫЕ);
    assertThat(линия(динамика.запасы().get("wood"))).isEqualTo("0:0 3:7 4:10 21:10");
    assertThat(линия(динамика.запасы().get("food"))).isEqualTo("0:6 3:0 21:0");
    assertThat(линия(динамика.запасы().get("gold"))).endsWith("21:21 21:0");
    // 52.5 wood was made and 10 kept; all 10.5 stone met a stock above its cap. Halves are carried.
    assertThat(динамика.потери())
        .isEqualTo(Map.of("wood", BigInteger.valueOf(42), "stone", BigInteger.TEN));
    assertThat(ожидания(динамика)).containsExactly("0-21 ЗАПАС gold");
    assertThat(динамика.критерий()).isEmpty();
  }

  @Test
  void потериТочныНаОгромномОжидании() {
    var динамика =
        покупка(
            """
        start: {gold: 0, wood: 0}
        production: {gold: {rate: 1}, wood: {rate: 3, cap: 10}}
        actions: {buy: {cost: {gold: 10^30}}}
        """,
            Настройки.ОБЫЧНЫЕ);
    assertThat(динамика.потери().get("wood"))
        .isEqualTo(new BigInteger("2999999999999999999999999999990"));
  }

  @Test
  void ожиданиеНазываетДоставку() {
    var динамика =
        покупка(
            """
        start: {gold: 0, ore: 0}
        production: {gold: {rate: 1}}
        actions: {dig: {cost: {gold: 2}, gain: {ore: 1}, delay: 5}, buy: {cost: {ore: 1}}}
        """,
            Настройки.ОБЫЧНЫЕ);
    assertThat(ожидания(динамика)).containsExactly("0-2 ЗАПАС gold", "2-7 ДОСТАВКА dig");
    assertThat(линия(динамика.запасы().get("ore"))).isEqualTo("0:0 6:0 7:1 7:0");
  }

  @Test
  void ожиданиеНазываетУсловие() {
    assertThat(
            ожидания(
                покупка(
                    "start: {gold: 0}\nactions: {buy: {requires: time >= 7}}\n",
                    Настройки.ОБЫЧНЫЕ)))
        .containsExactly("0-7 УСЛОВИЕ buy");
  }

  @Test
  void заходВиноватЛишьКогдаНиОдинНеПропущен() {
    String игра =
        "start: {gold: 0}\nproduction: {gold: {rate: 1}}\nactions: {buy: {cost: {gold: 5}}}\n";
    assertThat(ожидания(покупка(игра, Настройки.ОБЫЧНЫЕ.сЗаходами("8h"))))
        .containsExactly("0-8 ЗАХОД");
    assertThat(ожидания(покупка(игра, Настройки.ОБЫЧНЫЕ.сЗаходами("3h"))))
        .containsExactly("0-6 ЗАПАС gold");
  }

  @Test
  void мельницаОкупаетсяНаПятомПериоде() {
    var аналитика =
        модель(
                """
        start: {gold: 10, mills: 0}
        production: {gold: {rate: 1 + 2 * mills}}
        actions: {mill: {cost: {gold: 10}, gain: {mills: 1}}}
        """,
                """
        rank: [max gold]
        goals: {invest: {do: mill}, save: {reach: gold >= 11}}
        scenarios: {saver: [{goals: [save]}], miller: [{goals: [invest]}]}
        """)
            .исследовать(Настройки.ОБЫЧНЫЕ.сГоризонтом("20"));
    // 3t meets 10 + t.
    assertThat(аналитика.пересечения())
        .singleElement()
        .satisfies(
            встреча -> {
              assertThat(
                      List.of(
                          число(встреча.время()),
                          число(встреча.значение()),
                          встреча.впереди(),
                          встреча.позади()))
                  .containsExactly("5", "15", "miller", "saver");
              assertThat(встреча.заПервенство()).isTrue();
            });
    assertThat(линия(аналитика.сценарии().get(0).критерий()))
        .startsWith("0:10 0:0")
        .endsWith("20:60");
  }

  @Test
  void мимолётныйОбгонНеСчитаетсяАПоследнийСчитается() {
    var линии =
        List.of(динамика("a", "0:0 30:0 30:9 32:9 32:0 100:0 100:9"), динамика("b", "0:5 100:5"));
    assertThat(СменыЛидера.найти(линии, true))
        .extracting(встреча -> число(встреча.время()) + встреча.впереди())
        .containsExactly("100a");
    assertThat(СменыЛидера.найти(линии, false))
        .extracting(встреча -> число(встреча.время()) + встреча.впереди())
        .containsExactly("100b");
  }

  @Test
  void прореживаниеХранитПикиИКонцы() {
    var ряд = new ВременнойРяд(Дробь.НОЛЬ, Дробь.из(50_000));
    for (int и = 0; и <= 50_000; и++) {
      ряд.добавить(Дробь.из(и), Дробь.из(и == 12_345 ? 99 : и == 33_333 ? -99 : и % 7));
    }
    assertThat(ряд.точки()).hasSizeLessThanOrEqualTo(ВременнойРяд.ПРЕДЕЛ_ТОЧЕК);
    assertThat(линия(ряд.точки()))
        .startsWith("0:0 ")
        .contains(" 12345:99 ", " 33333:-99 ")
        .endsWith(" 50000:6");
  }

  @Test
  void графКвестаУчитываетКаждыйПланИВедётКПобедителю() {
    var аналитика =
        Модель.загрузить(Path.of("scenarios/quest.yaml"))
            .исследовать(Настройки.ОБЫЧНЫЕ.сГоризонтом("8"));
    for (int место = 0; место < 5; место++) {
      List<ИтогЭтапа> этапы = аналитика.сравнение().сценарии().get(место).этапы();
      for (int и = 0; и < этапы.size(); и++) {
        ИтогЭтапа этап = этапы.get(и);
        Аналитика.Граф граф = аналитика.сценарии().get(место).этапы().get(и).граф();
        assertThat(
                граф.узлы().stream()
                    .map(Аналитика.Узел::планов)
                    .reduce(граф.скрытоПланов(), BigInteger::add))
            .isEqualTo(этап.числоОтсечённых().add(BigInteger.valueOf(этап.планы().size())));
        var путь = граф.рёбра().stream().filter(Аналитика.Ребро::победное).toList();
        assertThat(путь.stream().mapToInt(Аналитика.Ребро::шагов).sum())
            .isEqualTo(этап.планы().get(0).итог().план().size());
        assertThat(граф.узлы().get(путь.get(путь.size() - 1).куда()).роль())
            .isEqualTo(Аналитика.Роль.ПОБЕДИТЕЛЬ);
        assertThat(граф.узлы())
            .allMatch(
                узел -> узел.причина().isPresent() == (узел.роль() == Аналитика.Роль.ОТСЕЧЕНО));
      }
    }
  }
}
