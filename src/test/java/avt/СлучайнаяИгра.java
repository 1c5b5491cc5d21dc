package avt;

import java.util.List;
import java.util.Random;

/** Writes small random games that use every core rule. */
public final class СлучайнаяИгра {
  private final Random случай;

  public СлучайнаяИгра(long зерно) {
    случай = new Random(зерно);
  }

  public String из(String... варианты) {
    return варианты[случай.nextInt(варианты.length)];
  }

  public int до(int предел) {
    return случай.nextInt(предел);
  }

  private String любая() {
    return из("a", "b", "c", "d");
  }

  /** Quantities a to d, a crew w, and actions p to s. */
  public String игра() {
    var текст =
        new StringBuilder(
            "clock: {period: 1m, ticks_per_period: \"%s\"}\n"
                .formatted(из("1", "1", "3", "2.5", "2 + min(d, 5)", "if(time < 3, 2, 7)")));
    текст.append(
        "start: {a: %d, b: %d, c: %d, d: %d, w: %d}\nproduction:\n"
            .formatted(до(12), до(6), до(3), до(2), 1 + до(2)));
    for (String имя : List.of("a", "b", "c").subList(0, 1 + до(3))) {
      String скорость =
          имя.equals("a")
              ? из("1", "2.5", "1 + d", "1/3 + c", "w + 1")
              : из(
                  "1",
                  "0.7",
                  "d",
                  "-0.4",
                  "min(a, 3)",
                  "if(time < 4, 1, -1)",
                  "a / 10",
                  "mod(floor(time), 2)",
                  "2 - b / 3");
      текст.append(
          "  %s: {rate: \"%s\"%s}\n"
              .formatted(имя, скорость, из("", "", ", cap: 9", ", cap: 8 + 4 * d", ", cap: 12.5")));
    }
    текст.append("actions:\n");
    for (String имя : List.of("p", "q", "r", "s")) {
      текст.append(
          "  %s: {cost: {a: \"%s\"%s}, gain: {%s: %s}%s%s%s}\n"
              .formatted(
                  имя,
                  из("1", "2", "3", "1.5", "2 + count(" + имя + ")", "5"),
                  из("", "", ", b: 1", ", b: 2", ", c: 1"),
                  из("b", "c", "d"),
                  из("1", "1", "2", "1.5", "0.5"),
                  из("", "", ", delay: 1.5", ", delay: 2, uses: {w: 1}"),
                  из(
                      "",
                      "",
                      "",
                      ", limit: 3",
                      ", requires: " + любая() + " >= 2",
                      ", requires: time >= 2"),
                  из("", "", "", "", "", ", set: {b: 1}")));
    }
    return текст.toString();
  }

  /** A study of a new game, with two scenarios. */
  public String исследование() {
    return "game:\n"
        + игра().indent(2)
        + """
        rank: [%s, min actions]
        goals: {x: {reach: %s >= %d}, y: {reach: d >= %d and b >= 2}, z: {repeat: %s%s}, u: {do: s}}
        default: [%s]
        final: %s
        give_up_after: 30
        scenarios:
          one: [{goals: [x, z]}, {goals: [%s]}]
          two: [{goals: [%s]%s}, {goals: [z, x]}]
        """
            .formatted(
                из("max d", "max c + d", "min time"),
                любая(),
                2 + до(12),
                1 + до(3),
                из("p", "q", "r"),
                из("", ", until: d >= 4"),
                из("z", "y", "x"),
                из("{at: 14}", "{at: 9.5}", "{reach: d >= 4}", "{empty: [a, c], after: p}"),
                из("z", "y, z", "u"),
                из("y, x, z", "u, z", "y"),
                из("", ", until: time >= 5"));
  }
}
