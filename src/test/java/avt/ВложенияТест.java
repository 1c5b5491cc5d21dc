package avt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class ВложенияТест {
  /** One gold a tick. A mine costs 10 and adds 1; a statue costs 10 and would add 50. */
  private static final String ИГРА =
      """
      format: 1
      game:
        clock: {period: 1s, ticks_per_period: 1}
        start: {gold: 0, mines: 0, statues: 0}
        production: {gold: {rate: 1 + mines + 50 * statues}}
        actions:
          mine: {cost: {gold: 10}, gain: {mines: 1}, limit: 2}
          statue: {cost: {gold: 10}, gain: {statues: 1}}
      rank: [min time]
      goals:
        plain: {reach: gold >= TARGET}
        clever: {reach: gold >= TARGET, using: [mine]}
      scenarios:
        plain: [{goals: [plain]}]
        clever: [{goals: [clever]}]
      """;

  @Test
  void покупаетТолькоНазванныеВложения() {
    var победитель = Игры.победитель(ИГРА.replace("TARGET", "90"));
    assertThat(победитель.имя()).isEqualTo("clever");
    // 10 ticks to the first mine, 5 to the second, and 30 at three a tick.
    assertThat(Игры.шаги(победитель.итог()))
        .containsExactly("wait 10", "mine 1", "wait 5", "mine 1", "wait 30");
  }

  @Test
  void неПокупаетТогоЧтоНеОкупится() {
    var сценарий = Игры.сравнить(ИГРА.replace("TARGET", "15")).сценарий("clever");
    assertThat(Игры.шаги(сценарий.итог())).containsExactly("wait 15");
  }

  @Test
  void советНазываетСтрокуВложений() {
    String одна = ИГРА.replace("TARGET", "1000").replaceAll(" *clever: .*\n", "");
    assertThat(Игры.сравнить(одна).советы())
        .singleElement()
        .asString()
        .contains("`plain` takes 1000 periods", "`using: [", "statue]`");
    // Nothing halves 15 ticks, and with the line added nothing is left to advise.
    assertThat(Игры.сравнить(одна.replace("1000", "15")).советы()).isEmpty();
    assertThat(Игры.сравнить(одна.replace("1000}", "1000, using: [statue]}")).советы()).isEmpty();
  }

  @Test
  void горизонтОбрываетМаршрут() {
    var сценарий =
        Игры.модель(ИГРА.replace("TARGET", "90").replace("min time", "max mines"))
            .спланировать(Настройки.ОБЫЧНЫЕ.сГоризонтом("12"), "clever");
    assertThat(Игры.шаги(сценарий.итог())).containsExactly("wait 10", "mine 1", "wait 2");
  }

  @Test
  void неизвестноеВложениеНазваноСПодсказкой() {
    assertThatThrownBy(() -> Игры.модель(ИГРА.replace("TARGET", "9").replace("[mine]", "[mien]")))
        .isInstanceOf(ОшибкаВвода.class)
        .hasMessageContaining("mien");
  }
}
