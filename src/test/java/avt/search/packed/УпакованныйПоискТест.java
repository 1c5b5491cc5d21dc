package avt.search.packed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import avt.formula.Дробь;
import avt.search.Запрос;
import avt.search.Запросы;
import avt.search.МалаяИгра;
import avt.search.Находка;
import avt.search.Оракул;
import avt.search.Поиск;
import avt.search.Сводка;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class УпакованныйПоискТест {
  private static final int ИГР = Integer.getInteger("games", 80);

  private static Сводка искать(Запрос запрос) {
    return Поиск.одним(УпакованныйПоиск::для, запрос, 20_000);
  }

  private static String жеоды() throws IOException {
    return Files.readString(Path.of("scenarios/geodes.yaml"));
  }

  @Test
  void значениеИДлинаКакУПолногоПеребора(@TempDir Path папка) throws IOException {
    int сверено = 0;
    for (int зерно = 0; зерно < ИГР; зерно++) {
      Запрос запрос = СлучайнаяЦепочка.запрос(зерно, папка);
      Находка верная =
          УпакованныйПоиск.для(запрос).isEmpty() ? null : Оракул.решить(запрос).orElse(null);
      if (верная != null) {
        Сводка сводка = искать(запрос);
        String где = зерно + "\n" + Files.readString(папка.resolve("game.yaml")) + запрос.мишень();
        assertTrue(сводка.исчерпано(), где);
        assertEquals(верная.значение(), сводка.лучшая().orElseThrow().значение(), где);
        assertEquals(верная.план().длина(), сводка.лучшая().orElseThrow().план().длина(), где);
        сверено++;
      }
    }
    assertTrue(сверено > ИГР / 2, "compared: " + сверено);
  }

  @Test
  void наЛюбойИгреГраницаЧестна() {
    int сверено = 0;
    for (int зерно = 0; зерно < ИГР * 2; зерно++) {
      МалаяИгра игра = МалаяИгра.из(зерно);
      Запрос запрос = игра.запрос();
      Находка верная =
          УпакованныйПоиск.для(запрос).isEmpty() ? null : Оракул.решить(запрос).orElse(null);
      if (верная != null) {
        Сводка сводка = искать(запрос);
        assertFalse(
            запрос.мишень().лучше(верная.значение(), сводка.граница().orElseThrow()),
            игра::toString);
        assertFalse(
            сводка.исчерпано() && верная.лучше(сводка.лучшая().orElseThrow(), запрос.мишень()),
            игра::toString);
        сверено++;
      }
    }
    assertTrue(сверено > 0);
  }

  @Test
  void срокСогласуетсяСГоризонтом(@TempDir Path папка) throws IOException {
    // 9 is the most at 24, so 10 takes longer; the best plan there makes 2 more in the next minute.
    Сводка сводка = искать(Запросы.скорее(СлучайнаяЦепочка.игра(жеоды(), папка), "geodes >= 10"));
    assertEquals(Дробь.из(25), сводка.лучшая().orElseThrow().значение());
    assertTrue(сводка.исчерпано());
  }

  @Test
  void дробныйТактНеМеняетОтвета(@TempDir Path папка) throws IOException {
    String вдвоеБыстрее =
        жеоды()
            .replace("ticks_per_period: 1", "ticks_per_period: 2")
            .replace("rate: ", "rate: 2 * ")
            .replace("delay: 1", "delay: 0.5");
    Сводка сводка =
        искать(Запросы.максимум(СлучайнаяЦепочка.игра(вдвоеБыстрее, папка), "geodes", 12));
    assertEquals(Optional.of(Дробь.из(9)), сводка.граница());
    assertTrue(сводка.исчерпано());
  }

  @Test
  void потолокДаётГраницуНоНеДоказательство(@TempDir Path папка) throws IOException {
    String тесно = жеоды().replace("rate: geode_robots", "rate: geode_robots, cap: 5");
    Сводка сводка = искать(Запросы.максимум(СлучайнаяЦепочка.игра(тесно, папка), "geodes", 24));
    assertEquals(Дробь.из(5), сводка.лучшая().orElseThrow().значение());
    assertEquals(Optional.of(Дробь.из(9)), сводка.граница());
    assertFalse(сводка.исчерпано());
  }

  @Test
  void чужиеПравилаОтклоняются(@TempDir Path папка) throws IOException {
    for (String цена : List.of("4 + ore_robots", "4.5", "10^30", "time")) {
      var игра = СлучайнаяЦепочка.игра(жеоды().replace("{ore: 4}", "{ore: " + цена + "}"), папка);
      assertEquals(
          Optional.empty(), УпакованныйПоиск.для(Запросы.максимум(игра, "geodes", 24)), цена);
    }
  }
}
