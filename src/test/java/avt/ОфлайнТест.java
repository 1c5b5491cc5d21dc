package avt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import avt.rules.Отпечаток;
import org.junit.jupiter.api.Test;

/** Time with the game closed, and dead ends, in small games that are worked by hand. */
class ОфлайнТест {
  private static final String ЧАСЫ = "format: 1\nclock: {period: 1h, ticks_per_period: 1}\n";
  private static final String ФЕРМА =
      ЧАСЫ
          + """
      start: {grain: 0, hay: 0, water: 100, farms: 1, skill: 5, raids: 0, gifts: 0}
      production:
        grain: {rate: 10 * farms}
        hay: {rate: 10, cap: 12}
        water: {rate: -4}
      actions:
        farm: {delay: 4, gain: {farms: 1}}
        barn: {delay: 15, gain: {farms: 100}}
      under_way: [{action: farm, left: 4}, {action: barn, left: 15}]
      events:
        raid: {every: 3, gain: {raids: 1}}
        gift: {at: 12, gain: {gifts: 1}}
      offline: {cap: 10h, efficiency: skill / 10}
      """;

  @Test
  void поставкиИдутПоЧасамАДоходДоПредела() {
    Симуляция отлучка = Игры.модель(ФЕРМА).симулироватьОфлайн("20h");
    // Grain: 4 hours of one farm and 6 of two, at one half. The barn comes after the cap.
    assertThat(отлучка.итог().состояние().toString())
        .isEqualTo("{grain=80, hay=12, water=80, farms=102, skill=5, raids=0, gifts=1}");
    assertThat(отлучка.итог().время()).isEqualByComparingTo("20");
    assertThat(отлучка.хроника().баланс())
        .allSatisfy(
            (имя, баланс) ->
                assertThat(баланс.остаток()).isEqualTo(отлучка.итог().состояние().get(имя)));
  }

  @Test
  void таймерПродолжаетСТогоЖеМестаПослеСохранения() {
    Модель модель = Игры.модель(ФЕРМА);
    Модель после =
        модель.сСохранением(Игры.файл(модель.симулироватьОфлайн("20.5").сохранение().текст()));
    assertThat(Игры.величина(после.симулировать("2").итог(), "raids")).isZero();
    assertThat(Игры.величина(после.симулировать("3").итог(), "raids")).isOne();
  }

  @Test
  void полнаяОтдачаБезПределаРавнаОбычномуВремени() {
    Модель модель =
        Игры.модель(
            ЧАСЫ + "start: {x: 7}\nproduction: {x: {rate: x / 3}}\noffline: {efficiency: 1}");
    assertThat(модель.симулироватьОфлайн("30").хроника().хеш())
        .isEqualTo(модель.симулировать("30").хроника().хеш());
  }

  @Test
  void правилаОфлайнаВходятВОтпечаток() {
    assertThat(Отпечаток.игры(Игры.игра(ФЕРМА)))
        .containsEntry("offline.cap", "10")
        .containsKey("offline.efficiency");
  }

  @Test
  void негодныеПравилаОтвергаются() {
    assertThatThrownBy(() -> Игры.модель(ЧАСЫ + "start: {x: 0}").симулироватьОфлайн("1"))
        .isInstanceOf(ОшибкаВвода.class)
        .hasMessageContaining("while it is closed");
    assertThatThrownBy(() -> Игры.модель(ФЕРМА.replace("skill / 10", "50")))
        .hasMessageContaining("from 0 to 1");
    assertThatThrownBy(
            () -> Игры.модель(ФЕРМА.replace("skill / 10", "skill")).симулироватьОфлайн("1"))
        .hasMessageContaining("from 0 to 1");
  }

  @Test
  void подарокИлиПоставкаВыводятИзТупика() {
    String игра =
        ЧАСЫ
            + """
        start: {gold: 0, mines: 1}
        production: {gold: {rate: mines}}
        actions:
          reset: {requires: gold >= 5, set: {gold: 0, mines: 0}}
          mine: {cost: {gold: 5}, gain: {mines: 1}}
        """;
    assertThat(Игры.модель(игра).описать().предупреждения()).hasSize(1);
    assertThat(
            Игры.модель(игра.replace("{mines: 1}}", "{mines: 1}, delay: 9}"))
                .описать()
                .предупреждения())
        .isEmpty();
    String подарок = "events: {gift: {mean_time: 1000, gain: {gold: 1}}}";
    assertThat(Игры.модель(игра + подарок).описать().предупреждения()).isEmpty();
    String пусто = игра.replace("gold: 0, mines: 1", "gold: 0, mines: 0");
    assertThat(Игры.модель(пусто).симулировать("1").тупик()).isPresent();
    assertThat(Игры.модель(пусто + подарок).симулировать("1").тупик()).isEmpty();
  }
}
