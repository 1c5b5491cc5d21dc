package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import avt.Модель;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files and flags as people type them give the clean form's answer, or name what is unclear. */
class ФормыВводаТест {
  private static final String ИГРА =
      """
      title: Завод
      clock:
        period: 6h
        ticks_per_period: 2
      start:
        сталь: 1000
        йод: 0
      define:
        цена: "max(300 - 50, 1)"
      production:
        сталь:
          rate: 100
      actions:
        купить_йод:
          requires: сталь >= 1
          cost: {сталь: цена}
          gain:
            йод: 1.5 * 2
      """;
  private static final String ВОПРОС =
      """
      game: game.yaml
      rank: [max йод]
      goals:
        запас: {repeat: купить_йод}
      final: {at: 30h}
      stages:
        - goals: [запас]
          until: йод >= 1000
      """;
  private static final String ПЛАН =
      """
      [
        {"action": "wait", "units": 1000},
        {"action": "купить_йод", "units": 2}
      ]
      """;

  @TempDir Path папка;

  private Path файл(String имя, String текст) throws IOException {
    return Files.writeString(папка.resolve(имя), текст.replace('¶', '\n'));
  }

  private static Named<UnaryOperator<String>> форма(String имя, UnaryOperator<String> правка) {
    return Named.of(имя, правка);
  }

  static Stream<Named<UnaryOperator<String>>> формы() {
    return Stream.of(
        форма("clean", текст -> текст),
        форма("BOM and CRLF", текст -> "\uFEFF" + текст.replace("\n", "\r\n")),
        форма("tab indents", текст -> текст.replace("  ", "\t")),
        форма("tabs after colons", текст -> текст.replace(": ", ":\t").replace("\n", "\t\n")),
        форма("no-break spaces", текст -> текст.replace(' ', '\u00A0')),
        форма("space before a colon", текст -> текст.replace(":", "\u202F:")),
        форма("zero width", текст -> текст.replace("йод", "\u200Bйод")),
        форма("curly quotes", текст -> текст.replaceAll("\"(.*?)\"", "“$1”")),
        форма("angle quotes", текст -> текст.replaceAll("\"(.*?)\"", "«$1»")),
        форма("minus", текст -> текст.replace('-', '−')),
        форма("dash", текст -> текст.replace('-', '–')),
        форма("signs", текст -> текст.replace(">=", "≥").replace('*', '×')),
        форма("decomposed", текст -> Normalizer.normalize(текст, Normalizer.Form.NFD)),
        форма("one decomposed", текст -> текст.replaceFirst("й", "и\u0306")),
        форма(
            "upper keys",
            текст ->
                Pattern.compile("[a-z_]+\"?:")
                    .matcher(текст)
                    .replaceAll(ключ -> ключ.group().toUpperCase(Locale.ROOT))),
        форма("name's case in a key", текст -> текст.replace("{сталь", "{Сталь")),
        форма("1 000", текст -> текст.replace("1000", "1 000")),
        форма("narrow 1 000", текст -> текст.replace("1000", "1\u202F000")),
        форма("1_000", текст -> текст.replace("1000", "1_000")),
        форма("6 h", текст -> текст.replace("6h", "6 H").replace("30h", "1 day 6 hours")),
        форма("6ч", текст -> текст.replace("6h", "6ч").replace("30h", "1 д. 360 мин")));
  }

