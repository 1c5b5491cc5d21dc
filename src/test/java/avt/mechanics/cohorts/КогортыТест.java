package avt.mechanics.cohorts;

import static org.assertj.core.api.Assertions.assertThat;

import avt.formula.Дробь;
import avt.search.Запросы;
import avt.world.Мир;
import avt.world.Шаг;
import avt.Игры;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class КогортыТест {
  static Мир мир(String правила) {
    return Мир.нулевой(
        Игры.игра("format: 1\nclock: {period: 1s, ticks_per_period: 1}\n" + правила));
  }

  static Мир ждать(Мир мир, long тактов) {
    return мир.после(new Шаг.Подождать(Дробь.из(тактов))).orElseThrow();
  }

  static Мир заказать(Мир мир, String действие, long единиц) {
    return мир.после(
            new Шаг.Заказать(мир.игра().действие(действие).orElseThrow(), Дробь.из(единиц)))
        .orElseThrow();
  }

  static List<Long> чему(Мир мир, String... формулы) {
    return Stream.of(формулы)
        .map(формула -> Запросы.формула(мир.игра(), формула).значение(мир).вЦелое())
        .toList();
  }

  @Test
  void партияИстекаетПостепенно() {
    Мир мир =
        ждать(
            мир(
                "start: {a: 7}\ncohorts: {speed: 2, window: lifespan / 40, kinds: {a: {lifespan: 400}}}"),
            200);
    var осталось = new ArrayList<Long>();
    for (int и = 0; и < 6; и++, мир = ждать(мир, 1)) {
      осталось.addAll(чему(мир, "a"));
    }
    assertThat(осталось).containsExactly(7L, 6L, 5L, 3L, 2L, 0L);
  }

  @Test
  void новорождённыеПроизводятОстатокДлинногоТакта() {
    Мир мир =
        мир(
            """
            start: {seed: 10, grain: 0, straw: 0}
            cohorts:
              speed: 100
              kinds:
                seed: {lifespan: 30, becomes: crop}
                crop: {lifespan: 50, produces: {grain: 2}, yields: {straw: 1.5}, becomes: stump}
                stump: {produces: {grain: 1}}
            """);
    // Ten crops for 50 units at 2, then ten stumps for the last 20 at 1.
    assertThat(чему(ждать(мир, 1), "grain", "straw", "crop", "stump"))
        .containsExactly(1200L, 15L, 0L, 10L);
  }

  @Test
  void попыткиИдутОднаЗаДругойВнутриТакта() {
    Мир мир =
        мир(
            "start: {a: 1024}\ncohorts: {speed: 5, kinds: {a: {lifespan: 1, outcomes: {up: {chance: 0.5, to: b}, stay: {to: again}}}, b: }}");
    assertThat(чему(ждать(мир, 1), "a", "b", "born(a)")).containsExactly(32L, 992L, 1024L);
  }

  @Test
  void новыйСрокПересчитываетИдущиеПартии() {
    String игра =
        "start: {a: 1, heat: 1}\nactions: {warm: {gain: {heat: 1}}}\ncohorts: {kinds: {a: {lifespan: 20 / heat, rescale: RESCALE}}}";
    Мир мир = заказать(ждать(мир(игра.replace("RESCALE", "true")), 10), "warm", 1);
    assertThat(чему(ждать(мир, 4), "a")).containsExactly(1L);
    assertThat(чему(ждать(мир, 5), "a")).containsExactly(0L);
    assertThat(
            чему(
                ждать(заказать(ждать(мир(игра.replace("RESCALE", "false")), 10), "warm", 1), 9),
                "a"))
        .containsExactly(1L);
  }

  private static final String НЕБО =
      """
      start: {star: 100, nova: NOVAS}
      cohorts:
        destruction: {levels: [rock, none], blast: {factor: 0.25, density: 0.5}}
        kinds:
          star: {born_with: {home: 10, fort: 1}, lifespan: 5, destroys: LEVEL, becomes: {dwarf: 3, none: 1}}
          nova: {lifespan: 1, blast: 40}
          dwarf:
          home:
          fort: {protection: 1}
          rock: {protection: 1}
      """;

  @Test
  void взрывЗадеваетДолюНезащищённых() {
    Мир мир = ждать(мир(НЕБО.replace("NOVAS", "1").replace("LEVEL", "0")), 1);
    assertThat(чему(мир, "home", "rock", "fort", "free(rock)"))
        .containsExactly(950L, 50L, 100L, 0L);
  }

  @Test
  void гостиПереходятКПреемникамОсвобождаютсяИлиГибнут() {
    IntFunction<Мир> после =
        уровень -> ждать(мир(НЕБО.replace("NOVAS", "0").replace("LEVEL", "" + уровень)), 5);
    assertThat(чему(после.apply(0), "dwarf", "home", "free(home)"))
        .containsExactly(75L, 1000L, 250L);
    assertThat(чему(после.apply(1), "home", "rock", "free(rock)", "fort"))
        .containsExactly(0L, 1000L, 250L, 100L);
    assertThat(чему(после.apply(2), "home", "rock", "fort")).containsExactly(0L, 0L, 0L);
  }

  @Test
  void развитыхОбслуживаютПервымиАИзбытокПонижается() {
    Мир мир =
        мир(
            """
            start: {land: 25, town: 10, city: 2}
            actions: {flood: {cost: {land: 1}}}
            cohorts:
              budgets: {ground: land}
              kinds:
                camp:
                town: {needs: {ground: 1}, steps_down: camp, lifespan: 1, becomes: city}
                city: {needs: {ground: 10}, steps_down: town}
            """);
    assertThat(чему(мир, "camp", "town", "city", "room(ground)")).containsExactly(5L, 5L, 2L, 0L);
    assertThat(чему(ждать(мир, 3), "camp", "town", "city")).containsExactly(5L, 5L, 2L);
    assertThat(чему(заказать(мир, "flood", 12), "camp", "town", "city"))
        .containsExactly(8L, 3L, 1L);
  }

  @Test
  void чертыИмеютСвоиШансыИДрейфуют() {
    Мир мир =
        мир(
            """
            start: {a: 3000, wild: 500}
            cohorts:
              traits: {t: {x: {opposite: y, p: 0.5}, y: {p: 0}, z: {p: 0}}}
              kinds:
                wild:
                a:
                  traits: t
                  lifespan: 1
                  outcomes:
                    up: {chance: p, to: b, drift: {same: 7, opposite: 1, other: 2}}
                    stay: {to: again}
                  interactions:
                    settle: {chance: p / 5, moves: [{from: wild, to: c}]}
                b: {traits: t}
                c: {traits: t}
            """);
    assertThat(
            чему(
                ждать(мир, 1),
                "members(b, x)",
                "members(b, y)",
                "members(b, z)",
                "members(a, x)",
                "members(c, x)",
                "wild",
                "happened(settle)"))
        .containsExactly(350L, 50L, 100L, 500L, 100L, 400L, 100L);
  }
}
