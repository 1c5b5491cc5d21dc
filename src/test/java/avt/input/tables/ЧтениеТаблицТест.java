package avt.input.tables;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import avt.document.Документ;
import avt.document.Источник;
import avt.message.Место;
import avt.message.Отказ;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ЧтениеТаблицТест {
  private static final String ОБРАЗЕЦ = "name cost build_time / tent 1234.5 260s / mall 7000 _";

  @TempDir Path папка;
  private final List<Path> прочитанные = new ArrayList<>();

  @BeforeEach
  void скопировать() throws IOException {
    for (String имя : List.of("tycoon.csv", "tycoon.xlsx", "book.xlsx")) {
      Files.copy(Path.of("src/test/resources/tables", имя), папка.resolve(имя));
    }
  }

  @Test
  void файлЧитаетсяРядомСИгрой() {
    ТаблицаДанных таблица = прочитать("tycoon.csv");
    assertThat(таблица.строки()).hasSize(12);
    assertThat(вид(таблица))
        .startsWith("name cost growth output unlock / tent 10 1.12 0.2 0 / ")
        .contains("depot 450000 1.6 1100 400000")
        .endsWith("spaceport 80000000000 1.13 19000000 60000000000");
    assertThat(таблица.строки().get(1).ячейки().get("growth").место())
        .hasToString(папка.resolve("tycoon.csv") + ":3:10");
    assertThat(прочитанные).containsExactly(папка.resolve("tycoon.csv"));
    assertThat(вид(прочитать("tycoon.xlsx"))).isEqualTo(вид(таблица));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name,cost,build_time\ntent,1234.5,260s\nmall,7000,\n",
        "\uFEFFName;COST;Build time\r\ntent;1234,5;0:04:20\r\nmall;7.000;\r\n",
        "name\tcost\tbuild-time\ntent\t1\u00A0234,50\t4m20s\nmall\t7 000",
        "name, cost, Build (time)\ntent, \"1,234.5\", 4 min 20 s\nmall, \"7,000\",",
        "Prices, v2\n\n;name;;cost;build_time;\n;;;;;\n;tent;;1.234,5;00:04:20;\n;mall;;7E+3;;",
        "Saved,2026\n\nname,cost,build_time\ntent,$1234.5,260s,\nmall,7000,,\n",
        "```csv\nname,cost,build_time\ntent,1234.5,260s\nmall,7000,\n```",
        "sep=;\nname;cost;build_time\ntent;1234.5;260s\nmall;7000;",
        "| name | cost | build_time |\n|---|---:|---|\n| tent | 1234.5 | 260s |\n| mall | 7000 | |"
      })
  void сохранённоеИначеЧитаетсяТакЖе(String текст) throws IOException {
    assertThat(вид(прочитать(файл(текст)))).isEqualTo(ОБРАЗЕЦ);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[[Name, cost, build time], [tent, 1234.500, '0:04:20'], [mall, 7_000, ~]]",
        "[{name: tent, cost: 1234.5, build_time: 4m20s}, {Cost: 7000, name: mall}]",
        "|\n  name,cost,build_time\n  tent,1234.5,260s\n\n  mall,7000,\n",
        "|\n  name\tcost\tbuild_time\n  tent\t1234,5\t0:04:20\n  mall\t7.000\t\n"
      })
  void таблицаВИгреЧитаетсяТакЖе(String запись) {
    assertThat(вид(прочитать(запись))).isEqualTo(ОБРАЗЕЦ);
    assertThat(прочитанные).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0,125      | 0.125
          1,234,567  | 1234567
          1.234.567  | 1234567
          1 234,567  | 1234.567
          −2,5       | -2.5
          12,5%      | 0.125
          1,5E+100   | 1.5e100
          36:00:00   | 129600s
          0:00:01,5  | 1.5s
          1,5 ч      | 5400s
          2d 3h      | 183600s
          550M       | 550M
          min(a, 2)  | min(a, 2)
          """)
  void ячейкаПриводитсяКОдномуВиду(String ячейка, String итог) throws IOException {
    assertThat(вид(прочитать(файл("n;x\n3D;" + ячейка)))).isEqualTo("n x / 3D " + итог);
  }

  @Test
  void знакМожноЗадать() throws IOException {
    файл("n;x;y\na;1,234;5.678");
    assertThat(вид(прочитать("{file: t.csv, decimal: comma}"))).endsWith("a 1.234 5678");
    assertThat(вид(прочитать("{File: t.csv, decimal: Point}"))).endsWith("a 1234 5.678");
    assertThat(вид(прочитать("[[n, x], [a, 1.125]]"))).endsWith("a 1.125");
    assertThat(отказ("{file: tycoon.csv, decimal: comma}")).startsWith("tycoon.csv:2:9 other_dec");
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1251", "UTF-16"})
  void кодировкиТеЖеЧтоУИгры(String кодировка) throws IOException {
    Files.writeString(папка.resolve("t.tsv"), "Имя\tЦена\nларёк\t5", Charset.forName(кодировка));
    assertThat(вид(прочитать("t.tsv"))).isEqualTo("имя цена / ларёк 5");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          n;x/a;1,234               | t.csv:2:3 ambiguous_number
          n,x/a,1.234               | t.csv:2:3 ambiguous_number
          n;x/a;1,5/b;1.5/c;1,234   | t.csv:4:3 ambiguous_number
          n,x,y/"a,""b",1,4:20      | t.csv:2:11 ambiguous_time
          n,Cost,cost/a,1,2         | t.csv:1:8 repeated_column
          a,1/b,2                   | t.csv:1:3 no_header
          n,,y/a,1,2                | t.csv:2:3 no_column
          n,x/a,1,000               | t.csv:2:5 no_column
          n,x,y/a,1,500,/b,2,       | t.csv:2:1 row_length
          n,x/a,1/Total:,1          | t.csv:3:1 total
          n,x/a,1/,2                | t.csv:3:2 no_name
          n,x/a,1/b,"2/c,3          | t.csv:3:1 quotes
          n,x                       | game.yaml:1:4 empty
          """)
  void сомнительныйФайлОтвергается(String текст, String ошибка) throws IOException {
    assertThat(отказ(файл(текст.replace('/', '\n')))).isEqualTo(ошибка);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ~                                  | bad_entry
          {sheet: A}                         | bad_entry
          {file: tycoon.csv, shet: A}        | input.unknown_key
          {file: tycoon.csv, sheet: A}       | no_sheets
          {file: tycoon.csv, decimal: dot}   | bad_decimal
          {file: book.xlsx, sheet: Building} | unknown_sheet
          book.xlsx                          | which_sheet
          book.ods                           | not_a_table
          none.csv                           | document.missing
          []                                 | empty
          [[n, x], [a]]                      | row_length
          [[n, x], {n: a}]                   | bad_row
          [{n: a, x: 1, X: 2}]               | repeated_column
          """)
  void негоднаяЗаписьОтвергается(String запись, String ключ) {
    assertThat(отказ(запись)).startsWith("game.yaml:1:").endsWith(" " + ключ);
  }

  @Test
  void ошибкаВБлокеУказываетВИгру() {
    assertThat(отказ("|\n    n\tx\n\n    a\t4:20\n")).isEqualTo("game.yaml:4:7 ambiguous_time");
    assertThat(отказ("|\n  n\tx\n  a\t1\n  \t2\n")).isEqualTo("game.yaml:4:4 no_name");
  }

  @Test
  void книгаДаётТоЧтоНабрано() {
    assertThat(вид(прочитать("{file: book.xlsx, sheet: buildings}")))
        .isEqualTo(
            "name cost growth build_time bonus / tent 1234 1.15 260s 0.07"
                + " / mall 2468 1.125 129600s _");
    assertThat(отказ("{file: book.xlsx, sheet: Faults}").replace("book.xlsx:Faults!", ""))
        .isEqualTo("B2 date, B3 short_time, B4 cell_error, B5 no_value, B6 ambiguous_number");
  }

  @Test
  void шумДвоичнойДробиОтбрасывается() throws IOException {
    assertThat(вид(прочитать(книга("<v>1.15</v>", "<v>1.1499999999999999</v>"))))
        .contains("cart 600 1.15 6 500");
  }

  @Test
  void испорченнаяКнигаОтвергается() throws IOException {
    assertThat(отказ(книга("<v>1.15</v>", "<v>x</v>"))).endsWith("bad_workbook");
    Files.writeString(папка.resolve("t.xlsx"), "n,x\na,1");
    assertThat(отказ("t.xlsx")).endsWith("bad_workbook");
  }

  @Test
  void пределы() throws IOException {
    assertThat(прочитать(файл("n,x\n" + "a,1\n".repeat(10_000))).строки()).hasSize(10_000);
    assertThat(отказ(файл("n,x\n" + "a,1\n".repeat(10_001)))).endsWith("too_many_rows");
    assertThat(отказ(файл("x,".repeat(201)))).endsWith("too_many_columns");
    String шапка = IntStream.range(0, 200).mapToObj(и -> "c" + и).collect(Collectors.joining(","));
    assertThat(отказ(файл(шапка + "\na".repeat(1001)))).endsWith("too_many_cells");
    assertThat(отказ(файл(",".repeat(100_001)))).endsWith("long_line");
    assertThat(отказ(файл("\n".repeat((4 << 20) + 1)))).endsWith(" too_big");
    try (var архив = new ZipOutputStream(Files.newOutputStream(папка.resolve("t.xlsx")))) {
      архив.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
      архив.write(new byte[33 << 20]);
    }
    assertThat(отказ("t.xlsx")).endsWith("unpacks_too_big");
  }

  @Test
  void книгаПроверяетсяПоВыданнымБайтам() throws IOException {
    var место = Место.целиком("game.yaml");
    Path обычная = папка.resolve("tycoon.xlsx");
    var сетка =
        ЧтениеТаблиц.изФайла(
            папка.resolve("nowhere.xlsx"), место, null, путь -> Files.newInputStream(обычная));
    assertThat(сетка.ряды()).hasSize(13);

    Path большая = папка.resolve("t.xlsx");
    try (var архив = new ZipOutputStream(Files.newOutputStream(большая))) {
      архив.putNextEntry(new ZipEntry("big.xml"));
      архив.write(new byte[33 << 20]);
    }
    Отказ отказ =
        assertThrows(
            Отказ.class,
            () ->
                ЧтениеТаблиц.изФайла(обычная, место, null, путь -> Files.newInputStream(большая)));
    assertThat(отказ.ошибки().get(0).причина().ключ()).isEqualTo("tables.unpacks_too_big");
  }

  @ParameterizedTest
  @ValueSource(ints = {9, 12, 93, 95})
  void иноеСжатиеОтвергается(int способ) throws IOException {
    try (var архив = new ZipArchiveOutputStream(папка.resolve("t.xlsx"))) {
      var часть = new ZipArchiveEntry("odd.xml");
      часть.setMethod(способ);
      архив.addRawArchiveEntry(часть, new ByteArrayInputStream(new byte[8]));
    }
    assertThat(отказ("t.xlsx")).endsWith("bad_workbook");
  }

  private String файл(String текст) throws IOException {
    Files.writeString(папка.resolve("t.csv"), текст);
    return "t.csv";
  }

  /** A copy of the tycoon's workbook with some of its XML replaced. */
  private String книга(String было, String стало) throws IOException {
    try (var старая = new ZipFile(папка.resolve("tycoon.xlsx").toFile());
        var новая = new ZipOutputStream(Files.newOutputStream(папка.resolve("t.xlsx")))) {
      for (var часть : Collections.list(старая.entries())) {
        новая.putNextEntry(new ZipEntry(часть.getName()));
        String текст = new String(старая.getInputStream(часть).readAllBytes(), UTF_8);
        новая.write(текст.replace(было, стало).getBytes(UTF_8));
      }
    }
    return "t.xlsx";
  }

  private ТаблицаДанных прочитать(String запись) {
    var игра = Документ.разобрать(new Источник(папка + "/game.yaml", "t: " + запись));
    return ЧтениеТаблиц.прочитать(
        игра.карта().найти("t").orElseThrow(),
        путь -> {
          прочитанные.add(путь);
          return Files.newInputStream(путь);
        });
  }

  private String отказ(String запись) {
    var ошибки = new ArrayList<String>();
    for (var ошибка : assertThrows(Отказ.class, () -> прочитать(запись)).ошибки()) {
      assertThat(ошибка.причина().текст(Locale.forLanguageTag("ru"))).isNotEmpty();
      assertThat(ошибка.совет().orElseThrow().текст(Locale.ENGLISH)).isNotEmpty();
      ошибки.add(ошибка.место() + " " + ошибка.причина().ключ().replace("tables.", ""));
    }
    return String.join(", ", ошибки).replace(папка + "/", "");
  }

  private static String вид(ТаблицаДанных таблица) {
    var вид = new StringBuilder(String.join(" ", таблица.столбцы()));
    for (var строка : таблица.строки()) {
      вид.append(" /");
      for (String столбец : таблица.столбцы()) {
        String текст = строка.ячейки().get(столбец).текст();
        вид.append(' ').append(текст.isEmpty() ? "_" : текст);
      }
    }
    return вид.toString();
  }
}
