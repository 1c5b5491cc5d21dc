package avt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ВарьированиеТест {
  /**
   * By time 4, working gives 4 * wage coins, and the prize gives 10 + gift to anyone with a key.
   */
  private static final String ЯРМАРКА =
      """
      game:
        format: 1
        clock: {period: 1h, ticks_per_period: 1}
        define: {wage: 1, share: 1}
        start: {coins: 0, hours: 0, gift: 0, key: 1}
        production: {hours: {rate: 1}}
        actions:
          work: {cost: {hours: 1}, gain: {coins: wage / share}}
          prize: {requires: key >= 1, limit: 1, gain: {coins: 10 + gift}}
      rank: [max coins]
      goals: {work: {repeat: work}, prize: {do: prize}}
      final: {at: 4}
      scenarios:
        worker: [{goals: [work]}]
        winner: [{goals: [prize]}]
      """;

  private static Чувствительность ярмарка(String... оси) {
    return Игры.модель(ЯРМАРКА)
        .варьировать(Настройки.ОБЫЧНЫЕ, Stream.of(оси).map(Ось::из).toList());
  }

  private static List<String> смены(Чувствительность итог) {
    return итог.смены().stream()
        .map(
            смена ->
                смена.до().значения()
                    + " "
                    + смена.после().значения()
                    + " "
                    + смена.после().победитель().orElse("-"))
        .toList();
  }

  private static Чувствительность квест(String ось) {
    return Модель.загрузить(Path.of("scenarios/quest.yaml"))
        .варьировать(Настройки.ОБЫЧНЫЕ.сГоризонтом("8"), List.of(Ось.из(ось)));
  }

  @Test
  void шагиТочны() {
    assertThat(Ось.из("a=0..0.3:0.1").значения()).hasToString("[0, 0.1, 0.2, 0.3]");
    assertThat(Ось.из("a = -10 .. 25 : 10").значения()).hasToString("[-10, 0, 10, 20]");
    assertThat(Ось.из("a=2..4").значения()).hasToString("[2, 3, 4]");
    assertThat(Ось.из("a=20, 1,0.50").значения()).hasToString("[0.5, 1, 20]");
  }

  @Test
  void плохаяОсьОтвергнутаДоРасчёта() {
    Map.ofEntries(
            Map.entry("wage", "sweep.form"),
            Map.entry("wage=1...5", "sweep.form"),
            Map.entry("wage=0,5..2", "sweep.number"),
            Map.entry("wage=1,000", "sweep.commas"),
            Map.entry("wage=0.5..2", "sweep.no_step"),
            Map.entry("wage=2..1", "sweep.backwards"),
            Map.entry("wage=1..2:0", "sweep.step"),
            Map.entry("wage=1,1.0", "sweep.values"),
            Map.entry("wage=0..10000", "sweep.too_many"),
            Map.entry("wage=0..100 gift=1..100", "sweep.too_many"),
            Map.entry("wage=1,2 wage=3,4", "sweep.twice"),
            Map.entry("wage=1,2 gift=1,2 key=1,2", "sweep.axes"),
            Map.entry("wages=1,2", "input.set_unknown"))
        .forEach(
            (оси, ключ) ->
                assertThatThrownBy(() -> ярмарка(оси.split(" ", -1)))
                    .isInstanceOfSatisfying(
                        ОшибкаВвода.class,
                        ошибка ->
                            assertThat(ошибка.замечания().get(0).причина().ключ()).isEqualTo(ключ))
                    .hasMessageStartingWith("--vary"));
    assertThatThrownBy(() -> ярмарка("Gift=0..2:0.5"))
        .hasMessageStartingWith("--vary")
        .hasMessageContaining("0.5");
  }

  @Test
  void сменыНайденыВдольОбеихОсей() {
    var итог = ярмарка("wage=2..4", "gift=0,5");
    assertThat(итог.точки().get(3).оценки()).hasToString("{winner=15, worker=12}");
    assertThat(смены(итог))
        .containsExactly("[2, 0] [3, 0] worker", "[3, 5] [4, 5] worker", "[3, 0] [3, 5] winner");
  }

  @Test
  void ничьяОтмечена() {
    assertThat(ярмарка("gift=1..3", "wage=3").точки())
        .extracting(Чувствительность.Точка::ничья)
        .containsExactly(false, true, false);
  }

  @Test
  void ошибкаОднойТочкиНеГубитОстальные() {
    var итог = ярмарка("share=0,1");
    assertThat(итог.точки().get(0).причина().orElseThrow().toString()).contains("zero");
    assertThat(смены(итог)).containsExactly("[0] [1] winner");
    assertThatThrownBy(() -> ярмарка("share=0", "gift=1,2")).isInstanceOf(ОшибкаВвода.class);
  }

  @Test
  void точкаРавнаОтдельномуСравнению() {
    var итог = квест("fuel=23,24");
    assertThat(итог.точки().get(0).победитель()).contains("quest, early, two_plants");
    assertThat(смены(итог)).containsExactly("[23] [24] quest, early, not two_plants");
    var отдельно =
        Модель.загрузить(Path.of("scenarios/quest.yaml"), Map.of("fuel", "24"))
            .сравнить(Настройки.ОБЫЧНЫЕ.сГоризонтом("8"));
    assertThat(итог.точки().get(1).оценки())
        .isEqualTo(
            отдельно.сценарии().stream()
                .collect(
                    Collectors.toMap(ИтогСценария::имя, сценарий -> сценарий.оценки().get(0))));
  }

  @Test
  void малойКолонииКвестНеОкупается() {
    assertThat(смены(квест("population=0,120,150")))
        .containsExactly("[0] [120] not quest", "[120] [150] quest, early, not two_plants");
  }

  @Test
  void наблюдательСлышитКаждуюТочку() {
    var доли = new ArrayList<Double>();
    Игры.модель(ЯРМАРКА)
        .сНаблюдателем((доля, что) -> доли.add(доля))
        .варьировать(Настройки.ОБЫЧНЫЕ, List.of(Ось.из("gift=1..4")));
    assertThat(доли).containsExactly(0.0, 0.25, 0.5, 0.75, 1.0);
  }
}
