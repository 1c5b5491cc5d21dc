package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import avt.report.kit.Слова;
import avt.Ось;
import avt.ОшибкаВвода;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class ПолосаПрогрессаТест {
  private final StringWriter экран = new StringWriter();
  private final Консоль консоль =
      new Консоль(экран, new PrintWriter(экран), new Слова(Locale.ENGLISH));

  @Test
  void результатСтираетПолосуНасовсем() throws IOException {
    try (var полоса = new ПолосаПрогресса(консоль, 80)) {
      полоса.нарисовать(Duration.ofSeconds(61));
      полоса.консоль().вывод().write("answer\n");
      полоса.нарисовать(Duration.ofSeconds(62));
    }
    assertThat(экран.toString()).contains("1:01  working").endsWith("\r\033[Kanswer\n");
  }

  @Test
  void послеПредупрежденияПолосаВозвращается() {
    try (var полоса = new ПолосаПрогресса(консоль, 80)) {
      полоса.нарисовать(Duration.ofSeconds(1));
      полоса.консоль().ошибки().write("warning\n");
      полоса.нарисовать(Duration.ofSeconds(2));
    }
    assertThat(экран.toString())
        .containsSubsequence("0:01", "\r\033[Kwarning\n", "0:02")
        .endsWith("\r\033[K");
  }

  @Test
  void чужойТекстОбезвреженИОбрезан() {
    var ошибка = assertThrows(ОшибкаВвода.class, () -> Ось.из("\033[2J" + "x".repeat(200)));
    try (var полоса = new ПолосаПрогресса(консоль, 43)) {
      полоса.сообщить(0.5, ошибка.замечания().get(0).причина());
      полоса.нарисовать(Duration.ofSeconds(3));
    }
    assertThat(экран.toString()).contains("[#####.....]  50%  0:03  `\\u001B[2Jxxxxx\033[K");
  }

  @Test
  void безТерминалаНичегоНеПишется() {
    try (var полоса = ПолосаПрогресса.запустить(консоль)) {
      assertThat(полоса.консоль()).isSameAs(консоль);
    }
    assertThat(экран.toString()).isEmpty();
  }
}
