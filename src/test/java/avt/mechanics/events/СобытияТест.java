package avt.mechanics.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import avt.formula.Дробь;
import avt.search.Запросы;
import avt.world.Мир;
import avt.world.Шаг;
import avt.Игры;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class СобытияТест {
  private static final String ЧАСЫ = "format: 1\nclock: {period: 1h, ticks_per_period: 1}\n";

  private static Мир мир(String правила) {
    return Мир.нулевой(Игры.игра(ЧАСЫ + правила)).сЖурналом();
  }

  private static Мир ждать(Мир мир, long тактов) {
    return мир.после(new Шаг.Подождать(Дробь.из(тактов))).orElseThrow();
  }

  private static Optional<Мир> заказать(Мир мир, String действие, long единиц) {
    return мир.после(
        new Шаг.Заказать(мир.игра().действие(действие).orElseThrow(), Дробь.из(единиц)));
  }

  private static String чему(Мир мир, String формула) {
    return Запросы.формула(мир.игра(), формула).значение(мир).toString();
  }

  private static List<Double> даты(Мир мир, String событие) {
    return мир.журнал().orElseThrow().записи().stream()
        .filter(запись -> запись.раздел().equals("events") && запись.имя().equals(событие))
        .map(запись -> запись.время().примерно())
        .toList();
  }

  @Test
  void ожиданиеПоказательноИНеЗависитОтДругихСобытий() {
    String игра = ЧАСЫ.replace("period: 1}", "period: 1000}") + "start: {x: 0}\nevents:\n";
    String гроза = "  storm: {mean_time: 10}\n";
    String шумно =
        "  noise: {mean_time: 30, gain: {x: 'random(1, 6)'}}\n  storm: {mean_time: 10, gain: {x: 'random(1, 9) + random(1, 2)'}}\n";
    List<Double> даты =
        даты(ждать(Мир.нулевой(Игры.игра(игра + гроза)).сЖурналом(), 20_000_000), "storm");
    // Three standard deviations: 45 firings, and 1.1 points of the share 1 - 1/e.
    assertThat(даты.size()).isBetween(1865, 2135);
    long коротких =
        IntStream.range(1, даты.size()).filter(и -> даты.get(и) - даты.get(и - 1) < 10).count();
    assertThat(100.0 * коротких / даты.size()).isBetween(60.0, 66.5);
    assertThat(даты(ждать(Мир.нулевой(Игры.игра(игра + шумно)).сЖурналом(), 20_000_000), "storm"))
        .isEqualTo(даты);
  }

  private static final String ПРИБАВКА =
      """
      start: {gold: 0, temples: 0}
      modifier_types: {output: multiply, flat: add, shut: switch}
      modifiers:
        boost: {output: 0.1}
        lock: {shut: 1}
        piety: {flat: 3 * temples}
        thrift: {flat: 50, requires: gold < 400}
      production: {gold: {rate: 100 * output + flat}}
      actions:
        boost: {add: {boost: 5}}
        lock: {add: {lock: 2h}}
        temple: {gain: {temples: 1}, add: [piety], requires: not shut}
        study: {delay: 3, add: {boost: forever}}
        thrift: {add: thrift}
      """;

  @Test
  void множителиСкладываютсяИИстекают() {
    Мир мир = заказать(мир(ПРИБАВКА), "boost", 2).orElseThrow();
    assertThat(чему(мир, "output")).isEqualTo("6/5");
    assertThat(чему(ждать(мир, 8), "gold")).isEqualTo("900");
  }

  @Test
  void ключНеМешаетЗаказуВМоментСвоегоКонца() {
    Мир мир = заказать(мир(ПРИБАВКА), "lock", 1).orElseThrow();
    assertThat(заказать(ждать(мир, 1), "temple", 1)).isEmpty();
    assertThat(заказать(ждать(мир, 2), "temple", 1)).isPresent();
  }

  @Test
  void величинаЧитаетсяПриНаложенииАУсловиеВсёВремя() {
    assertThat(чему(заказать(мир(ПРИБАВКА), "temple", 2).orElseThrow(), "flat")).isEqualTo("9");
    // 150 a tick up to 450, and 100 after that.
    assertThat(чему(ждать(заказать(мир(ПРИБАВКА), "thrift", 1).orElseThrow(), 10), "gold"))
        .isEqualTo("1150");
  }

  @Test
  void эффектПриходитВместеСВыручкой() {
    assertThat(чему(ждать(заказать(мир(ПРИБАВКА), "study", 1).orElseThrow(), 5), "gold"))
        .isEqualTo("520");
  }

  private static final String ВЫБОР =
      """
      start: {gold: 5, walls: 0, ruins: 0, visits: 0}
      events:
        raid:
          every: 10
          deadline: 3
          default: suffer
          options:
            build: {cost: {gold: 5}, gain: {walls: 1}}
            suffer: {gain: {ruins: 1}}
            flee: {requires: walls > 5}
          after: {gain: {visits: 1 + ruins}}
      """;

  @Test
  void ответЭтоШагАПослеСрокаБерётсяВариантПоУмолчанию() {
    assertThat(заказать(ждать(мир(ВЫБОР), 9), "raid.build", 1)).isEmpty();
    Мир открыт = ждать(мир(ВЫБОР), 12);
    assertThat(заказать(открыт, "raid.flee", 1)).isEmpty();
    assertThat(заказать(открыт, "raid.suffer", 2)).isEmpty();
    assertThat(
            чему(
                ждать(заказать(открыт, "raid.build", 1).orElseThrow(), 5),
                "1000 * gold + 100 * walls + 10 * ruins + visits"))
        .isEqualTo("101");
    assertThat(заказать(ждать(открыт, 1), "raid.build", 1)).isEmpty();
    assertThat(чему(ждать(открыт, 1), "1000 * gold + 100 * walls + 10 * ruins + visits"))
        .isEqualTo("5012");
  }

  @Test
  void событиеСЛожнымУсловиемПропускаетСвойСрок() {
    String игра = "start: {x: 0}\nevents: {e: {mean_time: 5, requires: time > FROM}}";
    List<Double> все = даты(ждать(мир(игра.replace("FROM", "-1")), 200), "e");
    assertThat(даты(ждать(мир(игра.replace("FROM", "100")), 200), "e"))
        .isNotEmpty()
        .isEqualTo(все.stream().filter(дата -> дата > 100).toList());
  }

  @Test
  void событиеЗаказываетТоЧтоПоКарману() {
    Мир мир =
        мир(
            """
            start: {gold: 0, mills: 0}
            production: {gold: {rate: 2}}
            actions: {mill: {cost: {gold: 10}, gain: {mills: 1}}}
            events: {auto: {every: 3, do: mill}}
            """);
    // Bought at 6, 12 and 15.
    assertThat(чему(ждать(мир, 18), "100 * mills + gold")).isEqualTo("306");
  }

  @Test
  void уКаждогоМестаСвоиИтогиИЖребии() {
    Мир мир =
        мир(
            """
            scopes: {province: [north, south]}
            start: {grain_north: 0, grain_south: 0}
            modifier_types: {harvest: {kind: add, scope: province}}
            modifiers: {drought: {harvest: -3}}
            actions: {curse: {add: [drought(south)]}}
            events:
              dry: {scope: province, mean_time: 7, gain: {grain: 1}, add: [drought]}
            """);
    assertThat(
            чему(заказать(мир, "curse", 1).orElseThrow(), "10 * harvest(north) + harvest(south)"))
        .isEqualTo("-3");
    Мир потом = ждать(мир, 1000);
    assertThat(
            чему(
                потом, "harvest(north) == -3 * grain_north and harvest(south) == -3 * grain_south"))
        .isEqualTo("1");
    assertThat(
            чему(потом, "grain_north > 100 and grain_south > 100 and grain_north != grain_south"))
        .isEqualTo("1");
  }

  @Test
  void целыеКонцыДаютЦелыеЧислаВключительно() {
    Мир мир = мир("start: {die: 0}\nevents: {roll: {every: 1, set: {die: 'random(1, 6)'}}}");
    var выпало = new TreeSet<String>();
    for (int и = 0; и < 200; и++) {
      мир = ждать(мир, 1);
      выпало.add(чему(мир, "die"));
    }
    assertThat(выпало).containsExactly("1", "2", "3", "4", "5", "6");
  }

  @Test
  void прогнозОдинПриЛюбомЗернеИВНёмНичегоНеСлучается() {
    Мир мир = мир("start: {x: 0}\nevents: {e: {mean_time: 5, gain: {x: 1}}}");
    assertThat(мир.сЗерном(1).суть()).isNotEqualTo(мир.суть());
    assertThat(мир.сЗерном(1).прогноз().суть()).isEqualTo(мир.прогноз().суть());
    assertThat(чему(ждать(мир.прогноз(), 1000), "x")).isEqualTo("0");
  }

  @Test
  void бесконечныеЦепочкиИСамоподпиткаОтвергаются() {
    assertThatThrownBy(() -> мир("start: {x: 0}\nevents: {a: {fire: b}, b: {fire: a}}"))
        .hasMessageContaining("without end");
    assertThatThrownBy(() -> мир("start: {x: 0}\nactions: {go: {fire: a}}\nevents: {a: {do: go}}"))
        .hasMessageContaining("without end");
    assertThatThrownBy(
            () ->
                ждать(мир("start: {x: 0}\nevents: {a: {every: 1, requires: x == 0, fire: a}}"), 1))
        .hasMessageContaining("again and again");
    assertThat(
            чему(
                ждать(
                    мир(
                        "start: {x: 0}\nevents: {a: {at: 1, requires: x < 7, gain: {x: 1}, fire: a}}"),
                    9),
                "x"))
        .isEqualTo("7");
    assertThatThrownBy(
            () ->
                мир(
                    "start: {x: 0}\nmodifier_types: {p: add, q: add}\nmodifiers: {m: {p: 1, requires: q > 0}, n: {q: 1, requires: p > 0}}"))
        .hasMessageContaining("feeds");
    assertThatThrownBy(() -> мир("start: {x: 0}\nproduction: {x: {rate: 'random(1, 2)'}}"))
        .hasMessageContaining("only in effects");
  }
}
