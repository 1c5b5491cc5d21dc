package avt.report.compare;

import static org.assertj.core.api.Assertions.assertThat;

import avt.report.kit.page.Страница;
import avt.report.kit.ЗаписьФайлов;
import avt.report.kit.Слова;
import avt.report.Отчёт;
import avt.Игры;
import avt.Настройки;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ПриложенияТест {
  @Test
  void файлыХранятЧислаАИменаНеЗависятОтТекста(@TempDir Path папка) throws Exception {
    var аналитика =
        Игры.модель(
                """
        game:
          clock: {period: 1h, ticks_per_period: 2}
          start: {gold: 0, дрова: 0}
          production: {gold: {rate: 2}, дрова: {rate: 4, cap: 1}}
          actions: {buy: {cost: {gold: 3}}, never: {requires: gold < 0}}
        rank: [min time]
        goals: {g: {do: buy}, no: {do: never}}
        scenarios: {"=1+1": [{goals: [g]}], "../x": [{goals: [no]}]}
        """)
            .исследовать(Настройки.ОБЫЧНЫЕ);
    var слова = new Слова(Locale.forLanguageTag("ru"));
    var файлы = new Приложения(аналитика, слова).файлы();
    try (var запись = ЗаписьФайлов.кроме(List.of())) {
      assertThat(файлы.keySet())
          .containsExactly(
              "compare.json",
              "ranking.csv",
              "hypotheses.csv",
              "plans.csv",
              "stocks.csv",
              "losses.csv",
              "graphs/rank-1-stage-1.dot",
              "graphs/rank-2-stage-1.dot");
      new Страница(слова, "", "").приложить(файлы).записать(запись, папка);
      запись.завершить();
    }
    var данные = new StringWriter();
    Отчёт.данными(слова, данные).сравнение(аналитика.сравнение());
    assertThat(Files.readString(папка.resolve("compare.json"))).isEqualTo(данные.toString());
    assertThat(Files.readString(папка.resolve("ranking.csv")))
        .contains("\r\n1;'=1+1;1,5;1,5;2;\r\n", ";../x;;;0;");
    assertThat(Files.readString(папка.resolve("plans.csv")))
        .endsWith("'=1+1;1;0;wait;3;1,5\r\n'=1+1;2;1,5;buy;1;1,5\r\n");
    assertThat(Files.readString(папка.resolve("stocks.csv"))).contains("'=1+1;дрова;0,5;1\r\n");
    // Six were made in a period and a half, and one fitted.
    assertThat(Files.readString(папка.resolve("losses.csv"))).contains("'=1+1;дрова;5\r\n");
    assertThat(Files.readString(папка.resolve("graphs/rank-1-stage-1.dot")))
        .contains("n0 -> n1 [ label=\"шагов: 2\\nbuy × 1\" color=");
  }
}
