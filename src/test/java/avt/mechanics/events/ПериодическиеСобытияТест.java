package avt.mechanics.events;

import static org.assertj.core.api.Assertions.assertThat;

import avt.formula.Дробь;
import avt.world.Заходы;
import avt.world.Мир;
import avt.world.Отлучки;
import avt.world.Шаг;
import avt.ИграСТаймерами;
import avt.Игры;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ПериодическиеСобытияТест {
  private static Мир через(Мир мир, long тактов) {
    return мир.после(new Шаг.Подождать(Дробь.из(тактов))).orElseThrow();
  }

  @Test
  void скачокРавенШагамПоОдномуТакту() {
    for (int зерно = 0; зерно < Integer.getInteger("games", 300); зерно++) {
      String текст = ИграСТаймерами.текст(зерно);
      Мир скачками = Мир.нулевой(Игры.игра(текст), зерно, false);
      скачками = зерно % 4 == 0 ? скачками.среднийПрогноз(null) : скачками;
      if (зерно % 3 == 0) {
        скачками =
            скачками.сОтлучками(
                new Отлучки.МеждуЗаходами(
                    new Заходы(Дробь.НОЛЬ, Дробь.из(11, 2), Optional.empty())));
      }
      Мир шагами = скачками;
      var случай = new Random(зерно);
      for (int круг = 0; круг < 4; круг++) {
        int тактов = 1 + случай.nextInt(20);
        скачками = через(скачками, тактов);
        for (int и = 0; и < тактов; и++) {
          шагами = через(шагами, 1);
        }
        assertThat(скачками.суть()).as(текст).isEqualTo(шагами.суть());
        var заказ = new Шаг.Заказать(скачками.игра().действия().get(случай.nextInt(3)), Дробь.ОДИН);
        скачками = скачками.после(заказ).orElse(скачками);
        шагами = шагами.после(заказ).orElse(шагами);
      }
    }
  }

  /** One in every three periods pays 5, and the other never happens. */
  @Test
  void триллионВыплатСчитаетсяРазом() {
    Мир мир =
        Мир.нулевой(
            Игры.игра(
                """
        clock: {period: 1s, ticks_per_period: 1}
        start: {gold: 0}
        events:
          pay: {every: 3, gain: {gold: 5}}
          never: {every: 1, requires: gold < 0, set: {gold: 0}}
        """));
    assertThat(через(мир, 3_000_000_000_001L).величина(0)).isEqualTo(Дробь.из(5_000_000_000_000L));
  }

  private static final String СВАДЬБА =
      """
      clock: {period: 1d, ticks_per_period: 1}
      start: {gold: 0, gifts: 0}
      production: {gold: {rate: 10}}
      events:
        wedding: {%s, requires: gold >= 75, gain: {gifts: time}, set: {gold: 0}}
      """;

  /** The gold is there on day 8. A repeating one is due again on day 11, and has it on day 16. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {"at: 3; 0", "at: 3, wait: true; 8", "every: 3, wait: true; 24"})
  void событиеЖдётСвоегоУсловия(String таймер, int подарков) {
    Мир мир = через(Мир.нулевой(Игры.игра(СВАДЬБА.formatted(таймер))), 20);
    assertThat(мир.величина(1)).isEqualTo(Дробь.из(подарков));
  }
}
