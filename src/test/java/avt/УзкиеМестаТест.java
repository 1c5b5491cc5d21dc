package avt;

import static org.assertj.core.api.Assertions.assertThat;

import avt.app.chronicle.ОсмотрСети;
import avt.formula.Дробь;
import avt.report.kit.Слова;
import avt.report.simulate.СтраницаХроники;
import avt.report.Отчёт;
import avt.world.Мир;
import avt.world.План;
import avt.world.Шаг;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** What a simulation shows of a network. Every figure is worked by hand. */
class УзкиеМестаТест {
  private static final String ЧАСЫ = "format: 1\nclock: {period: 1s, ticks_per_period: 1}\n";
  private static final String ШАХТА = "network:\n  mine: {cycle: 1, out: {ore: 1}}\n";
  private static final Слова СЛОВА = new Слова(Locale.ENGLISH);

  private static Симуляция лесопилка(String время) {
    return Модель.загрузить(Path.of("scenarios/sawmill.yaml")).симулировать(время);
  }

  private static String место(Хроника хроника, String ресурс) {
    ХодСети.УзкоеМесто место =
        хроника.сеть().orElseThrow().продукты().stream()
            .filter(продукт -> продукт.ресурс().equals(ресурс))
            .findFirst()
            .orElseThrow()
            .узкоеМесто();
    return место.предел()
        + " "
        + место.имена()
        + " x"
        + место.ускорение()
        + " +"
        + место.прибавка().toBigInteger()
        + (место.измерено() ? "" : "?");
  }

  private static String слиток(String игра, String время) {
    return место(Игры.модель(ЧАСЫ + игра).симулировать(время).хроника(), "bar");
  }

  private static String печь(String цикл, String источник) {
    return "  furnace: {cycle: "
        + цикл
        + ", in: {ore: 1}, out: {bar: 1}, from: {ore: "
        + источник
        + "}}\n";
  }

  private static String текст(Симуляция симуляция, boolean целиком) throws IOException {
    var вывод = new StringWriter();
    Отчёт.текстом(СЛОВА, вывод).симуляция(симуляция, целиком);
    return вывод.toString();
  }

  @Test
  void древесинуСдерживаетЛесопилка() throws IOException {
    // Twice as fast, it saws each tree before the next, and only the last of 180 is unfinished.
    assertThat(место(лесопилка("180").хроника(), "wood")).isEqualTo("СКОРОСТЬ [sawmill] x2 +160");
    assertThat(место(лесопилка("180000000").хроника(), "wood"))
        .isEqualTo("СКОРОСТЬ [sawmill] x2 +160000000");
    assertThat(текст(лесопилка("180"), false))
        .contains("80 tree at forest")
        .doesNotContain("before", "Ledger");
  }

  @Test
  void данныеДержатВсеЗапасыИСчётчики() throws IOException {
    var вывод = new StringWriter();
    Отчёт.данными(СЛОВА, вывод).симуляция(лесопилка("180"), false);
    assertThat(вывод.toString().replaceAll("[\\s\"]", ""))
        .contains(
            "network:{forest:{tree:80,stone:0},sawmill:{tree:1,wood:0},shop:{wood:198,stone:9},depot:{stone:9}}",
            // It waits 0.9 periods for the first tree, and 179.1 is 99 cycles and 0.9.
            "{name:sawmill,throughput:{wood:1.1},progress:0.9,cycles:99,starved:0.005,blocked:0}",
            "{from:forest,to:depot,resource:stone,amount:9,flow:0.05,waiting:0}");
  }

  @Test
  void равныеЗвеньяЦепиНазваныВместе() {
    assertThat(слиток(ШАХТА + печь("1", "mine"), "100"))
        .isEqualTo("ОБЩАЯ_СКОРОСТЬ [mine, furnace] x2 +100");
  }

  @Test
  void равныеИсточникиПомогаютПорознь() {
    assertThat(
            слиток(
                ШАХТА + "  pit: {cycle: 1, out: {ore: 1}}\n" + печь("0.1", "[mine, pit]"), "100"))
        .isEqualTo("СКОРОСТЬ [mine, pit] x2 +100");
  }

  @Test
  void короткийОтрезокТребуетБольшегоУскорения() {
    String игра = "network:\n  furnace: {cycle: 30, out: {bar: 1}}\n";
    assertThat(слиток(игра, "10")).isEqualTo("СКОРОСТЬ [furnace] x10 +3");
    assertThat(слиток(игра, "2")).isEqualTo("НЕ_НАЙДЕН [] x1 +0");
  }

