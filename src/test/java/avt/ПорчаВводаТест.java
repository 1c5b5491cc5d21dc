package avt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;

/** A damaged file gives a result or a located error: never a crash, never a hang. */
class ПорчаВводаТест {
  private static final String ИГРА =
      """
      clock: {period: 1h, ticks_per_period: 2}
      start:
        gold: 10
        mines: 1
      define:
        price(n): 5 * 2 ^ n
        tier: [20, 40]
      production:
        gold: {rate: 4 * mines, cap: tier(1)}
      actions:
        dig:
          cost: {gold: "price(count(dig))"}
          gain: {mines: 1}
          delay: 0.5
          limit: 2
      """;
  private static final String ВОПРОС =
      """
      game: game.yaml
      rank: [min time, max gold]
      goals:
        mine: {reach: mines >= 2}
        rich: {reach: gold >= 30}
      give_up_after: 12h
      hypotheses: [grow]
      stages:
        - {when: grow, goals: [mine]}
        - goals: [rich]
      """;
  private static final String ПЛАН =
      "[{\"action\": \"dig\"}, {\"action\": \"wait\", \"units\": 6}]";
  private static final String ФОРМУЛА =
      "if(gold > 3 and not mines == 0, min(price(2), 7) / 2, mod(time, 3) + root(9, 2))";
  private static final Pattern СЛОВО = Pattern.compile("\\w+|\\W");
  private static final List<String> ВСТАВКИ =
      List.of(
          "", "0", "1", "3", "-1", "0.5", "1e9", "1e-9", "9^9^9^9", "1,5", "gold", "mines", "time",
          "dig", "wait", "tier", "null", "~", "\n", "\t", " ", "\u00A0", "\u200B", "\u0306", "“",
          "”", "\"", "'", "\\", "[", "]", "{", "}", "(", ")", ",", ": ", "- ", "? ", "#", "&a ",
          "*a", "!", "|", ">", "/", "^", "−", "🏠", "\0", "---\n");

  record Порча(int место, String вставка, boolean вместо) {}

  @Provide
  Arbitrary<List<Порча>> порчи() {
    return Combinators.combine(
            Arbitraries.integers().between(0, 9999).withDistribution(RandomDistribution.uniform()),
            Arbitraries.of(ВСТАВКИ),
            Arbitraries.of(true, false))
        .as(Порча::new)
        .list()
        .ofMinSize(1)
        .ofMaxSize(2);
  }

  @Property(seed = "1", tries = 300)
  void игра(@ForAll("порчи") List<Порча> порчи) throws IOException {
    испытать(испортить(ИГРА, порчи), ВОПРОС, ПЛАН);
  }

  @Property(seed = "2", tries = 300)
  void исследование(@ForAll("порчи") List<Порча> порчи) throws IOException {
    испытать(ИГРА, испортить(ВОПРОС, порчи), ПЛАН);
  }

  @Property(seed = "3", tries = 200)
  void план(@ForAll("порчи") List<Порча> порчи) throws IOException {
    испытать(ИГРА, ВОПРОС, испортить(ПЛАН, порчи));
  }

  @Property(seed = "4", tries = 200)
  void формула(@ForAll("порчи") List<Порча> порчи) throws IOException {
    испытать(ИГРА.replace("4 * mines", "'" + испортить(ФОРМУЛА, порчи) + "'"), ВОПРОС, ПЛАН);
  }

  @Example
  void целыеФайлыДаютОтвет() throws IOException {
    assertThat(испытать(ИГРА, ВОПРОС, ПЛАН)).isTrue();
    assertThat(испытать(ИГРА.replace("4 * mines", "'" + ФОРМУЛА + "'"), ВОПРОС, ПЛАН)).isTrue();
  }

  private static String испортить(String текст, List<Порча> порчи) {
    var слова = new ArrayList<>(СЛОВО.matcher(текст).results().map(MatchResult::group).toList());
    for (Порча порча : порчи) {
      int где = порча.место() % слова.size();
      слова.set(где, порча.вставка() + (порча.вместо() ? "" : слова.get(где)));
    }
    return String.join("", слова);
  }

  /** Whether the files gave a result. */
  private static boolean испытать(String игра, String вопрос, String план) throws IOException {
    Path папка = Files.createTempDirectory("avt");
    var файлы =
        List.of(
            Files.writeString(папка.resolve("game.yaml"), игра),
            Files.writeString(папка.resolve("study.yaml"), вопрос),
            Files.writeString(папка.resolve("plan.json"), план));
    try {
      assertTimeoutPreemptively(
          Duration.ofMinutes(1),
          () -> {
            var модель = Модель.загрузить(файлы.get(1));
            assertThat(модель.описать().паспорт().величины()).isNotEmpty();
            assertThat(модель.повторить(файлы.get(2)).итог().время()).isNotNegative();
            assertThat(модель.сравнить(Настройки.ОБЫЧНЫЕ).сценарии()).isNotEmpty();
          });
      return true;
    } catch (ОшибкаВвода ошибка) {
      assertThat(ошибка.замечания())
          .isNotEmpty()
          .allSatisfy(
              замечание -> {
                assertThat(замечание.файл()).startsWith(папка.toString());
                assertThat(замечание.строка()).isPositive();
                assertThat(замечание.столбец()).isBetween(1, замечание.текстСтроки().length() + 1);
                assertThat(замечание.причина().текст(Locale.ENGLISH)).isNotBlank();
              });
      return false;
    } finally {
      for (Path файл : файлы) {
        Files.delete(файл);
      }
      Files.delete(папка);
    }
  }
}
