package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class СтраницаВБраузереТест {
  private static final String ЧУЖОЙ = "<img src=x onerror=alert(1)>";

  /** What sticks out of the window, other than inside a box that scrolls or clips it. */
  private static final String ТОРЧИТ =
      """
      [...document.querySelectorAll('body *')]
        .filter(e => !e.closest('.scroll *, .span'))
        .filter(e => { const r = e.getBoundingClientRect();
                       return r.width > 0 && (r.left < 0 || r.right > innerWidth); })
        .map(e => e.outerHTML.slice(0, 80)).slice(0, 3).join()""";

  @TempDir Path папка;

  private Path отчёт(int код, Object... аргументы) {
    var прогон =
        Прогон.из(
            Stream.concat(Stream.of(аргументы), Stream.of("--report", папка.resolve("out")))
                .toArray());
    assertThat(прогон.код()).as(прогон.ошибки()).isEqualTo(код);
    return папка.resolve("out/index.html");
  }

  private static void осмотреть(Браузер браузер, Path страница) {
    осмотреть(браузер, 6, страница);
  }

  private static void осмотреть(Браузер браузер, int разделов, Path страница) {
    for (int ширина : List.of(1200, 360)) {
      браузер.открыть(страница, ширина, 800);
      браузер.значение("document.querySelectorAll('details').forEach(d => d.open = true)");
      assertThat(браузер.сколько("section")).isEqualTo(разделов);
      assertThat(браузер.сколько("script, img, iframe")).isZero();
      assertThat(браузер.значение(ТОРЧИТ)).isEmpty();
      assertThat(браузер.значение("document.documentElement.scrollWidth"))
          .isEqualTo(Integer.toString(ширина));
      assertThat(браузер.консоль()).isEmpty();
      assertThat(браузер.запросы()).containsExactly(страница.toUri().toString());
    }
  }

  private static int нарисовано(Браузер браузер, String селектор) {
    return Integer.parseInt(
        браузер.значение(
            "[...document.querySelectorAll('"
                + селектор
                + "')].map(e => e.getBoundingClientRect()).filter(r => r.width > 50 && r.height > 20).length"));
  }

  @Test
  void квестНарисованНаОбоихЯзыках() throws IOException {
    try (var браузер = new Браузер()) {
      for (String язык : List.of("ru", "en")) {
        var страница = отчёт(0, "compare", "scenarios/quest.yaml", "--lang", язык);
        осмотреть(браузер, страница);
        assertThat(браузер.значение("document.querySelector('h2').textContent"))
            .isEqualTo(язык.equals("ru") ? "1Ответ" : "1The answer");
        assertThat(нарисовано(браузер, "#race path.series")).isEqualTo(5);
        assertThat(браузер.сколько("#race .mark")).isPositive();
        assertThat(нарисовано(браузер, "#stages .bars > svg[role]")).isEqualTo(5);
        assertThat(нарисовано(браузер, "#stocks path.series")).isGreaterThan(25);
        // The five scenarios have 4, 5, 5, 6 and 1 stages.
        assertThat(нарисовано(браузер, "#graphs .node.best rect")).isEqualTo(21);
        assertThat(браузер.сколько("#graphs .node.pruned")).isPositive();
      }
      if (Boolean.getBoolean("avt.rewrite")) {
        браузер.открыть(папка.resolve("out/index.html"), 1100, 1700);
        Files.write(Path.of("docs/report.png"), браузер.снимок());
      }
    }
  }

  @Test
  void чужиеИменаИОгромныеЧислаОстаютсяТекстомВПределахЭкрана() throws IOException {
    var игра =
        Files.writeString(
            папка.resolve("study.yaml"),
            """
        format: 1
        title: "HOSTILE"
        labels: {gold: "HOSTILE", mint: "</title></svg>HOSTILE", more: "LONG"}
        game:
          format: 1
          clock: {period: 1h, ticks_per_period: 4}
          start: {gold: 1, ore: 0}
          production: {ore: {rate: 4, cap: 3}}
          actions:
            mint: {cost: {ore: 2}, gain: {gold: gold * 10^40}}
        rank: [max gold]
        goals: {more: {repeat: mint}}
        default: [more]
        final: {at: 8}
        scenarios:
          "HOSTILE": [{goals: [more]}]
          "LONG": [{goals: [more]}]
        """
                .replace("HOSTILE", ЧУЖОЙ)
                .replace("LONG", "W".repeat(120)));
    try (var браузер = new Браузер()) {
      осмотреть(браузер, отчёт(0, "compare", игра, "--check-in", "1h"));
      assertThat(браузер.значение("document.title")).isEqualTo(ЧУЖОЙ);
      assertThat(браузер.значение("document.querySelector('#plan label').textContent"))
          .contains("</title></svg>" + ЧУЖОЙ);
      assertThat(нарисовано(браузер, "#race path.series")).isEqualTo(2);
      // The cap holds one order's ore at each of the eight check-ins after the start.
      assertThat(браузер.сколько("#plan .group")).isEqualTo(8);
    }
  }

  @Test
  void гонкаИИсследованиеБезОтветаТожеДаютСтраницу() {
    try (var браузер = new Браузер()) {
      осмотреть(браузер, отчёт(0, "plan", "scenarios/marines.yaml", "--scenario", "2"));
      assertThat(нарисовано(браузер, "#race .span rect")).isGreaterThan(1);
      assertThat(браузер.значение("document.querySelector('#plan p').textContent"))
          .contains("ranked 2 of");
      осмотреть(браузер, отчёт(1, "compare", "scenarios/quest.yaml", "--set", "population=0"));
      assertThat(браузер.значение("document.querySelector('.lead').textContent"))
          .startsWith("No answer");
      assertThat(браузер.сколько("#plan input")).isZero();
    }
  }

  @Test
  void страницыДизайнераРисуютГрафикиИНеИсполняютТекст() throws IOException {
    Path игра = папка.resolve("fair.yaml");
    Files.copy(Path.of("scenarios/fair.csv"), папка.resolve("fair.csv"));
    Files.writeString(
        игра,
        Files.readString(Path.of("scenarios/fair.yaml"))
            + "labels: {hoopla: '"
            + ЧУЖОЙ
            + "', buy_hoopla: '"
            + ЧУЖОЙ
            + "'}\n");
    try (var браузер = new Браузер()) {
      осмотреть(
          браузер, 7, отчёт(0, "balance", игра, "--until", "hoopla >= 3", "--time-limit", "2s"));
      assertThat(нарисовано(браузер, "#pace path.series")).isGreaterThan(2);
      assertThat(нарисовано(браузер, "#sources path.series")).isEqualTo(2);
      assertThat(браузер.значение("document.querySelector('#actions').textContent"))
          .contains(ЧУЖОЙ);
      осмотреть(
          браузер,
          2,
          отчёт(
              0,
              "tune",
              игра,
              "--until",
              "lemonade >= 1",
              "--vary",
              "lemonade.cost=5..90",
              "--target",
              "40"));
      assertThat(нарисовано(браузер, "#value-1 path.series")).isEqualTo(1);
      осмотреть(
          браузер,
          2,
          отчёт(
              0,
              "sweep",
              игра,
              "--until",
              "lemonade >= 1",
              "--vary",
              "lemonade.cost=10,20",
              "--vary",
              "cash=0,5"));
      assertThat(нарисовано(браузер, "#answer path.series")).isEqualTo(2);
    }
  }
}
