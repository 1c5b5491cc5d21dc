package avt.search.proof;

import static org.assertj.core.api.Assertions.assertThat;

import avt.formula.Дробь;
import avt.rules.Действительность;
import avt.search.Запрос;
import avt.search.Запросы;
import avt.search.Находка;
import avt.search.Поиск;
import avt.search.Сводка;
import avt.search.Срок;
import avt.world.Надзор;
import avt.world.Расписание;
import avt.Игры;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ДоказательствоТест {
  private static final String ШАХТЫ =
      """
      start: {gold: 0, mines: 1}
      production: {gold: {rate: mines}}
      actions:
        mine: {cost: {gold: %s}, gain: {mines: 1}, limit: 3}
        statue: {cost: {gold: 1}}
      """;

  private static Действительность игра(long тактов, String правила) {
    return Игры.игра(
        "format: 1\nclock: {period: 1s, ticks_per_period: " + тактов + "}\n" + правила);
  }

  private static Сводка решить(Запрос запрос) {
    return Запросы.одним(Доказательство::new, запрос, 300);
  }

  private static void доказано(Сводка сводка, Дробь значение, int шагов) {
    assertThat(сводка.лучшая().map(Находка::значение)).contains(значение);
    assertThat(сводка.лучшая().orElseThrow().шаги()).hasSize(шагов);
    assertThat(сводка.оптимальна()).isTrue();
    assertThat(сводка.исчерпано()).isTrue();
  }

  @Test
  void миллионТактовВПериоде() {
    // Mines at 6, 9 and 11; then 4 a period for 9 periods.
    var запрос = Запросы.максимум(игра(1_000_000, ШАХТЫ.formatted("6")), "gold", 20);
    доказано(решить(запрос), Дробь.из(36), 7);
    // Three steps allow one lot: one mine at 6 leaves 2 * 14, and two at 12 leave 3 * 8.
    доказано(решить(запрос.сПределом(3)), Дробь.из(28), 3);
  }

  @Test
  void мишеньЗаТриллионТактов() {
    // 6 + 3 + 2 to buy the mines, and 40 / 4 to save up, all times 10^11.
    var запрос = Запросы.скорее(игра(1, ШАХТЫ.formatted("6e11")), "gold >= 4e12");
    доказано(решить(запрос), Дробь.из(2_100_000_000_000L), 7);
  }

  @Test
  void далёкаяМишеньЗаЗаказом() {
    var запрос = Запросы.скорее(игра(1, ШАХТЫ.formatted("6e11")), "mines >= 4");
    доказано(решить(запрос), Дробь.из(1_100_000_000_000L), 6);
  }

  @Test
  void невозможноеОбъясненоДоПотолка() {
    var игра =
        игра(
            1,
            """
            start: {wood: 0, stores: 1}
            production: {wood: {rate: 10, cap: 150 * stores}}
            actions: {store: {cost: {wood: 153}, gain: {stores: 1}}}
            """);
    assertThat(решить(Запросы.скорее(игра, "wood >= 200")).невозможно().orElseThrow().toString())
        .contains(
            "wood >= 200", "cap is 150 * stores", "store needs 153 wood", "wood never passes 150");
  }

  @Test
  void невозможноеОбъясненоДоНедостающего() {
    var игра =
        игра(1, "start: {ore: 0, steel: 0}\nactions: {smelt: {cost: {ore: 2}, gain: {steel: 1}}}");
    assertThat(решить(Запросы.скорее(игра, "steel >= 1")).невозможно().orElseThrow().toString())
        .endsWith("smelt needs 2 ore, but ore never passes 0, because nothing gives ore");
  }

  @Test
  void раннююВехуНеУспеть() {
    var игра = игра(1, ШАХТЫ.formatted("6"));
    var простой = Запросы.максимум(игра, "gold", 20);
    var веха = new Запрос.Веха(Запросы.формула(игра, "mines >= 2"), Дробь.из(5));
    var запрос =
        new Запрос(
            простой.начало(),
            простой.цельПоиска(),
            List.of(веха),
            OptionalInt.empty(),
            Расписание.ВСЕГДА,
            игра.действия());
    assertThat(решить(запрос).невозможно().orElseThrow().toString())
        .contains("mines >= 2 cannot hold by time 5");
  }

  /**
   * The values are those of independent solvers, and the bakery's is worked out in the tutorial.
   */
  @ParameterizedTest
  @CsvSource({
    "bench/games/protoss-zealots.yaml, zealots >= 4, 3917, 1",
    "bench/games/dials.yaml, hand == 1 and a < b and b < c and c < d, 12, 1",
    "scenarios/bakery.yaml, coins >= 300, 65, 6"
  })
  void настоящиеИгрыДоказаны(String файл, String условие, long числитель, long знаменатель) {
    Запрос запрос = Запросы.скорее(Запросы.файл(файл), условие);
    Сводка сводка = Поиск.провести(запрос, Срок.поРаботе(3000), Надзор.НИКАКОЙ);
    assertThat(сводка.граница()).contains(Дробь.из(числитель, знаменатель));
    assertThat(сводка.оптимальна()).isTrue();
  }

  @Test
  void огромныеПартииДоказываетЛинейнаяПрограмма() {
    var запрос =
        Запросы.максимум(Запросы.файл("bench/games/stockpile.yaml"), "engine", 1).сПределом(10);
    assertThat(решить(запрос).граница()).contains(Дробь.из(82_892_753));
  }

  @Test
  void заказСоШтрафомСтоитОтложить() {
    // The licence halves the income and takes 3, so it is best bought at 7: 2 * 7 + 3 - 2 + 100.
    var игра =
        игра(
            1,
            """
            start: {gold: 0, licence: 0}
            production: {gold: {rate: 2 - count(buy)}}
            actions: {buy: {cost: {gold: 2}, delay: 3, limit: 1, gain: {licence: 1}}}
            """);
    доказано(решить(Запросы.максимум(игра, "gold + 100 * licence", 10)), Дробь.из(115), 3);
  }

  @Test
  void ценаЧутьВышеЦелойНеОбманывает() {
    // The fast world would forgive the excess; the mine costs 3, and then 2 * 7 are made.
    var игра = игра(1, ШАХТЫ.formatted("2.0000000001").replace("limit: 3", "limit: 1"));
    доказано(решить(Запросы.максимум(игра, "gold", 10)), Дробь.из(14), 3);
  }

  @Test
  void даровоеДействиеОставляетБезГраницы() {
    var запрос =
        Запросы.максимум(игра(1, "start: {gold: 0}\nactions: {dig: {gain: {gold: 1}}}"), "gold", 5);
    Сводка сводка = решить(запрос);
    assertThat(сводка.граница()).isEmpty();
    assertThat(сводка.невозможно()).isEmpty();
  }
}
