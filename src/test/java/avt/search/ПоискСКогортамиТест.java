package avt.search;

import static org.assertj.core.api.Assertions.assertThat;

import avt.formula.Дробь;
import avt.world.Надзор;
import avt.Игры;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ПоискСКогортамиТест {
  @Test
  void наФермеНеХужеПобедителя() throws IOException {
    // The study's winner takes 17 weeks.
    String файл = Files.readString(Path.of("scenarios/farm.yaml"));
    String игра =
        файл.substring(файл.indexOf("  clock:"), файл.indexOf("\nrank:"))
            .stripTrailing()
            .stripIndent();
    Запрос запрос = Запросы.скорее(Игры.игра(игра + "\n"), "coins >= 200");
    Сводка сводка = Поиск.провести(запрос, Срок.поРаботе(500), Надзор.НИКАКОЙ);
    assertThat(сводка.лучшая().orElseThrow().значение()).isLessThanOrEqualTo(Дробь.из(17));
  }
}
