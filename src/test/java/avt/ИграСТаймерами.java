package avt;

import java.util.List;

/** Writes small random games that use every kind of timer, and may be closed. */
public final class ИграСТаймерами {
  private ИграСТаймерами() {}

  public static String текст(long зерно) {
    var случай = new СлучайнаяИгра(зерно * 7919);
    var текст =
        new StringBuilder(
            """
        clock: {period: 1m, ticks_per_period: %s}
        start: {a: %d, b: %d, c: 0, n: 1}
        offline: {cap: %s, efficiency: %s}
        modifier_types: {boost: multiply, extra: add, lit: switch}
        modifiers:
          m: {boost: 0.5%s}
          k: {extra: "%s", lit: 1%s}
        production: {a: {rate: "%s"}%s}
        actions:
          p: {cost: {a: "2 + n"}, gain: {n: 1}%s}
          q: {cost: {a: 2}%s, %s}
          r: {cost: {b: 2}, gain: {c: "1 + extra"}%s}
        events:
        """
                .formatted(
                    случай.из("1", "2", "2.5"),
                    случай.до(8),
                    случай.до(4),
                    случай.из("2", "1.3", "n", "9"),
                    случай.из("0.5", "1", "0", "1 / n"),
                    случай.из("", "", ", requires: a < 9", ", requires: lit"),
                    случай.из("1", "n", "random(1, 3)"),
                    случай.из("", ", requires: b >= 2"),
                    случай.из("n * boost", "1.5 + extra", "if(lit, 3, 1)"),
                    случай.из(
                        "",
                        "",
                        ", b: {rate: 0.5, cap: 6}",
                        ", b: {rate: -0.3}",
                        ", b: {rate: -0.7, debt: 3}",
                        ", b: {rate: c - 1, debt: unlimited}"),
                    случай.из(
                        "",
                        ", delay: 1.5",
                        ", delay: 4, speed: boost",
                        ", delay: 3, speed: \"if(a > 4, 2, 1)\""),
                    случай.из("", "", ", delay: 2"),
                    случай.из("add: {m: 3}", "add: [k]", "fire: [z]", "fire: [z], add: {k: 1.5}"),
                    случай.из("", ", requires: lit")));
    for (String имя : List.of("x", "y")) {
      текст.append(
          "  %s: {%s%s%s, %s}\n"
              .formatted(
                  имя,
                  случай.из(
                      "every: 2",
                      "every: 0.3",
                      "every: 5 / n",
                      "every: 7",
                      "at: 3.2",
                      "mean_time: 3"),
                  случай.из("", "", ", offline: true"),
                  случай.из(
                      "",
                      "",
                      "",
                      ", requires: n >= 2",
                      ", requires: a > 6",
                      ", requires: c >= 1, wait: true",
                      ", requires: a >= 5, wait: true"),
                  случай.из(
                      "gain: {a: n}",
                      "gain: {b: 1, c: 2}",
                      "gain: {a: 2 * boost}",
                      "gain: {c: a / 4}",
                      "set: {a: a / 2}",
                      "add: {m: 2}",
                      "do: [p]",
                      "fire: [z]")));
    }
    return текст
        .append(
            "  z: {%s}\n"
                .formatted(
                    случай.из(
                        "gain: {b: 3}",
                        "requires: c < 5, gain: {c: 1}, after: {add: {k: 2}}",
                        "deadline: 1.5, default: u, options: {u: {cost: {a: 3}, gain: {b: 2}}, v: {add: {m: 4}}}",
                        "deadline: 3, options: {u: {requires: b >= 1, set: {c: 4}}}, after: {gain: {a: 1}}")))
        .toString();
  }
}
