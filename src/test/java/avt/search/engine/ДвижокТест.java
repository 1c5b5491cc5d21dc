package avt.search.engine;

import static org.assertj.core.api.Assertions.assertThat;

import avt.formula.Дробь;
import avt.model.СчётчикРаботы;
import avt.rules.Действительность;
import avt.search.improve.Чистка;
import avt.search.orders.ЗадачаПоиска;
import avt.search.orders.Оценщик;
import avt.search.orders.Пункт;
import avt.search.orders.Решение;
import avt.search.Доска;
import avt.search.Запрос;
import avt.search.Запросы;
import avt.search.МалаяИгра;
import avt.search.Находка;
import avt.search.Оракул;
import avt.search.Поиск;
import avt.search.Сводка;
import avt.search.Срок;
import avt.search.Судья;
import avt.world.Заходы;
import avt.world.Надзор;
import avt.world.Расписание;
import avt.world.Шаг;
import avt.Игры;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ДвижокТест {
  private static Действительность игра(String имя) {
    return Запросы.файл("src/test/resources/avt/search/engine/" + имя + ".yaml");
  }

  private static Действительность пример(String имя) {
    return Запросы.файл("scenarios/" + имя + ".yaml");
  }

  private static Запрос печенье() {
    return Запросы.скорее(пример("cookies"), "baked >= 10^6");
  }

  private static Находка найти(Запрос запрос, int работа) {
    return Запросы.одним(Запросы::движок, запрос, работа).лучшая().orElseThrow();
  }

  private static List<Шаг> очистить(Запрос запрос, List<Шаг> шаги) {
    var оценщик = new Оценщик(new ЗадачаПоиска(запрос), false, new СчётчикРаботы(), () -> false);
    return Судья.рассудить(запрос, Чистка.очистить(оценщик, шаги, () -> false))
        .orElseThrow()
        .шаги();
  }

  private static Запрос с(
      Запрос запрос, List<Запрос.Веха> вехи, Расписание расписание, String... действия) {
    return new Запрос(
        запрос.начало(),
        запрос.цельПоиска(),
        вехи,
        запрос.пределДействий(),
        расписание,
        действия.length == 0
            ? запрос.действия()
            : Arrays.stream(действия)
                .map(имя -> запрос.игра().действие(имя).orElseThrow())
                .toList());
  }

  @Test
  void сразуОбгоняетПростуюОкупаемость() {
    assertThat(найти(печенье(), 24).значение()).isLessThan(Дробь.из(1657));
  }

  @Test
  void строитТоЧегоНеДастОжидание() {
    assertThat(найти(Запросы.скорее(пример("marines"), "marines >= 12"), 60).значение())
        .isLessThanOrEqualTo(Дробь.из(150));
    assertThat(найти(Запросы.максимум(пример("geodes"), "geodes", 24), 60).значение())
        .isEqualTo(Дробь.из(9));
  }

  /** Without the quest the colony ends near 950. */
  @Test
  void находитКвестКолонииВПределахДействий() {
    Находка находка = найти(Запросы.максимум(пример("colony"), "population", 8).сПределом(73), 120);
    assertThat(находка.значение()).isGreaterThan(Дробь.из(1100));
    assertThat(находка.план().длина()).isLessThanOrEqualTo(73);
  }

  /** Every floor takes 3 periods, and the 40th earns the target in one more. */
  @Test
  void переходитНаТочныйМирЗаПределомМашинныхЧисел() {
    assertThat(найти(Запросы.скорее(игра("tower"), "gold >= 10^400"), 120).значение())
        .isEqualTo(Дробь.из(121));
  }

  /** A billion takes 1072 days of the first drill's ore. */
  @Test
  void ведётЦепочкуОбменовКрупнымиПартиями() {
    Запрос запрос = Запросы.скорее(игра("foundry"), "cash >= 10^9");
    Запрос безВложений = с(запрос, List.of(), Расписание.ВСЕГДА, "smelt", "forge", "sell");
    assertThat(найти(безВложений, 24).значение()).isBetween(Дробь.из(1071), Дробь.из(1072));
    assertThat(найти(запрос, 250).значение()).isLessThan(Дробь.из(50));
  }

  @Test
  void сбрасываетНажитоеКогдаЭтоОкупается() {
    Запрос запрос = Запросы.скорее(игра("prestige"), "earned >= 10^9");
    Дробь безСбросов =
        найти(с(запрос, List.of(), Расписание.ВСЕГДА, "stall", "shop"), 24).значение();
    assertThat(найти(запрос, 120).значение()).isLessThan(безСбросов.разделить(Дробь.из(20)));
  }

  /** All 590 sacks sell at 10 on the last day; the milestone takes 17 of them at 6. */
  @Test
  void ждётЛучшейЦеныИСоблюдаетВеху() {
    Запрос запрос = Запросы.максимум(игра("market"), "money", 59);
    Находка свободная = найти(с(запрос, List.of(), Расписание.ВСЕГДА, "sell"), 24);
    assertThat(свободная.значение()).isEqualTo(Дробь.из(5900));
    assertThat(свободная.план().длина()).isEqualTo(2);
    var веха = new Запрос.Веха(Запросы.формула(запрос.игра(), "money >= 100"), Дробь.из(5));
    assertThat(найти(с(запрос, List.of(веха), Расписание.ВСЕГДА, "sell"), 250).значение())
        .isEqualTo(Дробь.из(17 * 6 + 573 * 10));
  }

  @Test
  void заказываетТолькоВЗаходы() {
    var заходы = new Заходы(Дробь.НОЛЬ, Дробь.из(60), Optional.empty());
    Находка находка = найти(с(печенье(), List.of(), заходы), 60);
    assertThat(находка.значение()).isLessThan(Дробь.из(1850));
    assertThat(находка.план().переходы())
        .filteredOn(переход -> переход.шаг() instanceof Шаг.Заказать)
        .allMatch(переход -> переход.откуда().время().вЦелое() % 60 == 0);
  }

  @Test
  void доходитДоЦелиЗаТриллионыТактов() {
    Находка находка = найти(Запросы.скорее(пример("cookies"), "baked >= 10^17"), 120);
    assertThat(находка.значение())
        .isBetween(Дробь.из(1_000_000_000_000L), Дробь.из(2_000_000_000_000L));
  }

  @Test
  void сливаетПартииЧужогоПлана() {
    Запрос запрос = Запросы.максимум(игра("market"), "count(sell)", 40);
    var шаги = new ArrayList<Шаг>();
    for (int день = 0; день < 40; день++) {
      шаги.add(new Шаг.Подождать(Дробь.ОДИН));
      шаги.add(new Шаг.Заказать(запрос.действия().get(0), Дробь.из(10)));
    }
    assertThat(очистить(запрос, шаги))
        .containsExactly(
            new Шаг.Подождать(Дробь.из(40)),
            new Шаг.Заказать(запрос.действия().get(0), Дробь.из(400)));
  }

  private static Действительность настоящая(String имя) {
    return Запросы.файл("bench/games/" + имя + ".yaml");
  }

  /** The judge, which knows nothing of the search, is asked about each order and each pair. */
  @Test
  void неОставляетЛишнихШагов() {
    Запрос запрос = Запросы.скорее(настоящая("bw-protoss"), "dragoons >= 12");
    Находка находка = найти(запрос, 60);
    List<Шаг> шаги = находка.шаги();
    int проверено = 0;
    for (int первый = 0; первый < шаги.size(); первый++) {
      for (int второй = первый; второй < шаги.size(); второй++) {
        if (шаги.get(первый) instanceof Шаг.Заказать один
            && шаги.get(второй) instanceof Шаг.Заказать другой
            && (первый == второй || (наГаз(один) && наГаз(другой)))) {
          var без = new ArrayList<>(шаги);
          без.remove(второй);
          if (первый != второй) {
            без.remove(первый);
          }
          assertThat(
                  Судья.рассудить(запрос, без)
                      .filter(иная -> иная.лучше(находка, запрос.цельПоиска())))
              .as("without steps %d and %d of %s, for %s", первый, второй, шаги, находка.значение())
              .isEmpty();
          проверено++;
        }
      }
    }
    assertThat(проверено).isGreaterThan(20);
  }

  private static boolean наГаз(Шаг.Заказать заказ) {
    return заказ.действие().имя().endsWith("_gas");
  }

  @Test
  void убираетПаруКотораяСебяОтменяет() {
    Действительность игра =
        Игры.игра(
            """
            clock: {period: 1s, ticks_per_period: 1}
            start: {gold: 0, miners: 2, resting: 0, huts: 0}
            production: {gold: {rate: 1 + miners}}
            actions:
              rest: {cost: {miners: 1}, gain: {resting: 1}}
              work: {cost: {resting: 1}, gain: {miners: 1}}
              hut: {cost: {gold: 8}, gain: {huts: 1}}
            """);
    var хижина = new Шаг.Заказать(игра.действия().get(2), Дробь.ОДИН);
    var шаги =
        List.<Шаг>of(
            new Шаг.Заказать(игра.действия().get(0), Дробь.ОДИН),
            new Шаг.Подождать(Дробь.ОДИН),
            new Шаг.Заказать(игра.действия().get(1), Дробь.ОДИН),
            new Шаг.Подождать(Дробь.ДВА),
            хижина);
    assertThat(очистить(Запросы.скорее(игра, "huts >= 1"), шаги))
        .containsExactly(new Шаг.Подождать(Дробь.из(3)), хижина);
  }

  /** No shop but the tenth adds anything: ten cost 100 seconds, and the rest then takes one. */
  @Test
  void покупаетСериюДоПорога() {
    String игра =
        """
        clock: {period: 1s, ticks_per_period: 1}
        start: {cash: 0, shops: 0}
        production: {cash: {rate: 1 + 999 * (shops >= 10)}}
        actions: {shop: {cost: {cash: 10}, gain: {shops: 1}}, idle: {cost: {cash: 1}}}
        """;
    assertThat(найти(Запросы.скорее(Игры.игра(игра), "cash >= 1000"), 16).значение())
        .isEqualTo(Дробь.из(101));
  }

  /** The one worker cuts for 10 seconds and digs for 20. */
  @Test
  void переводитРаботникаСОднойРаботыНаДругую() {
    String игра =
        """
        clock: {period: 1s, ticks_per_period: 1}
        start: {wood: 0, stone: 0, idle: 1, cutters: 0, diggers: 0, towers: 0}
        production: {wood: {rate: 2 * cutters}, stone: {rate: diggers}}
        actions:
          cut: {cost: {idle: 1}, gain: {cutters: 1}}
          dig: {cost: {idle: 1}, gain: {diggers: 1}}
          stop_cutting: {cost: {cutters: 1}, gain: {idle: 1}}
          stop_digging: {cost: {diggers: 1}, gain: {idle: 1}}
          tower: {cost: {wood: 20, stone: 20}, gain: {towers: 1}}
        """;
    assertThat(найти(Запросы.скорее(Игры.игра(игра), "towers >= 1"), 16).значение())
        .isEqualTo(Дробь.из(30));
  }

  /** The published answer for these recipes and a trillion of the raw good. */
  @Test
  void считаетПартииВМиллионы() {
    Запрос запрос = Запросы.максимум(настоящая("stockpile"), "engine", 1).сПределом(10);
    assertThat(найти(запрос, 16).значение()).isEqualTo(Дробь.из(82_892_753));
  }

  /** A cannon before its forge, and too few of them: the list is reordered and completed. */
  @Test
  void чинитИДополняетЧужойСписок() {
    Действительность игра =
        Игры.игра(
            """
            clock: {period: 1s, ticks_per_period: 1}
            start: {gold: 0, forges: 0, cannons: 0}
            production: {gold: {rate: 1}}
            actions:
              forge: {cost: {gold: 5}, delay: 1, gain: {forges: 1}}
              cannon: {requires: forges >= 1, cost: {gold: 3}, delay: 1, gain: {cannons: 1}}
            """);
    var задача = new ЗадачаПоиска(Запросы.скорее(игра, "cannons >= 2"));
    var оценщик = new Оценщик(задача, false, new СчётчикРаботы(), () -> false);
    Пункт кузница = задача.единица(задача.оператор(0));
    Пункт пушка = задача.единица(задача.оператор(1));
    Решение решение = оценщик.взять(List.of(пушка, кузница));
    assertThat(решение.пункты()).containsExactly(кузница, пушка, пушка);
    assertThat(решение.цена()).isEqualTo(задача.цена(Дробь.из(12)));
  }

  @Test
  void даётОдинПланНаЛюбомЧислеПотоков() throws Exception {
    Запрос запрос = Запросы.скорее(настоящая("ogame"), "cargo >= 1");
    var планы = new HashSet<List<Шаг>>();
    for (int потоков : new int[] {1, 4}) {
      var пул = new ForkJoinPool(потоков);
      var доска = new Доска(запрос, Сводка.ПУСТАЯ, () -> false);
      var движок = Запросы.движок(new ЗадачаПоиска(запрос));
      for (int и = 0; и < 6; и++) {
        пул.submit(() -> движок.искать(доска, 8)).get();
      }
      движок.завершить(доска, false, () -> false);
      пул.shutdown();
      планы.add(доска.лучшая().orElseThrow().шаги());
    }
    assertThat(планы).hasSize(1);
  }

  /** Ten billion ticks, each with another rate: only the request to stop can end this. */
  @Test
  void останавливаетсяПосредиБесконечногоОжидания() {
    String игра =
        """
        clock: {period: 1h, ticks_per_period: 10}
        start: {gold: 10, pts: 0}
        production: {gold: {rate: "mod(gold, 7) * 10 + 13"}}
        actions: {buy: {cost: {gold: 7}, gain: {pts: 1}}}
        """;
    var спрошено = new AtomicInteger();
    Запрос запрос = Запросы.максимум(Игры.игра(игра), "pts", 1_000_000_000);
    assertThat(Судья.рассудить(запрос, List.of(), () -> спрошено.incrementAndGet() > 2)).isEmpty();
    assertThat(спрошено).hasValue(3);
    assertThat(
            Поиск.провести(запрос, Срок.поЧасам(Duration.ofMillis(50)), Надзор.НИКАКОЙ).оборвана())
        .isTrue();
  }

  @Test
  void повторяетсяИУходитКогдаИскатьНечего() {
    assertThat(найти(печенье(), 60).шаги().toString())
        .isEqualTo(найти(печенье(), 60).шаги().toString());
    Запрос запрос =
        с(Запросы.скорее(игра("market"), "fields >= 2"), List.of(), Расписание.ВСЕГДА, "sell");
    var доска = new Доска(запрос, Сводка.ПУСТАЯ, () -> false);
    var движок = Запросы.движок(new ЗадачаПоиска(запрос));
    assertThat(Stream.generate(() -> движок.искать(доска, 400)).limit(3)).contains(false);
    assertThat(доска.лучшая()).isEmpty();
  }

  @Test
  void почтиВсегдаРавнаПолномуПеребору() {
    var промахи = new ArrayList<МалаяИгра>();
    for (int зерно = 0; зерно < 60; зерно++) {
      МалаяИгра игра = МалаяИгра.из(зерно);
      Optional<Дробь> лучшее = Оракул.решить(игра.запрос()).map(Находка::значение);
      if (лучшее.isPresent()
          && !лучшее.equals(
              Запросы.одним(Запросы::движок, игра.запрос(), 12).лучшая().map(Находка::значение))) {
        промахи.add(игра);
      }
    }
    assertThat(промахи).hasSizeLessThanOrEqualTo(2);
  }
}
