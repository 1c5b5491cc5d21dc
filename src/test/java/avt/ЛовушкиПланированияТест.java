package avt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Faults that users have met in other planners and calculators. */
class ЛовушкиПланированияТест {
  private static final String ЧАСЫ = "clock: {period: 1s, ticks_per_period: 1}\n";

  private static String исследование(String игра, String цель) {
    return "game:\n"
        + (ЧАСЫ + игра).indent(2)
        + "rank: [min time]\ngoals: {g: "
        + цель
        + "}\nstages: [{goals: [g]}]\n";
  }

  private static Повтор повторить(String игра, Ход... план) {
    return Игры.модель(ЧАСЫ + игра).повторить(List.of(план));
  }

  private static String причина(String исследование) {
    return Игры.сравнить(исследование).сценарии().get(0).причина().orElseThrow().toString();
  }

  @ParameterizedTest
  @CsvSource({"2, 30", "3, 70"})
  void оптоваяЦенаСчитаетсяПоштучно(int единиц, int цена) {
    var итог =
        повторить(
                "start: {gold: 100, owned: 0}\nactions: {buy: {cost: {gold: 10 * 2^owned}, gain: {owned: 1}}}",
                Ход.из("buy", единиц))
            .итог();
    assertThat(Игры.величина(итог, "gold")).isEqualTo(100 - цена);
  }

  @Test
  void нехваткаЕдиницыВиднаИНаОгромныхЧислах() {
    var нарушение =
        повторить(
                "start: {gold: 10^21 - 1}\nactions: {buy: {cost: {gold: 10^21}}}", Ход.из("buy", 1))
            .нарушение()
            .orElseThrow();
    assertThat(нарушение.причины().toString()).contains("short by 1)");
  }

  @Test
  void планировщикОкругляетКакИгра() {
    var итог =
        Игры.победитель(
                исследование(
                    "start: {gold: 872}\nproduction: {gold: {rate: 1}}\nactions: {buy: {cost: {gold: 500 * 1.15^4}}}",
                    "{do: buy}"))
            .итог();
    assertThat(Игры.шаги(итог)).containsExactly("wait 3", "buy 1");
  }

  @Test
  void огромнаяЦенаТочна() {
    var итог =
        Игры.победитель(
                исследование(
                    "start: {gold: 0}\nproduction: {gold: {rate: 1}}\nactions: {buy: {cost: {gold: 1e12 * 1.5^2800}}}",
                    "{do: buy}"))
            .итог();
    assertThat(итог.план().get(0).единиц())
        .isEqualTo(
            new BigDecimal("1.5")
                .pow(2800)
                .movePointRight(12)
                .setScale(0, RoundingMode.CEILING)
                .toBigInteger());
  }

  @Test
  void цельВышеПотолкаНевозможнаСразу() {
    assertThat(
            причина(
                исследование(
                    """
        start: {gold: 0, stores: 0}
        production: {gold: {rate: 1, cap: 150 + 100 * stores}}
        actions: {store: {cost: {gold: 153}, gain: {stores: 1}}}
        """,
                    "{reach: gold >= 200}")))
        .contains("impossible", "gold never passes 150", "store needs 153 gold");
  }

  private static final String БЕЗ_РУДЫ =
      исследование(
          """
      start: {ore: 0, iron: 0, swords: 0}
      actions: {smelt: {cost: {ore: 2}, gain: {iron: 1}}, forge: {cost: {iron: 3}, gain: {swords: 1}}}
      """,
          "{reach: swords >= 1}");

  @Test
  void невозможноеОбъясняетсяЦепочкой() {
    assertThat(причина(БЕЗ_РУДЫ))
        .containsSubsequence("impossible", "swords", "forge", "iron", "smelt", "nothing gives ore");
  }

  @Test
  void далёкаяЦельНеНазываетсяНевозможной() {
    assertThat(
            причина(
                исследование(
                        "start: {gold: 0}\nproduction: {gold: {rate: 1}}", "{reach: gold >= 200}")
                    + "give_up_after: 50"))
        .contains("gave up", "--horizon")
        .doesNotContain("impossible");
  }

  @Test
  void ожиданиеИСтройкаПоказаныОтдельно() {
    var план =
        Игры.победитель(
                исследование(
                    "start: {crew: 1, huts: 0}\nactions: {build: {uses: {crew: 1}, delay: 5, gain: {huts: 1}}}",
                    "{reach: huts >= 2}"))
            .итог()
            .план();
    assertThat(план)
        .extracting(ход -> ход.действие() + " " + ход.время() + "-" + ход.конец())
        .containsExactly("build 0-5", "wait 0-5", "build 5-10", "wait 5-10");
  }

  @Test
  void правленыйПланНазываетШагНехваткуИСрок() {
    var нарушение =
        повторить(
                "start: {gold: 0}\nproduction: {gold: {rate: 2}}\nactions: {buy: {cost: {gold: 9}}}",
                Ход.из("wait", 1),
                Ход.из("buy", 1))
            .нарушение()
            .orElseThrow();
    assertThat(нарушение.номер()).isEqualTo(2);
    assertThat(нарушение.причины().toString()).contains("9 gold", "short by 7");
    assertThat(нарушение.доступноВ()).contains(BigDecimal.valueOf(5));
  }

  @Test
  void проверкаПредупреждаетОЦелиБезИсточникаИОЛишнейГипотезе() {
    assertThat(Игры.модель(БЕЗ_РУДЫ + "hypotheses: {luck: Luck helps}").описать().предупреждения())
        .extracting(замечание -> замечание.строка() + " " + замечание.причина().ключ())
        .containsExactly("6 strategy.unsupplied", "8 strategy.idle_hypothesis");
    assertThat(Модель.загрузить(Path.of("scenarios/quest.yaml")).описать().предупреждения())
        .isEmpty();
  }

  @Test
  void слишкомМногоСценариевОтвергаетсяДоПланирования() {
    var номера = IntStream.range(0, 16).boxed().toList();
    String текст =
        "game:\n"
            + (ЧАСЫ + "start: {gold: 0}\nproduction: {gold: {rate: 1}}").indent(2)
            + "rank: [min time]\ngoals: {g: {reach: gold >= 1}}\n"
            + ("hypotheses: " + номера.stream().map(и -> "h" + и).toList())
            + ("\nstages: "
                + номера.stream()
                    .map(и -> "{when: h%d, goals: [g], until: gold >= %d}".formatted(и, и))
                    .toList());
    assertThatThrownBy(() -> Игры.сравнить(текст))
        .isInstanceOf(ОшибкаВвода.class)
        .hasMessageContaining("524288 stages");
  }

  @Test
  void слишкомДлинныйПланОтвергается() {
    assertThat(
            причина(
                исследование(
                    "start: {gold: 0, x: 0}\nproduction: {gold: {rate: 1, cap: 1}}\nactions: {buy: {cost: {gold: 1}, gain: {x: 1}}}",
                    "{reach: x >= 10^9}")))
        .contains("gave up", "20000 steps");
  }
}
