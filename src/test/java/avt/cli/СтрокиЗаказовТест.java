package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import avt.Модель;
import avt.Поручение;
import avt.Распорядок;
import avt.Ход;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A plan's rows, its slack, and two plans side by side. Every figure is worked by hand. */
class СтрокиЗаказовТест {
  @TempDir Path папка;
  private Path игра;

  @BeforeEach
  void записатьИгру() throws IOException {
    игра =
        Files.writeString(
            папка.resolve("game.yaml"),
            """
            format: 1
            clock: {period: 1s, ticks_per_period: 1}
            start: {gold: 0, mines: 1, flags: 0, huts: 0, tower: 0}
            production: {gold: {rate: mines}}
            actions:
              dig: {cost: {gold: 10}, delay: 5, limit: 1, gain: {mines: 1}}
              flag: {cost: {gold: 2}, gain: {flags: 1}}
              hut: {cost: {gold: 3}, gain: {huts: 1}}
              raise: {cost: {gold: 45}, delay: 20, gain: {tower: 1}}
            labels: {dig: {en: Gold mine, ru: Рудник}}
            """);
  }

  private Path список(String имя, String текст) throws IOException {
    return Files.writeString(папка.resolve(имя), текст);
  }

  private Прогон повторить(String текст, Object... флаги) throws IOException {
    var аргументы =
        new ArrayList<Object>(List.of("replay", игра, список("mine.txt", текст), "--asap"));
    аргументы.addAll(List.of(флаги));
    return Прогон.из(аргументы.toArray());
  }

  @Test
  void строкаНесётЦенуСрокИЗапасы() throws IOException {
    // The mine is paid at 10 and works from 15, with 5 in hand: 40 more take 20 s.
    assertThat(повторить("dig\nraise", "--lang", "en").слитно())
        .contains(
            "0:10 Gold mine 10 0:15 gold 0 1",
            "0:35 raise 1 45 0:55 gold 0 2",
            "last delivery at period 55")
        .doesNotContain("tick");
    assertThat(повторить("dig\nraise", "--lang", "ru").слитно())
        .contains("0:10 Рудник 10 0:15 gold 0 1");
  }

  @Test
  void прежниеПоляХранятСмысл() throws IOException {
    var прогон = повторить("dig\nraise", "--format", "json");
    assertThat(
            List.of(
                прогон.поле("time"),
                прогон.поле("state", "tower"),
                прогон.поле("finish_time"),
                прогон.поле("finish_state", "tower")))
        .containsExactly(35, 0, 55, 1);
    assertThat(
            повторить("dig\nraise", "--format", "json", "--until", "gold >= 100")
                .поле("finish_time"))
        .isEqualTo(85);
  }

  @Test
  void серияОднойПокупкиСтоитВОднойСтроке() throws IOException {
    assertThat(повторить("flag\n".repeat(25), "--lang", "en").слитно())
        .contains("0:02 flag to 25 50 0:50");
    assertThat(повторить("flag\n".repeat(25), "--lang", "en", "--all").слитно())
        .contains("0:02 flag 1 2", "0:50 flag 25 2");
  }

  @Test
  void точныйПовторСвёрнут() throws IOException {
    assertThat(повторить("flag\nhut\n".repeat(10), "--lang", "en").слитно())
        .contains("0:02 flag 1", "0:05 hut 1", "repeat x 9", "the last 2 rows again")
        .doesNotContain("hut 2");
  }

  @Test
  void заказыПоЧасамНеСворачиваются() throws IOException {
    Path план =
        список(
            "plan.json",
            """
            [{"action": "wait", "units": 5}, {"action": "flag", "units": 1},
             {"action": "wait", "units": 7}, {"action": "flag", "units": 1},
             {"action": "wait", "units": 2}, {"action": "flag", "units": 1}]
            """);
    assertThat(Прогон.из("replay", игра, план, "--lang", "en").слитно())
        .contains("0:05 flag 1", "0:12 flag 2", "0:14 flag 3");
  }

  @Test
  void резервИПотеряНаходятсяИгрой() {
    // The tower is paid at 35 and stands at 55. A flag can be bought at any time from 36 to 55.
    Распорядок распорядок =
        Модель.загрузить(игра)
            .оптимизировать(Поручение.скорее("tower >= 1 and flags >= 1"))
            .распорядок();
    assertThat(распорядок.строки())
        .extracting(Распорядок.Строка::действие)
        .containsExactly("dig", "raise", "flag");
    assertThat(распорядок.строки().get(1).цена()).isEqualTo(Map.of("gold", BigInteger.valueOf(45)));
    var резервы = распорядок.резервы().orElseThrow();
    int флаг = распорядок.строки().get(2).время().intValueExact();
    assertThat(резервы.поСтрокам())
        .extracting(BigDecimal::intValueExact)
        .containsExactly(0, 0, 55 - флаг);
    // The mine 5 s late loses 5 gold, so the tower can be paid at 38, and is paid at 43.
    assertThat(резервы.опоздание()).isEqualByComparingTo("5");
    assertThat(резервы.потеря().orElseThrow()).isEqualByComparingTo("8");
  }

  @Test
  void дваПланаРядом() throws IOException {
    // After a flag each, the tower is paid at 47 without the mine, and at 37 with it.
    Path чужой = список("other.txt", "flag\ndig\nraise");
    assertThat(повторить("flag\nraise", "--against", чужой, "--lang", "en").слитно())
        .contains("The other finishes 10s sooner", "raise 1 at 47s", "Gold mine at 12s");
    var модель = Модель.загрузить(игра);
    var сверка =
        модель.сверить(
            модель.повторитьСкорее(List.of(Ход.из("flag", 1), Ход.из("raise", 1))),
            модель.повторитьСкорее(чужой),
            "gold");
    assertThat(сверка.общих()).isEqualTo(1);
    assertThat(сверка.опережение().orElseThrow()).isEqualByComparingTo("-10");
    // At 67 one has 20 s of one mine, and the other 30 s of two.
    assertThat(сверка.точки().get(сверка.точки().size() - 1).перевес()).isEqualByComparingTo("-40");
  }
}
