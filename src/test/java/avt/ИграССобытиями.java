package avt;

import java.util.List;

/** Writes seeded games that mix every part of events with the core rules. */
final class ИграССобытиями {
  static final List<String> ДЕЙСТВИЯ =
      List.of("p", "q", "r", "ask.yes", "ask.no", "local(n).take", "local(s).take");

  private ИграССобытиями() {}

  static String текст(СлучайнаяИгра случай) {
    return """
        format: 1
        clock: {period: 1h, ticks_per_period: %s}
        scopes: {land: [n, s]}
        start: {a: %d, b: %d, c: 0, crew: 3, g_n: 0, g_s: 4}
        modifier_types: {mul: multiply, flat: add, shut: switch, soil: {kind: add, scope: land}}
        modifiers:
          boost: {mul: %s}
          pious: {flat: %s, requires: %s}
          lock: {shut: 1}
          rain: {soil: 'random(-1, 3)'}
        production:
          a: {rate: %s, cap: %s}
          b: {rate: %s}
          g_n: {rate: soil(n), cap: 9}
        actions:
          p: {cost: {a: %s}, uses: {crew: 1}, gain: {b: 2}, delay: %s, add: {boost: %s}}
          q: {cost: {b: 1}, requires: not shut, set: {c: %s}, fire: [%s]}
          r: {uses: {crew: 1}, gain: {a: 3}, delay: %s, add: [pious]}
        under_way: [{action: r, left: 1.25}]
        events:
          timed: {%s, requires: %s, %s}
          echo: {%s, after: {gain: {c: 1}}}
          ask:
            %s
            deadline: %s
            default: %s
            options:
              yes: {cost: {a: 4}, %s}
              no: {requires: b > 2, %s}
            after: {%s}
          local:
            scope: land
            %s
            add: {rain: 2.5}
            options: {take: {cost: {g: 1}, gain: {a: 2}}}
        """
        .formatted(
            случай.из("1", "3", "2 + mod(c, 3)"),
            случай.до(30),
            случай.до(30),
            случай.из("0.1", "-0.4", "c / 7"),
            случай.из("1", "-2", "'random(0, 1.5)'"),
            условие(случай),
            случай.из("5 * mul + flat", "7 / 3 * mul", "flat - 1"),
            случай.из("12", "40", "10 + c"),
            случай.из("-1.5", "flat", "if(a > 9, 2, -1)"),
            случай.из("2", "1 + count(p)"),
            случай.из("0", "0.5", "3"),
            случай.из("1", "4.5", "forever"),
            случай.из("0", "c + 2"),
            случай.из("echo", "ask", "local"),
            случай.из("1", "2.2"),
            таймер(случай),
            условие(случай),
            эффект(случай) + случай.из("", ", fire: echo", ", do: [p, q]"),
            эффект(случай),
            таймер(случай),
            случай.из("0", "1.5", "4"),
            случай.из("yes", "no"),
            эффект(случай),
            эффект(случай),
            эффект(случай) + случай.из("", ", do: r"),
            таймер(случай));
  }

  private static String таймер(СлучайнаяИгра случай) {
    return случай.из(
        "mean_time: 3", "mean_time: 0.7", "every: 2.5", "every: 0.4", "at: 0", "at: 3");
  }

  private static String условие(СлучайнаяИгра случай) {
    return случай.из("1", "a < 10", "b > 5 or shut", "time > 4");
  }

  private static String эффект(СлучайнаяИгра случай) {
    return случай.из(
        "gain: {b: 'random(1, 6)'}",
        "set: {a: a / 2}",
        "set: {b: 9}, gain: {b: 1}",
        "add: {lock: 1, boost: 'random(1, 3)'}",
        "add: {pious: 2}, gain: {a: 20}");
  }
}