  @Test
  void пределНеВСкорости() {
    assertThat(
            слиток(
                "start: {gold: 0}\nproduction: {gold: {rate: 0.5}}\nnetwork:\n" + печь("1", "gold"),
                "100"))
        .isEqualTo("ВЕЛИЧИНА [gold] x1 +0");
    assertThat(
            слиток(
                ШАХТА
                    + "  bin: {stores: [ore], capacity: 0.5, from: {ore: mine}}\n"
                    + печь("1", "bin"),
                "100"))
        .isEqualTo("ВМЕСТИМОСТЬ [bin] x1 +0");
    assertThat(
            слиток(
                "network:\n  heap: {stores: [ore], start: {ore: 7}}\n" + печь("1", "heap"), "100"))
        .isEqualTo("ЗАПАС [heap] x1 +0");
    assertThat(
            слиток(
                "network:\n  mine: {cycle: 1, out: {ore: 1}, copies: 0}\n" + печь("1", "mine"),
                "100"))
        .isEqualTo("НЕТ_КОПИЙ [mine] x1 +0");
  }

  @Test
  void повторИОфлайнПроходятсяЗаново() {
    Модель модель =
        Игры.модель(
            ЧАСЫ
                + "start: {level: 1}\nactions: {up: {gain: {level: 1}}}\noffline: {efficiency: 0.5}\nnetwork:\n  furnace: {cycle: 1, out: {bar: level}}\n");
    // 10 periods at 1 and 10 at 2.
    Path план =
        Игры.файл(
"""
[{"action": "wait", "units": 10}, {"action": "up", "units": 1},
 {"action": "wait", "units": 10}]
""");
    assertThat(место(модель.повторить(план).хроника(), "bar"))
        .isEqualTo("СКОРОСТЬ [furnace] x2 +30");
    assertThat(место(модель.симулироватьОфлайн("40").хроника(), "bar"))
        .isEqualTo("СКОРОСТЬ [furnace] x2 +20");
  }

  @Test
  void безБюджетаОтветЛишьВероятен() {
    Мир начало = Мир.нулевой(Игры.игра(ЧАСЫ + ШАХТА + печь("0.5", "mine")), 0, true);
    var ожидание = new Шаг.Подождать(Дробь.из(100));
    План план = План.от(начало).затем(ожидание, начало.после(ожидание).orElseThrow());
    assertThat(ОсмотрСети.из(начало, план, Optional.empty()).orElseThrow().ход(0).продукты())
        .extracting(ХодСети.Продукт::узкоеМесто)
        .hasSize(2)
        .containsOnly(
            new ХодСети.УзкоеМесто(
                ХодСети.Предел.СКОРОСТЬ, List.of("mine"), 1, BigDecimal.ZERO, false));
  }

  @Test
  void длинныеСпискиСокращены() throws IOException {
    var игра = new StringBuilder(ЧАСЫ + ШАХТА);
    for (int и = 0; и < 20; и++) {
      игра.append("  bin").append(и).append(": {stores: [ore], from: {ore: mine}}\n");
    }
    Симуляция симуляция = Игры.модель(игра.toString()).симулировать("1");
    assertThat(текст(симуляция, false)).contains("--all").doesNotContain("bin19");
    assertThat(текст(симуляция, true)).contains("bin19").doesNotContain("--all");
  }

  @Test
  void линииИдутПоСтупенямАИменаОстаютсяТекстом() throws IOException {
    Симуляция симуляция =
        Игры.модель(
                ЧАСЫ
                    + "start: {gold: 0}\nlabels: {mine: <script>}\nnetwork:\n  mine: {cycle: 10, out: {ore: 3, coin: 1}, to: {coin: gold}}\n")
            .симулировать("15");
    Function<Аналитика.Точка, String> кратко =
        точка -> точка.время().intValue() + ":" + точка.значение().intValue();
    assertThat(симуляция.хроника().запасыСети().getOrDefault("mine", Map.of()).get("ore"))
        .map(кратко)
        .containsExactly("0:0", "9:0", "10:3", "15:3");
    assertThat(симуляция.хроника().запасы().get("gold"))
        .map(кратко)
        .containsExactly("0:0", "9:0", "10:1", "15:1");
    var вывод = new StringWriter();
    СтраницаХроники.из(симуляция, СЛОВА).страница("game").написать(вывод);
    assertThat(вывод.toString())
        .contains("&lt;script&gt;", "▲ ore, coin")
        .doesNotContain("<script");
  }
}
