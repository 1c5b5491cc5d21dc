package avt.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.message.Отказ;
import avt.message.Ошибка;
import avt.rules.Величина;
import avt.rules.Надпись;
import avt.study.Варианты;
import avt.study.Исследование;
import avt.study.Критерий;
import avt.study.Сценарий;
import avt.study.Финал;
import avt.study.Цель;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ЗагрузчикТест {
  private static final String ИГРА =
      """
      title: Mine
      labels: {gold: Gold, mines: Mines}
      clock: {period: 6h, ticks_per_period: 4, starts_at: 2030-03-25 18:30}
      start: {gold: 1e+21, mines: 1, сталь: 0}
      define: {price(n): base * 2^n, base: 10, tier: [1, 2]}
      production: {gold: {rate: -mines, cap: 100}}
      actions:
        dig: {cost: {gold: price(mines)}, gain: {mines: 1}, uses: {сталь: 2}, set: {gold: 3}, delay: 0.5, requires: gold > 4, limit: 6}
      """;
  private static final String ИССЛЕДОВАНИЕ =
      """
      game: game.yaml
      define: {target: 10^6}
      rank: [max gold]
      goals: {rich: {reach: gold >= target}, more: {repeat: dig}}
      stages: [{goals: [rich]}]
      """;

  @TempDir Path папка;

  private Path файл(String имя, String текст) throws IOException {
    Files.createDirectories(папка.resolve(имя).getParent());
    return Files.writeString(папка.resolve(имя), текст);
  }

  private Содержимое загрузить(String игра, String исследование, Map<String, String> замены)
      throws IOException {
    файл("game.yaml", игра);
    return Загрузчик.загрузить(файл("study.yaml", исследование), замены);
  }

  private Исследование исследование(String текст) throws IOException {
    return загрузить(ИГРА, текст, Map.of()).исследование().orElseThrow();
  }

  @Test
  void читаетКаждыйКлючИгры() throws IOException {
    var содержимое = Загрузчик.загрузить(файл("game.yaml", ИГРА), Map.of());
    var игра = содержимое.игра();
    assertThat(содержимое.исследование()).isEmpty();
    assertThat(игра.часы().секундВПериоде()).isEqualTo(Дробь.из(21_600));
    assertThat(игра.часы().начало()).contains(LocalDateTime.of(2030, 3, 25, 18, 30));
    assertThat(игра.величины()).extracting(Величина::имя).containsExactly("gold", "mines", "сталь");
    assertThat(игра.величины().get(0).начало().числитель()).isEqualTo(BigInteger.TEN.pow(21));
    assertThat(игра.определения().keySet()).containsExactly("price", "base", "tier");
    assertThat(игра.производства().get(0).скорость()).hasToString("-mines");
    assertThat(игра.производства().get(0).потолок().orElseThrow()).hasToString("100");
    var копать = игра.действия().get(0);
    assertThat(
            Stream.of(копать.цена(), копать.даёт(), копать.занимает(), копать.задаёт())
                .map(
                    суммы ->
                        суммы.get(0).величина()
                            + ":"
                            + суммы.get(0).формула().значение(переменная -> Дробь.ДВА)))
        .containsExactly("0:40", "1:1", "2:2", "0:3");
    assertThat(
            Stream.of(копать.задержка(), копать.требует(), копать.лимит())
                .map(формула -> формула.orElseThrow().текст()))
        .containsExactly("0.5", "gold > 4", "6");
  }

  @Test
  void читаетКвест() {
    var содержимое = Загрузчик.загрузить(Path.of("scenarios/quest.yaml"), Map.of());
    var квест = содержимое.исследование().orElseThrow();
    assertThat(содержимое.файлы())
        .containsExactly(Path.of("scenarios/quest.yaml"), Path.of("scenarios/colony.yaml"));
    assertThat(квест.критерии())
        .extracting(Критерий::мера)
        .containsExactly(Критерий.Мера.ФОРМУЛА, Критерий.Мера.ДЕЙСТВИЯ);
    assertThat(квест.поУмолчанию()).extracting(Цель::имя).containsExactly("houses");
    assertThat(квест.срок()).contains(Дробь.из(40));
    assertThat(квест.проверки()).hasSize(7);
    var финал = (Финал.ПустойСклад) квест.финал().orElseThrow();
    assertThat(финал.величины())
        .extracting(Величина::имя)
        .containsExactly("steel", "goods", "energy", "labour");
    assertThat(финал.после()).isEqualTo(квест.игра().действие("build_house"));
    assertThat(финал.сброс()).isEqualTo(квест.игра().действие("claim_bonus"));
    var первый = ((Варианты.ПоГипотезам) квест.варианты()).этапы().get(0);
    assertThat(первый.когда().orElseThrow().читает())
        .extracting(Переменная::номер)
        .containsExactly(0, 1, 2);
    assertThat(первый.этап().подпись())
        .containsExactly("houses", "first_plant", "second_plant", "steel<4");
  }

  @Test
  void читаетВстроеннуюИгруИПереченьСценариев() {
    var пехота =
        Загрузчик.загрузить(Path.of("scenarios/marines.yaml"), Map.of())
            .исследование()
            .orElseThrow();
    assertThat(пехота.критерии().get(0))
        .isEqualTo(new Критерий(false, Критерий.Мера.ВРЕМЯ, Optional.empty()));
    assertThat(((Варианты.Перечень) пехота.варианты()).сценарии())
        .extracting(Сценарий::имя)
        .containsExactly("one barracks", "three barracks", "workers, then three barracks");
    assertThat(((Цель.Повторять) пехота.цели().get(0)).до().orElseThrow())
        .hasToString("count(train_worker) >= 4");
  }

  @Test
  void исследованиеДополняетИгру() throws IOException {
    var своё =
        исследование(
            ИССЛЕДОВАНИЕ
                + "labels: {gold: {ru: Золото}, rich: Rich}\nfinal: {at: 2d}\ngive_up_after: base / 4");
    assertThat(своё.заголовок().поЯзыкам()).isEqualTo(Map.of("en", "Mine"));
    assertThat(своё.надписи())
        .containsOnlyKeys("gold", "mines", "rich")
        .containsEntry("gold", new Надпись(Map.of("ru", "Золото")));
    assertThat(своё.финал()).contains(new Финал.Момент(Дробь.из(8)));
    assertThat(своё.срок()).contains(Дробь.из(5, 2));
  }

  @ParameterizedTest
  @CsvSource({
    "gold >= target, 0:1000000",
    "gold >= 2.5, 0:3",
    "gold > 2, 0:3",
    "gold > 2.5, 0:3",
    "4 <= mines and (gold >= 1 and mines >= 2), 1:4 0:1"
  })
  void порогиЦелиЦелые(String условие, String пороги) throws IOException {
    var цель =
        (Цель.Накопить) исследование(ИССЛЕДОВАНИЕ.replace("gold >= target", условие)).цели().get(0);
    assertThat(цель.пороги().stream().map(порог -> порог.величина() + ":" + порог.неМеньше()))
        .containsExactly(пороги.split(" "));
  }

  @Test
  void расширениеСливаетсяСОсновой() throws IOException {
    файл("base/game.yaml", ИГРА);
    файл(
        "base/more.yaml",
        "extends: game.yaml\nstart: {fuel: 3, mines: 5}\ndefine: {price(k): k + 1}");
    var содержимое =
        Загрузчик.загрузить(
            файл(
                "top.json",
                "{\"extends\": \"base/more.yaml\", \"actions\": {\"dig\": {\"cost\": {\"fuel\": 2}}}}"),
            Map.of());
    assertThat(содержимое.файлы()).hasSize(3);
    assertThat(содержимое.игра().величины())
        .extracting(Величина::имя)
        .containsExactly("gold", "mines", "сталь", "fuel");
    assertThat(содержимое.игра().величины().get(1).начало()).isEqualTo(Дробь.из(5));
    assertThat(содержимое.игра().действия().get(0).цена())
        .extracting(сумма -> сумма.формула().значение(переменная -> Дробь.из(5)))
        .containsExactly(Дробь.из(6), Дробь.ДВА);
  }

  @Test
  void флагЗаменяетВеличиныИОпределения() throws IOException {
    var своё =
        загрузить(ИГРА, ИССЛЕДОВАНИЕ, Map.of("mines", "1e3", "base", "mines + 1", "target", "7"))
            .исследование()
            .orElseThrow();
    assertThat(своё.игра().величины().get(1).начало()).isEqualTo(Дробь.из(1000));
    assertThat(
            своё.игра().действия().get(0).цена().get(0).формула().значение(переменная -> Дробь.ДВА))
        .isEqualTo(Дробь.из(12));
    assertThat(((Цель.Накопить) своё.цели().get(0)).пороги())
        .containsExactly(new Цель.Порог(0, Дробь.из(7)));
  }

  @ParameterizedTest
  @CsvSource({
    "glod, 1, input.set_unknown",
    "gold, -1, input.bad_start",
    "gold, 0.5, input.bad_start",
    "gold, mines, input.not_constant",
    "price, 1, input.set_function",
    "tier, 1, input.set_function",
    "base, 1 +, formula.ends_early",
    "base, base + 1, formula.cycle"
  })
  void негодныйФлагНазван(String имя, String значение, String ключ) {
    var ошибки =
        assertThrows(Отказ.class, () -> загрузить(ИГРА, ИССЛЕДОВАНИЕ, Map.of(имя, значение)))
            .ошибки();
    assertThat(ошибки)
        .extracting(ошибка -> ошибка.место() + " " + ошибка.причина().ключ())
        .containsExactly("--set " + ключ);
  }

  /** Each edit makes one mistake, which is reported once, at the character marked with §. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      title: Mine; format: §2; input.format
      title: Mine; extends: §game.yaml; input.file_cycle
      title: Mine; extends: §none.yaml; document.missing
      title: Mine; §titel: Mine; input.unknown_key
      clock:; §clok:; input.unknown_key
      gold: Gold; gold: Gold, §pure; input.empty_label
      6h; §6; input.bad_period
      6h; §0h; input.bad_period
      ticks_per_period: 4; ticks_per_period: §base - 10; input.bad_ticks
      2030-03-25; §2030-02-30; input.bad_date
      1e+21; §-1; input.bad_start
      1e+21; 550§M; formula.suffix
      сталь: 0; сталь: 0, §time: 0; formula.reserved
      сталь: 0; сталь: 0, §2nd_mine: 0; formula.bad_name
      base: 10; base: 10, §gold: 1; formula.name_of_quantity
      base: 10; base: §price(1); formula.cycle
      base: 10; base: 10, idle: §9^9^9^9; formula.failed
      base: 10; base: 10, f(x, §x): 1; input.listed_twice
      [1, 2]; §[]; input.empty_table
      {rate: -mines, cap: 100}; §5; input.bare_rate
      {rate: -mines, cap: 100}; §{cap: 100}; input.missing.rate
      price(mines); §-base; input.negative
      price(mines); min(1, §mine); formula.unknown_name
      gain: {mines: 1}; gain: {mines: 1§,5}; formula.decimal_comma
      gain: {mines: 1}; gain: {§mines:1}; input.no_space
      gain: {mines: 1}; gain: {§base: 1}; formula.unknown_quantity
      gain: {mines: 1}; gain: §1; document.expected_map
      delay: 0.5; delay: §-1; input.negative
      actions:; actions:¶  §wait: {}; formula.reserved
      game: game.yaml; §title: No game; input.missing.game
      target: 10^6; target: 1, §base: 2; formula.defined_twice
      [max gold]; §[]; input.missing.rank
      max gold; §most gold; input.bad_criterion
      max gold; max §glod; formula.unknown_name
      gold >= target; §gold >= mines; input.bad_reach
      gold >= target; §gold >= 1 or mines >= 1; input.bad_reach
      gold >= target; §gold <= 1; input.bad_reach
      {repeat: dig}; {do: §dug}; formula.unknown_action
      {repeat: dig}; {do: dig, until: §gold}; input.only_with
      {repeat: dig}; §{do: dig, repeat: dig}; input.several_of
      [rich]; [rich, §mor]; input.unknown_goal
      [rich]; [rich, §rich]; input.listed_twice
      [rich]; §[]; input.empty_list
      [rich]; [rich], when: §gold; formula.unknown_hypothesis
      stages: [{goals: [rich]}]; scenarios: {one: [{goals: [rich], §when: 1}]}; input.unknown_key
      rank:; final: {at: §-1}¶rank:; input.bad_time
      rank:; final: §{}¶rank:; input.none_of
      rank:; labels: {§rihc: Rich}¶rank:; input.unknown_label
      """)
  void однаОшибкаОдноСообщение(String было, String стало, String ключ) {
    String игра = ИГРА.replace(было, стало).replace('¶', '\n');
    String своё = ИССЛЕДОВАНИЕ.replace(было, стало).replace('¶', '\n');
    String правленый = игра.contains("§") ? игра : своё;
    String доМетки = правленый.substring(0, правленый.indexOf('§') + 1);
    String место =
        папка.resolve(игра.contains("§") ? "game.yaml" : "study.yaml")
            + ":"
            + доМетки.lines().count()
            + ":"
            + (доМетки.length() - доМетки.lastIndexOf('\n') - 1);
    var ошибки =
        assertThrows(
                Отказ.class,
                () -> загрузить(игра.replace("§", ""), своё.replace("§", ""), Map.of()))
            .ошибки();
    assertThat(ошибки)
        .extracting(ошибка -> ошибка.место() + " " + ошибка.причина().ключ())
        .containsExactly(место + " " + ключ);
    assertThat(ошибки.get(0).причина() + " " + ошибки.get(0).совет().orElseThrow())
        .doesNotContainPattern("\\{\\d}");
  }

  @Test
  void несколькоОшибокИдутВместеПоПорядку() {
    String игра = ИГРА.replace("limit", "limt").replace("-mines", "-mnies").replace("1e+21", "1.5");
    var ошибки =
        assertThrows(
                Отказ.class,
                () -> загрузить(игра, ИССЛЕДОВАНИЕ.replace("rank: [max gold]", ""), Map.of()))
            .ошибки();
    assertThat(ошибки)
        .extracting(ошибка -> ошибка.место().строка() + " " + ошибка.причина().ключ())
        .containsExactly(
            "4 input.bad_start",
            "6 formula.unknown_name",
            "8 input.unknown_key",
            "1 input.missing.rank");
    assertThat(ошибки.get(1).совет().orElseThrow()).hasToString("Did you mean `mines`?");
  }

  @Test
  void испорченныйФайлЧитаетсяИлиОтвергаетсяСМестом() throws IOException {
    var случай = new Random(3);
    String вставки = "{}[](),:-\"'#&*!|>?%\\\n\t 0e.x";
    int отказов = 0;
    for (int и = 0; и < 1000; и++) {
      var текст = new StringBuilder(и % 2 == 0 ? ИГРА : ИССЛЕДОВАНИЕ);
      for (int правок = случай.nextInt(3); правок >= 0; правок--) {
        int где = случай.nextInt(текст.length());
        текст.replace(
            где,
            где + случай.nextInt(4),
            String.valueOf(вставки.charAt(случай.nextInt(вставки.length()))));
      }
      try {
        загрузить(
            и % 2 == 0 ? текст.toString() : ИГРА,
            и % 2 == 0 ? ИССЛЕДОВАНИЕ : текст.toString(),
            Map.of());
      } catch (Отказ отказ) {
        отказов++;
        for (Ошибка ошибка : отказ.ошибки()) {
          assertThat(ошибка.место().столбец())
              .as("%s in%n%s", ошибка.toString(), текст)
              .isBetween(1, ошибка.место().текст().length() + 1);
          assertThat(ошибка.совет().orElseThrow().toString()).isNotBlank();
        }
      }
    }
    assertThat(отказов).isBetween(500, 999);
  }
}
