package avt.mechanics.cohorts;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/**
 * A seeded game that mixes every feature of cohorts with actions, rates, events and a network.
 * Kinds k0 to k5 do anything. Kinds g0 to g2 are guests that only ever turn into one another, and
 * come into being only with a new k5, two for each.
 */
final class СлучайныеКогорты {
  static final List<String> ДЕЙСТВИЯ = List.of("breed", "cull", "trade", "build", "heat", "found");
  private final Random случай;
  private final boolean разрушения;

  СлучайныеКогорты(long зерно) {
    случай = new Random(зерно * 0x9E3779B97F4A7C15L);
    разрушения = случай.nextBoolean();
  }

  private String любой(String... слова) {
    return слова[случай.nextInt(слова.length)];
  }

  private String иногда(int процентов, Supplier<String> текст) {
    return случай.nextInt(100) < процентов ? текст.get() + ", " : "";
  }

  /** Never k5, so that its births can be counted. */
  private String род() {
    return "k" + случай.nextInt(5);
  }

  private String куда() {
    return любой(род(), род(), род(), "none");
  }

  String текст() {
    var роды = new StringBuilder();
    for (int и = 0; и < 3; и++) {
      роды.append("    g%d: {%s}\n".formatted(и, гость()));
    }
    for (int и = 0; и < 6; и++) {
      роды.append("    k%d: {%s}\n".formatted(и, правила(и)));
    }
    return """
        format: 1
        clock: {period: 1s, ticks_per_period: %s}
        start: {food: 0, land: %s, warmth: 1, %s: %s, k5: %s}
        production: {%s%s}
        modifier_types: {boost: multiply}
        modifiers: {crowd: {boost: 0.5, requires: k1 > 20}}
        events: {%s%sdusk: {every: 9, add: {crowd: 5.5}}}
        %s
        actions:
          breed: {gain: {%s: 7}, delay: %s}
          cull: {cost: {%s: 1}}
          trade: {uses: {%s: 2}, gain: {food: 1}, delay: 2}
          build: {set: {land: %s}}
          heat: {set: {warmth: "1 + mod(warmth, 3)"}}
          found: {gain: {k5: 3}}
        cohorts:
          speed: %s
          window: %s
          traits: {mood: {bold: {opposite: shy, risk: 2}, shy: {risk: 1}, odd: {risk: 0}}}
          budgets: {space: %s, seats: %s}
          sums: {crowds: {of: [k0, k1, k2]}}
          destruction: {levels: [%s, g0], blast: {level: %s, factor: 0.25, density: %s}}
          kinds:
        %s
        """
        .formatted(
            любой("1", "1", "3"),
            любой("10", "300", "1e15"),
            род(),
            любой("5", "100", "1e12"),
            любой("1", "40", "1e9"),
            иногда(25, () -> род() + ": {rate: " + любой("0.4", "-0.7", "3, cap: 30") + "}"),
            иногда(25, () -> "land: {rate: " + любой("-0.3", "2", "k0 / 1000, cap: 900") + "}"),
            иногда(40, () -> "plague: {mean_time: 6, set: {k2: k2 / 2}}"),
            иногда(40, () -> "visit: {every: 7, gain: {" + род() + ": 11}}"),
            случай.nextInt(5) > 0
                ? ""
                : "network: {den: {cycle: 1.5, %sout: {cub: 1}, to: {cub: %s}}}"
                    .formatted(
                        иногда(50, () -> "in: {meal: 2}, from: {meal: " + род() + "}"), род()),
            род(),
            любой("0", "3"),
            род(),
            род(),
            любой("land / 2", "land + 50"),
            любой("1", "1", "0.3", "9", "warmth", "boost"),
            любой("0", "lifespan / 40", "lifespan", "2.5"),
            любой("land", "land + k5", "'land + min(free(k0), 99)'"),
            любой("40", "'5 + min(crowds, 99)'", "3 * k5", "20 * boost"),
            любой("g0", "g1"),
            любой("1", "2"),
            любой("0.5", "40"),
            роды);
  }

  private String гость() {
    return иногда(30, () -> "protection: 1")
        + иногда(30, () -> "traits: mood")
        + иногда(20, () -> "hosts: " + любой("none", "[k0, k5]"))
        + иногда(
            60,
            () ->
                "lifespan: 5, becomes: again, outcomes: {on: {chance: 0.3, to: g%d}}"
                    .formatted(случай.nextInt(3)));
  }

  private String правила(int номер) {
    boolean черты = случай.nextBoolean();
    String ниже = номер == 0 ? "none" : "k" + случай.nextInt(номер);
    return (черты ? "traits: mood, " : "")
        + (номер == 5
            ? "born_with: {g1: 2, " + иногда(50, () -> ниже + ": 0.7") + "}, "
            : иногда(номер == 0 ? 0 : 40, () -> "born_with: {" + ниже + ": 1.3}"))
        + иногда(40, () -> "hosts: " + любой("none", род(), "[" + род() + ", k5]"))
        + иногда(20, () -> "protection: " + любой("1", "2"))
        + иногда(30, () -> "produces: {" + любой("food", "land", род()) + ": 0.03}")
        + иногда(
            35,
            () ->
                "steps_down: %s, needs: {%s}"
                    .formatted(ниже, любой("space: 1", "seats: 2.5", "space: 3, seats: warmth")))
        + иногда(85, () -> жизнь(черты));
  }

  private String жизнь(boolean черты) {
    Supplier<String> шанс = () -> любой("0.1", "1 / 3", "0.9", черты ? "risk / 4" : "warmth / 5");
    Supplier<String> дрейф = () -> иногда(черты ? 50 : 0, () -> "drift: {same: 5, other: 1}");
    Supplier<String> исход =
        () ->
            дрейф.get()
                + иногда(черты ? 30 : 0, () -> "diplomacy: risk + share")
                + иногда(30, () -> "yields: {" + любой("food", род()) + ": 0.4}")
                + "to: "
                + любой(куда(), "again", "{again: 2, " + куда() + ": warmth}");
    Supplier<String> перенос =
        () ->
            "{%seach: %s, from: [%s, %s], to: %s}"
                .formatted(дрейф.get(), любой("0.5", "1", "30"), род(), род(), куда());
    return иногда(50, () -> "rescale: true")
        + иногда(разрушения ? 40 : 0, () -> "destroys: " + любой("1", "2"))
        + иногда(разрушения ? 40 : 0, () -> "blast: " + любой("0.3", "40"))
        + иногда(
            40,
            () ->
                "interactions: {war: {chance: %s, results: {a: {moves: [%s]}, b: {weight: 3, moves: [%s, %s]}}}}"
                    .formatted(шанс.get(), перенос.get(), перенос.get(), перенос.get()))
        + "outcomes: {"
        + иногда(70, () -> "a: {chance: " + шанс.get() + ", " + исход.get() + "}")
        + иногда(50, () -> "b: {chance: " + шанс.get() + ", " + исход.get() + "}")
        + иногда(70, () -> "c: {" + исход.get() + "}")
        + "}, lifespan: "
        + любой(
                "0.7",
                "4",
                "25",
                "12 / warmth",
                "3 * boost",
                "2 + mod(crowds, 3)",
                "2 + mod(free(k1), 3)")
            .transform(срок -> '"' + срок + '"');
  }
}
