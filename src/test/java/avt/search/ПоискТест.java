package avt.search;

import static org.assertj.core.api.Assertions.assertThat;

import avt.world.Надзор;
import java.util.ArrayList;
import java.util.Optional;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

/** Holds the searchers to an exhaustive search. {@code -Dgames=5000} makes the run a long one. */
class ПоискТест {
  private static final int ПЕРВАЯ = Integer.getInteger("first", 0);
  private static final int ИГР = Integer.getInteger("games", 60);
  private static final int РАБОТА = 3000;

  @Test
  void всеВместеСогласныСОракулом() {
    сверить(ИГР, (запрос, работа) -> Поиск.провести(запрос, Срок.поРаботе(работа), Надзор.НИКАКОЙ));
  }

  @Test
  void дваПоискаДаютОдинПлан() {
    for (int зерно = 0; зерно < 12; зерно++) {
      var игра = МалаяИгра.из(зерно);
      Сводка первая = Поиск.провести(игра.запрос(), Срок.поРаботе(24), Надзор.НИКАКОЙ);
      Сводка вторая = Поиск.провести(игра.запрос(), Срок.поРаботе(24), Надзор.НИКАКОЙ);
      assertThat(вторая.лучшая().map(Находка::шаги))
          .as("%s", игра)
          .isEqualTo(первая.лучшая().map(Находка::шаги));
      assertThat(вторая.граница()).as("%s", игра).isEqualTo(первая.граница());
    }
  }

  private static void сверить(int игр, BiFunction<Запрос, Integer, Сводка> поиск) {
    var сбои = new ArrayList<String>();
    for (int зерно = ПЕРВАЯ; зерно < ПЕРВАЯ + игр && сбои.size() < 4; зерно++) {
      var игра = МалаяИгра.из(зерно);
      try {
        сверить(игра.запрос(), поиск);
      } catch (AssertionError | RuntimeException сбой) {
        сбои.add("game " + зерно + "\n" + игра + сбой + "\n" + сбой.getStackTrace()[0]);
      }
    }
    assertThat(сбои).isEmpty();
  }

  private static void сверить(Запрос запрос, BiFunction<Запрос, Integer, Сводка> поиск) {
    Optional<Находка> верная = Оракул.решить(запрос);
    if (верная.isEmpty() && запрос.цельПоиска() instanceof ЦельПоиска.Скорее) {
      // The target may lie past what the oracle sees, or nowhere, so the search need not end.
      поиск
          .apply(запрос, 8)
          .лучшая()
          .ifPresent(
              находка -> assertThat(находка.значение()).isGreaterThan(Оракул.ПРЕДЕЛ_ВРЕМЕНИ));
      return;
    }
    Сводка сводка = поиск.apply(запрос, РАБОТА);
    assertThat(сводка.лучшая().map(Находка::значение))
        .as("value of %s", верная.map(Находка::шаги))
        .isEqualTo(верная.map(Находка::значение));
    assertThat(сводка.исчерпано()).as("exhausted").isTrue();
    assertThat(сводка.невозможно().isPresent()).as("impossible").isEqualTo(верная.isEmpty());
    if (верная.isPresent()) {
      assertThat(сводка.граница()).as("bound").contains(верная.get().значение());
      assertThat(сводка.лучшая().orElseThrow().шаги()).hasSameSizeAs(верная.get().шаги());
    }
  }
}
