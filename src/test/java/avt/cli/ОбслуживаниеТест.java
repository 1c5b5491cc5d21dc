package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import avt.web.Сервер;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ОбслуживаниеТест {
  @TempDir Path папка;

  @Test
  void перваяСтрокаЕстьАдресСтраницы() throws Exception {
    var вывод = new PipedWriter();
    var строки = new BufferedReader(new PipedReader(вывод));
    var поток =
        new Thread(
            () ->
                Запуск.выполнить(
                    вывод,
                    new StringWriter(),
                    "serve",
                    папка.toString(),
                    "--port",
                    "0",
                    "--no-open"));
    поток.start();
    try {
      String адрес = строки.readLine();
      assertThat(адрес).matches("http://127\\.0\\.0\\.1:\\d+/[0-9a-f]{32}/");
      try (var страница = URI.create(адрес).toURL().openStream()) {
        assertThat(new String(страница.readAllBytes(), StandardCharsets.UTF_8)).contains("main.js");
      }
    } finally {
      поток.interrupt();
      поток.join();
    }
  }

  @Test
  void плохиеПапкаИПортНазваны() throws IOException {
    assertThat(Прогон.из("serve", папка.resolve("none")).ошибки()).contains("is not a folder");
    assertThat(Прогон.из("serve", папка, "--port", "70000").ошибки()).contains("0 to 65535");
    try (var другой = new Сервер(папка, 0, Locale.ENGLISH)) {
      var прогон = Прогон.из("serve", папка, "--port", другой.адрес().getPort(), "--no-open");
      assertThat(прогон.код()).isEqualTo(Выход.ПЛОХОЙ_ВВОД);
      assertThat(прогон.ошибки()).contains("is taken", "--port 0");
    }
  }
}
