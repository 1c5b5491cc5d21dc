package avt.search;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import static org.junit.jupiter.api.Assertions.assertEquals;

class ПоискТест {
  @Test
  void судьяСогласенСОракулом() {
    for (int зерно = 0; зерно < 200; зерно++) {
      var игра = МалаяИгра.из(зерно);
      Оракул.решить(игра.запрос())
          .ifPresent(
              лучшая -> {
                var снова = Судья.рассудить(игра.запрос(), лучшая.шаги());
                assertEquals(Optional.of(лучшая.значение()), снова.map(Находка::значение), игра.текст());
              });
    }
  }
}
