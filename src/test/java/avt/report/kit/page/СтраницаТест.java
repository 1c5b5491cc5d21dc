package avt.report.kit.page;

import static org.assertj.core.api.Assertions.assertThat;

import avt.report.kit.Слова;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class СтраницаТест {
  @Test
  void чужойТекстВоВсехЧастяхОстаётсяТекстом() throws IOException {
    String чужой = "\"><img src=x>{{title}}";
    var точки =
        List.of(
            new График.Точка(BigDecimal.ZERO, BigDecimal.ONE),
            new График.Точка(BigDecimal.TEN, BigDecimal.TEN));
    var части =
        List.of(
            Вёрстка.абзац(чужой),
            Вёрстка.список(List.of(чужой)),
            Вёрстка.плитки(List.of(new Вёрстка.Плитка(чужой, чужой, чужой))),
            Вёрстка.складка(чужой, true, List.of(Вёрстка.заголовок(чужой))),
            Вёрстка.таблица(
                "<>", List.of(чужой, чужой), List.of(List.of(чужой, Вёрстка.метка(чужой, 0)))),
            new График(чужой, чужой)
                .ряд(чужой, 0, График.Вид.СТУПЕНИ, точки)
                .отметка(точки.get(0), чужой, чужой)
                .нарисовать(),
            new Полосы(чужой).столбик(чужой, BigDecimal.ONE, чужой, 1).нарисовать(),
            new Сетка(чужой, List.of(чужой), чужой, List.of(чужой))
                .клетка(0, 0, 2, 1, чужой)
                .нарисовать());
    var вывод = new StringWriter();
    new Страница(new Слова(Locale.ENGLISH), чужой, чужой).раздел("a", чужой, части).написать(вывод);
    assertThat(вывод.toString())
        .doesNotContain("<img")
        .contains("&lt;img", "<table>", "--accent", "d=\"M0 900H1000V0\"");
  }
}
