package avt.search;

import avt.formula.Дробь;
import avt.rules.Действительность;
import avt.world.Заходы;
import avt.world.Расписание;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;

/**
 * Small random games of the kinds that the budget bound is for: rising prices in two currencies,
 * multipliers and milestones, a queue, caps, upkeep and an energy balance, workers, and resets.
 */
final class УровневаяИгра {
  private final SplittableRandom случай;
  private final boolean сОчередью;

  private УровневаяИгра(long зерно) {
    случай = new SplittableRandom(зерно);
    сОчередью = случай.nextInt(3) == 0;
  }

  static МалаяИгра из(long зерно) {
    return new УровневаяИгра(зерно).сочинить();
  }

  private МалаяИгра сочинить() {
    String доход =
        одно(
            "2 + x + 3 * y",
            "(2 + x) * 2^y",
            "2 + 1.5 * x * (1 + (x >= 2)) + y",
            "3 + 2 * x - y",
            "2 + floor(3 * x * min(1, (1 + y) / (1 + x)))",
            "1 + x + 2 * job",
            "2 + x * (1 + min(x, y))",
            "2 + x + 0.25 * a",
            "3 + gains(x) / (1 + y)");
    var текст = new StringBuilder("format: 1\n");
    текст.append(
        """
        clock: {period: 1s, ticks_per_period: %s}
        start: {a: %s, b: %s, all: 0, x: 0, y: 0, z: 0, idle: 1, job: %s, queue: %s}
        define: {gains: [0, 2, 3, 7, 8], prices: [2, 5, 4, 9]}
        production:
          a: {rate: '%s'%s}
          all: {rate: '%s'}
          b: {rate: '%s'%s}
        actions:
        """
            .formatted(
                одно("1", "1", "1", "2"),
                одно("0", "3", "6"),
                одно("0", "2"),
                одно("0", "0", "1"),
                одно("1", "1", "2"),
                доход,
                одно("", "", "", ", cap: '6 + 6 * z'", ", cap: 9"),
                доход,
                одно("1", "y", "0.5 + 0.7 * y", "2 - x", "job", "1 + z"),
                одно("", "", "", ", cap: 4")));
    действие(
        текст,
        "mine",
        одно("2 * 1.5^x", "prices(x)", "2 + x", "3"),
        "x: 1",
        3,
        "y < 2",
        "x <= y + 1");
    действие(
        текст,
        "plant",
        одно("3 * 2^y", "4", "2 + count(plant)"),
        "y: 1",
        2,
        "x >= 1",
        "x > y",
        "all >= 6");
    действие(
        текст,
        "store",
        одно("4", "5 + 3 * z"),
        одно("z: 1", "z: 1", "z: 1, b: 2"),
        2,
        "y >= 1",
        "mod(time, 3) < 1");
    if (случай.nextInt(4) == 0) {
      текст.append("  hire: {cost: {idle: 1}, gain: {job: 1}}\n");
      текст.append("  fire: {cost: {job: 1}, gain: {idle: 1}}\n");
    } else if (случай.nextInt(6) == 0) {
      текст.append(
          "  reset: {limit: 1, requires: x >= 1, set: {x: 0, a: 1, y: 'min(3, y + x)'}}\n");
    }
    return запрос(текст);
  }

  private void действие(
      StringBuilder текст, String имя, String цена, String даёт, int раз, String... условия) {
    var части = new ArrayList<String>();
    части.add("cost: {a: '%s'%s}".formatted(цена, одно("", "", ", b: 1", ", b: '1 + y'")));
    части.add("gain: {%s}, limit: %d".formatted(даёт, раз));
    if (сОчередью) {
      части.add(
          одно("uses: {queue: 1}, ", "uses: {queue: 1}, ", "")
              + "delay: '"
              + одно("1", "1", "2", "1 + x")
              + "'");
    }
    if (случай.nextInt(3) == 0) {
      части.add("requires: '" + одно(условия) + "'");
    }
    текст.append("  %s: {%s}\n".formatted(имя, String.join(", ", части)));
  }

  private МалаяИгра запрос(StringBuilder текст) {
    Действительность игра = avt.Игры.игра(текст.toString());
    Запрос простой =
        случай.nextBoolean()
            ? Запросы.максимум(
                игра,
                одно("all", "all", "a", "a + 2 * b", "x + 2 * y + 3 * z", "x * y + b"),
                случай.nextInt(3, 7))
            : Запросы.скорее(
                игра,
                одно(
                    "all >= 20",
                    "all >= 30",
                    "a >= 12",
                    "z >= 1 and x >= 1",
                    "z >= 2",
                    "x + y >= 3",
                    "y >= 2 and b >= 2"));
    var запрос =
        new Запрос(
            простой.начало(),
            простой.цельПоиска(),
            List.of(),
            случай.nextInt(5) == 0 ? OptionalInt.of(случай.nextInt(2, 7)) : OptionalInt.empty(),
            случай.nextInt(6) == 0
                ? new Заходы(Дробь.НОЛЬ, Дробь.из(случай.nextInt(3, 7), 2), Optional.empty())
                : Расписание.ВСЕГДА,
            игра.действия());
    текст.append(
        "# %s %s %s\n"
            .formatted(запрос.цельПоиска(), запрос.пределДействий(), запрос.расписание()));
    return new МалаяИгра(текст.toString(), запрос);
  }

  private String одно(String... варианты) {
    return варианты[случай.nextInt(варианты.length)];
  }
}
