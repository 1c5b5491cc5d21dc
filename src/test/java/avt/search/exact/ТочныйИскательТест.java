package avt.search.exact;

import static org.assertj.core.api.Assertions.assertThat;

import avt.formula.Дробь;
import avt.rules.Действительность;
import avt.search.Доска;
import avt.search.Запрос;
import avt.search.Запросы;
import avt.search.МалаяИгра;
import avt.search.Мишень;
import avt.search.Находка;
import avt.search.Оракул;
import avt.search.Поиск;
import avt.search.Сводка;
import avt.world.Расписание;
import avt.Игры;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class ТочныйИскательТест {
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
    return Поиск.одним(ТочныйИскатель::для, запрос, 300);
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
        .endsWith("smelt needs 2 ore, but ore never passes 0, because nothing gives it");
  }

  @Test
  void раннююВехуНеУспеть() {
    var игра = игра(1, ШАХТЫ.formatted("6"));
    var простой = Запросы.максимум(игра, "gold", 20);
    var веха = new Запрос.Веха(Запросы.формула(игра, "mines >= 2"), Дробь.из(5));
    var запрос =
        new Запрос(
            простой.начало(),
            простой.мишень(),
            List.of(веха),
            OptionalInt.empty(),
            Расписание.ВСЕГДА,
            игра.действия());
    assertThat(решить(запрос).невозможно().orElseThrow().toString())
        .contains("mines >= 2 cannot hold by time 5");
  }

  @Test
  void даровоеДействиеОставляетБезГраницы() {
    var запрос =
        Запросы.максимум(игра(1, "start: {gold: 0}\nactions: {dig: {gain: {gold: 1}}}"), "gold", 5);
    var доска = new Доска(запрос, Сводка.ПУСТАЯ, () -> false);
    assertThat(ТочныйИскатель.для(запрос).orElseThrow().искать(доска, 1000)).isFalse();
    assertThat(доска.сводка().граница()).isEmpty();
    assertThat(доска.сводка().невозможно()).isEmpty();
  }

  @Test
  void растущиеЦеныДаютГраницуПоВремени() {
    // A plain payback rule takes 1,657 s.
    var запрос = Запросы.скорее(Запросы.файл("scenarios/cookies.yaml"), "baked >= 10^6");
    assertThat(Поиск.одним(ТочныйИскатель::для, запрос, 8).граница().orElseThrow())
        .isBetween(Дробь.из(300), Дробь.из(1657));
  }

  @Test
  void послаблениеНеОтсекаетЛучшийПлан() {
    for (int зерно = 0; зерно < 3 * Integer.getInteger("games", 60); зерно++) {
      var игра = МалаяИгра.из(зерно);
      Запрос запрос = игра.запрос();
      Находка лучшая = Оракул.решить(запрос).orElse(null);
      for (int окон = 1; лучшая != null && окон < 100; окон *= 8) {
        Дробь конец =
            запрос.мишень() instanceof Мишень.Максимум максимум ? максимум.горизонт() : null;
        var оценка =
            new Послабление(new Льготы(запрос), запрос.начало(), запрос.вехи(), конец, окон);
        assertThat(оценка.сорвана()).as("%s", игра).isEmpty();
        assertThat(
                оценка
                    .граница()
                    .filter(граница -> запрос.мишень().лучше(лучшая.значение(), граница)))
            .as("%s", игра)
            .isEmpty();
      }
    }
  }
}
