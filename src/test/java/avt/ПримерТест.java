package avt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ПримерТест {
  private static String блок(String страница, String язык) {
    int начало = страница.indexOf("```" + язык + "\n") + язык.length() + 4;
    return страница.substring(начало, страница.indexOf("```", начало));
  }

  @Test
  void примерИзДокументацииПечатаетОбещанное(@TempDir Path папка) throws Exception {
    String страница = Files.readString(Path.of("docs/api.md"));
    Path исходник = Files.writeString(папка.resolve("Example.java"), блок(страница, "java"));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-encoding",
                    "UTF-8",
                    "-proc:none",
                    "-cp",
                    System.getProperty("java.class.path"),
                    исходник.toString()))
        .isZero();
    var вывод = new ByteArrayOutputStream();
    PrintStream прежний = System.out;
    try (var загрузчик =
        new URLClassLoader(new URL[] {папка.toUri().toURL()}, getClass().getClassLoader())) {
      System.setOut(new PrintStream(вывод, true, StandardCharsets.UTF_8));
      загрузчик
          .loadClass("Example")
          .getMethod("main", String[].class)
          .invoke(null, (Object) new String[0]);
    } finally {
      System.setOut(прежний);
    }
    assertThat(вывод.toString(StandardCharsets.UTF_8))
        .isEqualToNormalizingNewlines(блок(страница, "text"));
  }
}
