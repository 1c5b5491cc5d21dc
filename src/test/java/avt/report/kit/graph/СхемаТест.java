package avt.report.kit.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class СхемаТест {
  @Test
  void любойТекстОстаётсяТекстом() throws IOException {
    var строки = List.of("<b>\"ё\" \\N &lt;\n\\");
    var вывод = new StringWriter();
    new Схема(
            строки,
            List.of(new Схема.Вершина(строки, Схема.Тон.ОБЫЧНЫЙ)),
            List.of(new Схема.Дуга(0, 0, строки, Схема.Тон.ГЛАВНЫЙ)))
        .написать(вывод);
    String надпись = "label=\"<b>\\\"ё\\\" \\\\N &amp;lt; \\\\\"";
    assertThat(вывод.toString())
        .contains(
            "  " + надпись + ";", "n0 [ " + надпись + " shape", "n0 -> n0 [ " + надпись + " color");
  }
}
