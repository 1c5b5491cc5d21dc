package avt.formula;

import static org.assertj.core.api.Assertions.assertThat;

import avt.message.Отказ;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ПечатьТест {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      ((a)+(b*2)); a + b * 2
      (a+b)*(a-(b-1)); (a + b) * (a - (b - 1))
      a+(b-0.50); a + b - 0.5
      a/(b*2); a / (b * 2)
      (-a)^(b^(-2)); (-a) ^ b ^ -2
      -((a^b)^2); -(a ^ b) ^ 2
      (a<b)==(not a); (a < b) == (not a)
      (not (a>b)) and (a or b); not a > b and (a or b)
      min((a),count(build),tier(0)); min(a, count(build), tier(0))
      """)
  void ставитТолькоНужныеСкобки(String текст, String печать) {
    assertThat(Печать.текст(Образцы.формула(текст).выражение())).isEqualTo(печать);
  }

  @Provide
  Arbitrary<String> формулы() {
    return формулы(4);
  }

  private static Arbitrary<String> формулы(int глубина) {
    var лист =
        Arbitraries.of(
            "0",
            "1",
            "2",
            "0.25",
            "1e-2",
            "a",
            "b",
            "time",
            "count(build)",
            "pending(a)",
            "growth");
    if (глубина == 0) {
      return лист;
    }
    var часть = формулы(глубина - 1);
    var вид =
        Arbitraries.of(
            "X + Y",
            "X - Y",
            "X * Y",
            "X / Y",
            "X ^ 2",
            "2 ^ X",
            "-X",
            "not X",
            "X and Y",
            "X or Y",
            "X < Y",
            "X == Y",
            "X >= Y",
            "min(X, Y)",
            "if(X, Y, 3)",
            "mod(X, Y)",
            "floor(X)",
            "twice(X)");
    return Arbitraries.frequencyOf(
        Tuple.of(1, лист),
        Tuple.of(
            4,
            Combinators.combine(вид, часть, часть)
                .as(
                    (образец, левая, правая) ->
                        образец.replace("X", "(" + левая + ")").replace("Y", "(" + правая + ")"))));
  }

  @Property(seed = "5", tries = 500, edgeCases = EdgeCasesMode.NONE)
  void печатьИРазборХранятЗначение(@ForAll("формулы") String текст) {
    Формула формула = Образцы.формула(текст);
    assertThat(значение(Образцы.формула(Печать.текст(формула.выражение()))))
        .isEqualTo(значение(формула));
  }

  private static Optional<Дробь> значение(Формула формула) {
    try {
      return Optional.of(формула.значение(переменная -> Дробь.из(3 + 2L * переменная.номер())));
    } catch (Отказ нетЗначения) {
      return Optional.empty();
    }
  }
}
