package avt.formula;

import static avt.formula.Образцы.запись;
import static avt.formula.Образцы.определить;
import static avt.formula.Образцы.формула;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import avt.message.Отказ;
import avt.message.Ошибка;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ФормулаТест {
  /** a = 7, b = 2, сталь = 0, count(build) = 4, everything pending = 5, time = 3/2. */
  private static final Окружение МИР =
      переменная ->
          switch (переменная.вид()) {
            case ВЕЛИЧИНА -> Дробь.из(List.of(7, 2, 0).get(переменная.номер()));
            case СЧЁТ -> Дробь.из(4);
            case ОЖИДАЕТСЯ -> Дробь.из(5);
            case ВРЕМЯ, ПОКАЗАТЕЛЬ -> Дробь.из(3, 2);
          };

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      0.2; 1/5
      1e+21 - 1; 999999999999999999999
      .5 + 1. + 25E-2 + 1_000 + 010; 4047/4
      1 + 2 * 3; 7
      a - b + 1 - 3; 3
      a / b * 4 / 7; 2
      -2^2; -4
      2^-2; 1/4
      2^3^2; 512
      2**3 * -b; -16
      500 * 1.15^4; 279841/320
      not a == 1; 1
      not a or b; 1
      1 or 0 and 0; 1
      a and b; 1
      (a > b) + (a >= 7) + (a < b) + (a <= 6) + (a != b); 3
      floor(-a / b) * 10 + ceil(-a / b); -43
      min(a, b, 3) + max(a, b, 3); 9
      mod(-a, 3); 2
      mod(a / b, -1); -1/2
      root(10^40 - 1, 2); 99999999999999999999
      root(27, 3); 3
      if(сталь, 1 / сталь, 9); 9
      сталь and 1 / сталь; 0
      a or 1 / сталь; 1
      time + count(build) + pending(сталь); 21/2
      price(400, b); 529
      twice(b); 4
      tier(0) + tier(b - 1); 12
      """)
  void считаетТочно(String текст, String значение) {
    assertThat(формула(текст).значение(МИР)).hasToString(значение);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      1 < a < 3; chained; 7
      a + стал; unknown_name; 5
      flor(a); unknown_function; 1
      count(buld); unknown_action; 7
      pending(growth); unknown_quantity; 9
      count(1); needs_name.count; 1
      pending(a + b); needs_name.pending; 11
      2 * build; action_as_value; 5
      a(2); not_a_function; 1
      price(1); arguments; 1
      tier; arguments; 1
      min(1); too_few_arguments; 1
      2 * (a + 1; unclosed; 5
      a + 1); unopened; 6
      a +; ends_early; 4
      a * / b; expected_value; 5
      2 a; expected_operator; 3
      a + not b; bare_not; 5
      1,5; decimal_comma; 2
      a, b; stray_comma; 2
      550M; suffix; 4
      2nd_mine; suffix; 2
      a = 1; single_equals; 3
      a && b; logic_sign; 3
      5%; percent; 2
      a ? 1; bad_character; 3
      1e99999999999; too_large; 1
      1e-40000; too_large; 1
      """)
  void указываетНаОшибку(String текст, String ключ, int столбец) {
    Ошибка ошибка = assertThrows(Отказ.class, () -> формула(текст)).ошибки().get(0);
    assertThat(ошибка.причина().ключ()).isEqualTo("formula." + ключ);
    assertThat(ошибка.место().столбец()).isEqualTo(столбец);
    assertThat(ошибка.причина() + " " + ошибка.совет().orElseThrow())
        .doesNotContainPattern("\\{\\d}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      a / сталь; division by zero
      mod(a, 0); division by zero
      сталь^-1; division by zero
      2^time; exponent 1.5 is not whole
      tier(time); index 1.5 of table `tier` is not whole
      tier(3); index 3 is outside table `tier`
      root(-a, 2); root(-7, 2) has no value
      9^9^9^9; more than 30000 digits
      """)
  void ошибкаСчётаНазываетФормулуИВремя(String текст, String причина) {
    Формула формула = формула(текст);
    assertThatThrownBy(() -> формула.значение(МИР))
        .hasMessageContaining(причина)
        .hasMessageEndingWith("in `" + текст + "` at period 1.5");
  }

  @Test
  void знаетЧтоЧитаетЧерезОпределения() {
    assertThat(формула("tier(count(build)) + twice(1)").читает())
        .extracting(Переменная::имя)
        .containsExactly("b", "build");
    assertThat(формула("price(1, 2)").постоянна()).isTrue();
  }

  @Test
  void длиннаяСуммаОстаётсяПлоской() {
    Формула сумма = формула("0" + " + a - b".repeat(20_000));
    assertThat(сумма.глубина()).isEqualTo(3);
    assertThat(сумма.значение(МИР)).isEqualTo(Дробь.из(100_000));
  }

  @ParameterizedTest
  @ValueSource(strings = {"(", "-", "not ", "2^", "floor("})
  void отказываетВГлубокойВложенности(String начало) {
    assertThatThrownBy(() -> формула(начало.repeat(50_000) + "1"))
        .hasMessageContaining("levels deep");
  }

  @Test
  void отказываетВДлиннойЦепочкеИВУдвоении() {
    var область = Образцы.область();
    определить(область, "c0", "a");
    определить(область, "d0", "a");
    for (int и = 1; и <= 5000; и++) {
      определить(область, "c" + и, "c" + (и - 1));
      определить(область, "d" + и, "d" + (и - 1) + " + d" + (и - 1));
    }
    assertThat(область.разобрать(запись("c50 + d10")).значение(МИР))
        .isEqualTo(Дробь.из(7 + 7 * 1024));
    assertThatThrownBy(() -> область.разобрать(запись("c5000")))
        .hasMessageContaining("levels deep");
    assertThatThrownBy(() -> область.разобрать(запись("d40"))).hasMessageContaining("parts once");
  }

  @Test
  void отказываетВМножествеОгромныхЧисел() {
    assertThatThrownBy(() -> формула("1e29999 + ".repeat(100_000) + "1"))
        .hasMessageContaining("too many digits");
  }

  @Test
  void называетЦикл() {
    var область = Образцы.область();
    определить(область, "x", "y + 1");
    определить(область, "y", "2 * x");
    assertThatThrownBy(() -> область.разобрать(запись("x"))).hasMessageContaining("x -> y -> x");
  }
}