  @ParameterizedTest
  @MethodSource("формы")
  void любаяФормаДаётТотЖеОтвет(UnaryOperator<String> правка) throws IOException {
    проверить(правка, Charset.forName("UTF-8"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1251", "UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM"})
  void любаяКодировкаДаётТотЖеОтвет(String кодировка) throws IOException {
    проверить(текст -> текст, Charset.forName(кодировка));
  }

  private void проверить(UnaryOperator<String> правка, Charset кодировка) throws IOException {
    Path игра = Files.writeString(папка.resolve("game.yaml"), правка.apply(ИГРА), кодировка);
    Path вопрос = Files.writeString(папка.resolve("study.yaml"), правка.apply(ВОПРОС), кодировка);
    Path план = Files.writeString(папка.resolve("plan.json"), правка.apply(ПЛАН), кодировка);
    var повтор = Прогон.из("replay", игра, план, "--format", "json");
    assertThat(повтор.ошибки()).isEmpty();
    // 1000 + 500 periods at 100, less two at 250.
    assertThat(повтор.поле("state")).isEqualTo(Map.of("сталь", 50_500, "йод", 6));
    var сравнение = Прогон.из("compare", вопрос, "--format", "json");
    assertThat(сравнение.код()).as(сравнение.ошибки()).isZero();
    // 30 hours are 5 periods: 1500 buys six lots of 3.
    assertThat(сравнение.поле("scenarios", 0, "state", "йод")).isEqualTo(18);
  }

  @ParameterizedTest
  @ValueSource(strings = {"KOI8-R", "IBM866"})
  void чужаяКодировкаНеУгадывается(String кодировка) throws IOException {
    var прогон =
        Прогон.из(
            "check",
            Files.writeString(папка.resolve("game.yaml"), ИГРА, Charset.forName(кодировка)));
    assertThat(прогон.ошибки()).contains("game.yaml:1:8", "not UTF-8");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "«Завод» — 1\u00A0000 − “два”",
        "«Завод»",
        "“A: b”",
        "– it’s\u00A0#1",
        "Итог:\u00A0да"
      })
  void заголовокХранитСвоиЗнаки(String заголовок) throws IOException {
    var модель = Модель.загрузить(файл("game.yaml", ИГРА.replace("Завод", заголовок)));
    assertThat(модель.описать().паспорт().заголовок().на(Locale.ENGLISH)).contains(заголовок);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "сталь=2 000;30 ч",
        "СТАЛЬ=2\u00A0000;30\u00A0h",
        "“сталь=2_000”;«1д 6ч»",
        "сталь=3000 − 1e3;6 − 1"
      })
  void флагиЧитаютсяТакЖе(String замена, String горизонт) throws IOException {
    файл("game.yaml", ИГРА);
    var прогон =
        Прогон.из(
            "compare",
            файл("study.yaml", ВОПРОС),
            "--set",
            замена,
            "--set",
            "и\u0306од=1",
            "--horizon",
            горизонт,
            "--format",
            "json");
    assertThat(прогон.код()).as(прогон.ошибки()).isZero();
    assertThat(прогон.поле("scenarios", 0, "state", "йод")).isEqualTo(31);
  }

  @Test
  void читаетПорядокИНелюбимыеИмена() throws IOException {
    var прогон =
        Прогон.из(
            "replay",
            файл(
                "game.yaml",
                "clock: {period: 1h, ticks_per_period: 1}¶start: {gold: 1e+21, no: 7, on: 3, µ: 0}¶"
                    + "actions: {2nd: {cost: {gold: min(no, on)}, gain: {µ: no}}}"),
            файл("plan.json", "[{\"action\": \"2nd\"}]"),
            "--format",
            "json");
    assertThat(прогон.поле("state", "gold")).hasToString("999999999999999999997");
    assertThat(прогон.поле("state", "µ")).isEqualTo(7);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      1000; 1,000; 6:11; cannot hold a comma
      1000; 1.000; 6:10; decimals or thousands
      1000; 1.000.000; 6:15; two points
      1000; 10 00; 6:13; an operator is needed
      1000; 550M; 6:13; plain number
      1000; -5; 6:10; cannot start at
      1.5 * 2; 1,5; 18:13; cannot hold a comma
      цена}; 1,5}; 16:20; cannot hold a comma
      цена}; min(цена, 1,000)}; 16:30; inside a number or between
      цена}; min(цена, 1,5)}; 16:30; inside a number or between
      цена}; цна}; 16:19; Did you mean `цена`?
      {сталь; {cталь; 16:12; a Latin `c` here, and a Cyrillic `с` there
      цена}; 1, Сталь: 2}; 16:22; already on line 16
      6h; 1,5ч; 3:12; cannot hold a comma
      6h; 6М; 3:11; with its unit
      йод: 0; 2nd_mine: 0; 7:3; cannot be a name
      йод: 0; сталь: 0; 7:3; already on line 6
      rate; rtae; 12:5; Did you mean `rate`?
      title: Завод; Start: {}; 5:1; already on line 1
      title: Завод; format: 2; 1:9; newer version
      title: Завод; extends: game.yaml; 1:10; in a circle
      title: Завод; extends: none.yaml; 1:10; there is no file
      define:; define:¶  t: [0.5, 1,000]; 9:12; inside a number
      define:; define:¶  t: [100 250 600]; 9:7; rows or thousands
      define:; define:¶  t: 1 +; 9:9; formula ends
      define:; define:¶  t: 1 / 0; 9:6; division by zero
      define:; define:¶  t: 9^9^9^9; 9:6; 30000 digits
      define:; define:¶  t: u¶  u: t; 10:6; t -> u -> t
      """)
  void ошибкаНазываетМестоИПричину(String было, String стало, String место, String причина)
      throws IOException {
    var прогон = Прогон.из("check", файл("game.yaml", ИГРА.replace(было, стало)));
    assertThat(прогон.код()).isEqualTo(2);
    assertThat(прогон.вывод()).isEmpty();
    assertThat(прогон.ошибки().replaceAll("\\s+", " "))
        .contains("game.yaml:" + место + ":", "^", причина);
  }

  @Test
  void ошибкиСообщаютсяВместе() throws IOException {
    var прогон =
        Прогон.из(
            "check",
            файл(
                "game.yaml",
                ИГРА.replace("1000", "-1")
                    .replace("rate", "rtae")
                    .replace("цена}", "цна}")
                    .replace("define:", "define:¶  a: 1 / 0¶  b: (1")
                    .replace("йод: 0", "йод: 0¶  йод: 1")),
            "--set",
            "нет=1");
    assertThat(прогон.ошибки())
        .contains(
            "`-1`",
            "`rtae`",
            "`цна`",
            "division by zero",
            "never closed",
            "`нет`",
            "already on line");
  }

  @Test
  void основаНеДвоитсяОтРегистра() throws IOException {
    файл("game.yaml", ИГРА);
    var прогон =
        Прогон.из(
            "replay",
            файл("a.yaml", "Extends: game.yaml¶Production: {сталь: {Rate: 2}}"),
            файл("plan.json", ПЛАН),
            "--format",
            "json");
    assertThat(прогон.поле("state", "сталь")).isEqualTo(1500);
    assertThat(Прогон.из("check", файл("b.yaml", "extends: game.yaml¶start: {Сталь: 1}")).ошибки())
        .contains("b.yaml:2:9", "letter case");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "1000;1,000;cannot hold a comma",
        "1000;1.000;decimals or thousands",
        "units;Action;listed twice",
        "units;untis;Did you mean `units`?"
      })
  void планНеЧитаетсяНаугад(String было, String стало, String причина) throws IOException {
    assertThat(
            Прогон.из(
                    "replay", файл("game.yaml", ИГРА), файл("plan.json", ПЛАН.replace(было, стало)))
                .ошибки())
        .contains("plan.json:2:", причина);
  }

  @Test
  void планСМножествомКлючейОтвергается() throws IOException {
    var план = new StringBuilder("{");
    for (int и = 0; и <= 1000; и++) {
      план.append("\"k%d\": 0,¶".formatted(и));
    }
    assertThat(Прогон.из("replay", файл("game.yaml", ИГРА), файл("plan.json", план + "}")).ошибки())
        .contains("plan.json:1001:", "1000 keys");
  }

  static Stream<Named<Map.Entry<String, String>>> чрезмерные() {
    var ссылки = new StringBuilder("a0: &a0 x\n");
    for (int и = 1; и <= 40; и++) {
      ссылки.append("a%d: &a%d [*a%d, *a%d]\n".formatted(и, и, и - 1, и - 1));
    }
    return Stream.of(
        Named.of("brackets", Map.entry("a: " + "[".repeat(50_000), "64 levels")),
        Named.of(
            "formula",
            Map.entry(
                ИГРА.replace("1000", "(".repeat(50_000) + "1" + ")".repeat(50_000)), "200 levels")),
        Named.of("aliases", Map.entry(ссылки.toString(), "too many values")),
        Named.of(
            "digits",
            Map.entry(ИГРА.replace("1000", "1" + " 000".repeat(100_000)), "30000 digits")),
        Named.of("marks", Map.entry("a: b" + "\u0301\u0323".repeat(400_000), "no `start`")),
        Named.of("size", Map.entry("#".repeat(3 << 20), "2 MB")),
        Named.of("values", Map.entry("a: [" + "b,".repeat(900_000) + "]", "too many values")),
        Named.of("tabs", Map.entry("a:\n" + "\t".repeat(2_000_000) + "b: 1", "width of a tab")));
  }

  @ParameterizedTest
  @MethodSource("чрезмерные")
  void заПределомОтказЯсенИКраток(Map.Entry<String, String> случай) throws IOException {
    var прогон = Прогон.из("check", файл("game.yaml", случай.getKey()));
    assertThat(прогон.код()).isEqualTo(2);
    assertThat(прогон.ошибки()).hasSizeLessThan(2000).contains(случай.getValue());
  }
}
