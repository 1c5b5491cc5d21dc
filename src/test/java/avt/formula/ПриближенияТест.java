package avt.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import avt.message.Отказ;
import avt.world.Мир;
import avt.world.Шаг;
import avt.Игры;
import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ПриближенияТест {
  private static Дробь чему(String текст) {
    return Образцы.формула(текст).значение(переменная -> Дробь.из(4));
  }

  /** From Python's decimal module at 450 digits, rounded to 12. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          ln(2); 0.69314718056
          ln(10); 2.30258509299
          ln(0.11); -2.20727491319
          ln(1); 0
          ln(0.999999); -0.0000010000005
          ln(1e5000); 11512.925465
          ln(3e-5000); -11511.8268527
          ln(1.9999); 0.69309717931
          log10(2); 0.301029995664
          log10(1000); 3
          log10(1e-7); -7
          log10(9e4); 4.95424250944
          log10(7e20000); 20000.845098
          exp(0); 1
          exp(1); 2.71828182846
          exp(-1); 0.367879441171
          exp(1e-20); 1
          exp(100); 2.68811714182e43
          exp(-700); 9.85967654376e-305
          exp(50000); 5.29779516443e21714
          sqrt(0); 0
          sqrt(2); 1.41421356237
          sqrt(4); 2
          sqrt(0.25); 0.5
          sqrt(1e41); 3.16227766017e20
          sqrt(1e-6001); 3.16227766017e-3001
          sqrt(152399025); 12345
          pow(10, -0.5); 0.316227766017
          pow(1e10, 0.1); 1e1
          pow(8, 1/3); 2
          pow(1.000001, 1e6); 2.71828046932
          pow(1e300, 1/6); 1e50
          pow(0.5, 10000.5); 3.5442827608e-3011
          pow(10, 1/9); 1.29154966501
          ln(1 + 1e-400); 1e-400
          pow(1 + 1e-400, 1e400); 2.71828182846
          """)
  void двенадцатьЦифрВерны(String текст, String ждём) {
    assertThat(чему(текст)).isEqualTo(Дробь.из(new BigDecimal(ждём)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          pow(3, 40); 12157665459056928801
          pow(-2, 3); -8
          pow(2 / 3, -2); 9 / 4
          pow(0, 0) + pow(0, 0.5) + pow(1, 1e40); 2
          exp(-1e40) + pow(0.5, 1e40); 0
          clamp(a, 1, 3) + 10 * clamp(a, 5, 9) + 100 * clamp(1 / 4, 0, 1); 78
          clamp(2, 3, 1); 1
          """)
  void точныеСлучаи(String текст, String ждём) {
    assertThat(чему(текст)).isEqualTo(чему(ждём));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ln(a - 4)", "log10(-a)", "sqrt(-a)", "pow(-a, 0.5)", "pow(a - 4, -0.5)", "exp(a * 1e5)",
        "exp(a * 1e900)", "pow(a, 1e40)", "pow(-a, 1e40)", "ln(a, 2)", "pow(a)", "clamp(a, 1)"
      })
  void безЗначенияОтказ(String текст) {
    assertThatThrownBy(() -> чему(текст)).isInstanceOf(Отказ.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ln(a)", "log10(a + 1)", "exp(-a)", "sqrt(a) ^ 2", "pow(a, b / 3)"})
  void печатаетсяКакНаписана(String текст) {
    assertThat(Печать.текст(Образцы.формула(текст).выражение()).replace(" ", ""))
        .isEqualTo(текст.replace(" ", ""));
  }

  private static Дробь число(Random случай) {
    return Дробь.из(случай.nextInt(12) - 3, 1 + случай.nextInt(3))
        .умножить(Дробь.из(10).степень(случай.nextInt(4) > 0 ? 0 : случай.nextInt(20) - 15));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ln(a)", "log10(a)", "exp(a)", "sqrt(a)", "pow(a, b)", "clamp(a, b, 2)"})
  void отрезокСодержитКаждоеЗначение(String текст) {
    Формула формула = Образцы.формула(текст);
    var случай = new Random(8);
    int проверено = 0;
    for (int и = 0; и < 400; и++) {
      var точка = List.of(число(случай), число(случай));
      var границы =
          точка.stream()
              .map(своё -> Отрезок.между(своё, число(случай)).вместеС(Отрезок.точка(число(случай))))
              .map(свой -> случай.nextInt(6) == 0 ? new Отрезок(свой.от(), null) : свой)
              .toList();
      Отрезок оценка = формула.оценка(переменная -> границы.get(переменная.номер()));
      try {
        Дробь значение = формула.значение(переменная -> точка.get(переменная.номер()));
        assertThat(оценка.вместеС(Отрезок.точка(значение)))
            .as("%s in %s", точка, границы)
            .isEqualTo(оценка);
        проверено++;
      } catch (Отказ нетЗначения) {
        // Only values have to lie in the range.
      }
    }
    assertThat(проверено).isGreaterThan(200);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          start: {x: 0, exp: 5, ln: 2}; exp * ln + exp(0); 11
          start: {x: 0}, define: {pow: 3}; pow + 1; 4
          start: {x: 0}, define: {'exp(v)': v + 1, 'clamp(v)': 2 * v}; clamp(exp(2)); 6
          start: {x: 0}, define: {sqrt: [7, 8], 'f(pow)': pow + 1}; f(sqrt(1)); 9
          """)
  void своиИменаИгрыВажнее(String правила, String ставка, long ждём) {
    Мир мир =
        Мир.нулевой(
            Игры.игра(
                "{clock: {period: 1s, ticks_per_period: 1}, %s, production: {x: {rate: '%s'}}}"
                    .formatted(правила, ставка)));
    assertThat(мир.после(new Шаг.Подождать(Дробь.ОДИН)).orElseThrow().величина(0))
        .isEqualTo(Дробь.из(ждём));
  }
}
