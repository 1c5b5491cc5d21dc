package avt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import avt.input.Загрузчик;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ЗаходыТест {
  /** A well fills a 10-unit tank at 4 an hour; each unit sells for a coin. */
  private static final String КОЛОДЕЦ =
      """
      format: 1
      game:
        format: 1
        clock: {period: 1h, ticks_per_period: 4, starts_at: 2026-03-01T20:00}
        start: {water: 0, coins: 0}
        production: {water: {rate: 4, cap: 10}}
        actions: {sell: {cost: {water: 1}, gain: {coins: 1}}}
      rank: [max coins, min actions]
      goals: {sell: {repeat: sell}}
      default: [sell]
      scenarios: {selling: [{goals: [sell]}]}
      """;

  private static Сравнение колодец(Настройки настройки) {
    return Игры.модель(КОЛОДЕЦ).сравнить(настройки.сГоризонтом("12"));
  }

  private static List<Double> моменты(Сравнение сравнение) {
    return сравнение.победитель().orElseThrow().итог().план().stream()
        .filter(ход -> !ход.ожидание())
        .map(ход -> ход.время().doubleValue())
        .distinct()
        .toList();
  }

  @Test
  void бакПереполняетсяМеждуЗаходами() {
    var сравнение = колодец(Настройки.ОБЫЧНЫЕ.сЗаходами("3h"));
    assertThat(моменты(сравнение)).containsExactly(3.0, 6.0, 9.0, 12.0);
    assertThat(сравнение.победитель().orElseThrow().оценки().get(0)).isEqualByComparingTo("40");
    assertThat(сравнение.паузы().orElseThrow().безПауз().orElseThrow().оценка())
        .isEqualByComparingTo("48");
    assertThat(сравнение.паузы().orElseThrow().цена().orElseThrow()).isEqualByComparingTo("8");
  }

  @Test
  void заходПриходитсяНаПоследнийТактДоСвоегоМомента() {
    assertThat(моменты(колодец(Настройки.ОБЫЧНЫЕ.сЗаходами("200m"))))
        .containsExactly(3.25, 6.5, 10.0);
  }

  @Test
  void сонОтменяетЗаходыСОтбояДоПодъёма() {
    var настройки = Настройки.ОБЫЧНЫЕ.сЗаходами("1h").соСном("23:00-07:00");
    assertThat(моменты(колодец(настройки))).containsExactly(1.0, 2.0, 11.0, 12.0);
    assertThat(
            моменты(
                Игры.модель(КОЛОДЕЦ).сНачаломЧасов("05:00").сравнить(настройки.сГоризонтом("4"))))
        .containsExactly(2.0, 3.0, 4.0);
  }

  @ParameterizedTest
  @CsvSource({
    "0,23-7,schedule.zero",
    "1h,night,schedule.bad_sleep",
    "1h,7:00-7:00,schedule.bad_sleep",
    "1h,25:00-7:00,schedule.bad_sleep"
  })
  void негодноеРасписаниеОтклоняется(String заходы, String сон, String ключ) {
    assertThatThrownBy(() -> колодец(Настройки.ОБЫЧНЫЕ.сЗаходами(заходы).соСном(сон)))
        .isInstanceOfSatisfying(
            ОшибкаВвода.class,
            ошибка -> assertThat(ошибка.замечания().get(0).причина().ключ()).isEqualTo(ключ));
  }

  /** The lower figures are a plain policy's, and the upper ones an integer model's optima. */
  @ParameterizedTest
  @CsvSource({"3,1142,1144,false", "6,1106,1130,false", "8,1066,1112,false", "12,900,940,true"})
  void квестСЗаходами(int часов, int неМеньше, int неБольше, boolean дваЗавода) {
    var файл = Path.of("scenarios/quest.yaml");
    var лучший =
        Модель.загрузить(файл)
            .сравнить(Настройки.ОБЫЧНЫЕ.сГоризонтом("8").сЗаходами(часов + "h"))
            .победитель()
            .orElseThrow();
    Игры.проиграть(Загрузчик.загрузить(файл, Map.of()).игра(), лучший.итог());
    assertThat(Игры.величина(лучший.итог(), "population"))
        .isBetween((long) неМеньше, (long) неБольше);
    assertThat(лучший.итог().план()).hasSizeLessThanOrEqualTo(85);
    assertThat(лучший.выбор().get("two_plants")).isEqualTo(дваЗавода);
    for (Ход ход : лучший.итог().план()) {
      double заходов = ход.время().doubleValue() * 6 / часов;
      assertThat(Math.ceil(заходов - 1e-9) - заходов).as("%s", ход).isLessThan(6.0 / часов / 550);
    }
  }
}
