package avt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import avt.app.optimize.Выравнивание;
import avt.formula.Дробь;
import avt.rules.Действительность;
import avt.world.Шаг;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ДоработкаТест {
  private static final String ИГРА =
      """
      format: 1
      clock: {period: 1h, ticks_per_period: 1}
      start: {gold: 10, mines: 1}
      production: {gold: {rate: 5 * mines}}
      actions:
        a: {cost: {gold: 10}, gain: {mines: 1}}
        b: {cost: {gold: 20}, gain: {mines: 1}}
        c: {cost: {gold: 30}, gain: {mines: 1}}
      """;
  private static final Поручение ЗОЛОТО = Поручение.максимум("gold", "4");

  /** Mines at periods 0 and 1 leave nothing, and then bring 15 in each of three periods. */
  @Test
  void безВремениНаПоискОтветНеХуже() {
    Поручение поручение =
        ЗОЛОТО.сПланом(List.of(Ход.из("a", 1), Ход.из("a", 1))).сЛимитомВремени(Duration.ZERO);
    for (Поручение вид : List.of(поручение, поручение.сПарето())) {
      Оптимум оптимум = Игры.модель(ИГРА).оптимизировать(вид);
      assertThat(оптимум.значение().orElseThrow()).isEqualByComparingTo("45");
      assertThat(оптимум.доработка().orElseThrow().выигрыш().orElseThrow()).isZero();
    }
  }

  @Test
  void безПланаНетДоработки() {
    assertThat(Игры.модель(ИГРА).оптимизировать(ЗОЛОТО).доработка()).isEmpty();
  }

  @Test
  void плохойПланОтвергнут() {
    Модель модель = Игры.модель(ИГРА);
    assertThatThrownBy(() -> модель.оптимизировать(ЗОЛОТО.сПланом(List.of(Ход.из("d", 1)))))
        .isInstanceOf(ОшибкаВвода.class);
    assertThatThrownBy(() -> модель.оптимизировать(ЗОЛОТО.сПланом(Path.of("missing.txt"))))
        .isInstanceOf(ОшибкаВвода.class)
        .hasMessageContaining("missing.txt");
  }

  @Test
  void играСоСлучайностьюОтказывает() {
    Модель модель = Модель.загрузить(Path.of("scenarios/bombing.yaml"));
    Поручение поручение = Поручение.максимум("population", "8").сПланом(List.of());
    assertThatThrownBy(() -> модель.оптимизировать(поручение))
        .isInstanceOf(ОшибкаВвода.class)
        .hasMessageContaining("chance");
  }

  /** An order is a letter and its units. */
  @ParameterizedTest
  @CsvSource({
    "a1 a1 b1,          a2 b1,             '',  '',  '', ''",
    "a3 b1,             a1 c2,             c2,  a2 b1, '', ''",
    "a1 a1 b1 c1,       c1 a2 b1,          '',  '',  c1, ''",
    "c1 a2 b1,          a2 b1 c1,          '',  '',  '', c1",
    "a9000000000 b1,    a5 b1 a9000000000, a5,  '',  b1, ''",
    "a2 b1 c1 a2 b1,    c1 a4 b2,          '',  '',  c1, b1"
  })
  void разницаЗаказов(
      String было, String стало, String добавлены, String убраны, String раньше, String позже) {
    Действительность игра = Игры.игра(ИГРА);
    var разница = Выравнивание.сравнить(шаги(игра, было), шаги(игра, стало));
    assertThat(List.of(разница.добавлены(), разница.убраны(), разница.раньше(), разница.позже()))
        .map(ДоработкаТест::запись)
        .containsExactly(добавлены, убраны, раньше, позже);
  }

  private static List<Шаг> шаги(Действительность игра, String заказы) {
    return Arrays.stream(заказы.split(" "))
        .<Шаг>map(
            заказ ->
                new Шаг.Заказать(
                    игра.действие(заказ.substring(0, 1)).orElseThrow(),
                    Дробь.из(new BigInteger(заказ.substring(1)))))
        .toList();
  }

  private static String запись(Map<String, BigInteger> заказы) {
    return заказы.entrySet().stream()
        .map(заказ -> заказ.getKey() + заказ.getValue())
        .collect(Collectors.joining(" "));
  }
}
