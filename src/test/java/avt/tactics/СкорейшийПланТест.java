package avt.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import avt.formula.Дробь;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.world.Мир;
import avt.world.Шаг;
import avt.Игры;
import avt.Модель;
import avt.Настройки;
import avt.СлучайнаяИгра;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A stage with one {@code reach} goal gets the soonest plan there is. */
class СкорейшийПланТест {
  private static final int ТАКТОВ = 9;

  /** The least times, worked by hand; each file says what makes it hard. */
  @ParameterizedTest
  @CsvSource({
    "culture, 0",
    "two-sources, 2",
    "seed-loop, 16",
    "morph, 115",
    "by-product, 100",
    "supply, 171",
    "gave-up, 4",
    "shared-stock, 32"
  })
  void петлиПобочныеПродуктыИПоставкиВпрок(String имя, int время) {
    var итог =
        Модель.загрузить(Path.of("src/test/resources/studies", имя + ".yaml"))
            .сравнить(Настройки.ОБЫЧНЫЕ)
            .победитель()
            .orElseThrow();
    assertThat(итог.времяФинала().orElseThrow().intValueExact()).isEqualTo(время);
  }

  /** No rate reads what an action gives, so no action is an investment and all may be ordered. */
  private static String игра(СлучайнаяИгра случай) {
    var текст =
        new StringBuilder(
            "clock: {period: 1s, ticks_per_period: 1}\nstart: {a: %d, b: %d, c: %d, d: 0, w: 1}\n"
                .formatted(случай.до(4), случай.до(3), случай.до(2)));
    текст.append(
        "production: {a: {rate: %s%s}%s}\nactions:\n"
            .formatted(
                случай.из("1", "1.5", "2"),
                случай.из("", "", ", cap: 4", ", cap: 5"),
                случай.из("", "", ", b: {rate: 0.5, cap: 2}")));
    for (String имя : List.of("p", "q", "r")) {
      текст.append(
          "  %s: {cost: {a: \"%s\"%s}, gain: {%s}%s%s}\n"
              .formatted(
                  имя,
                  случай.из("1", "2", "2", "3", "1.5", "1 + count(" + имя + ")"),
                  случай.из("", "", ", b: 1", ", b: 2", ", c: 1"),
                  имя.equals("p")
                      ? случай.из("d: 1", "d: 2", "d: 1.5", "d: 1, b: 1")
                      : случай.из("b: 1", "b: 2", "c: 1", "c: 2, d: 1", "b: 1, c: 1", "d: 1"),
                  случай.из("", "", ", delay: 1", ", delay: 3", ", delay: 2, uses: {w: 1}"),
                  случай.из(
                      "", "", "", ", limit: 2", ", requires: c >= 1", ", requires: time >= 2")));
    }
    return текст.toString();
  }

  /** Every lot of every action at every tick; -1 if the goal takes more ticks than are tried. */
  private static int перебрать(Действительность игра, Predicate<Мир> цель) {
    List<Мир> миры = List.of(Мир.нулевой(игра));
    for (int такт = 0; такт <= ТАКТОВ; такт++) {
      var видены = new HashSet<Object>();
      var очередь = new ArrayDeque<>(миры);
      var следующие = new ArrayList<Мир>();
      while (!очередь.isEmpty()) {
        Мир мир = очередь.remove();
        if (цель.test(мир)) {
          return такт;
        }
        if (видены.add(мир.суть())) {
          следующие.add(мир.после(new Шаг.Подождать(Дробь.ОДИН)).orElseThrow());
          for (Действие действие : игра.действия()) {
            IntStream.rangeClosed(1, 4)
                .forEach(
                    единиц ->
                        мир.после(new Шаг.Заказать(действие, Дробь.из(единиц)))
                            .ifPresent(очередь::add));
          }
        }
      }
      миры = следующие;
    }
    return -1;
  }

  @Property(seed = "13", tries = 60)
  void тоЖеВремяЧтоУПолногоПеребора(@ForAll long зерно) {
    var случай = new СлучайнаяИгра(зерно);
    String игра = игра(случай);
    int д = 1 + случай.до(5);
    int б = случай.до(3);
    int лучшее =
        перебрать(
            Игры.игра(игра), мир -> мир.величина(3).вЦелое() >= д && мир.величина(1).вЦелое() >= б);
    if (лучшее >= 0) {
      String исследование =
          "game:\n"
              + игра.indent(2)
              + "rank: [min time]\ngoals: {g: {reach: d >= %d and b >= %d}}\nstages: [{goals: [g]}]\n"
                  .formatted(д, б);
      assertThat(Игры.сравнить(исследование).сценарии().get(0).времяФинала())
          .as(исследование)
          .contains(BigDecimal.valueOf(лучшее));
    }
  }
}
