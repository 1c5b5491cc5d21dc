package avt.search;

import avt.formula.Дробь;
import avt.message.Отказ;
import avt.rules.Действительность;
import avt.world.Заходы;
import avt.world.Мир;
import avt.world.Ограничения;
import avt.world.Расписание;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;

/**
 * A random request small enough for {@link Оракул}. Some are plain linear games; others have one or
 * many of the features that make a pruning unsound.
 *
 * @param текст the game file and the terms, for a failing test to show
 */
public record МалаяИгра(String текст, Запрос запрос) {
  public static МалаяИгра из(long зерно) {
    return new Сочинитель(зерно).сочинить();
  }

  /** The same game for a player with uneven check-ins, stays, nights and standing conditions. */
  МалаяИгра сВизитами(long зерно) {
    var случай = new SplittableRandom(~зерно);
    Мир начало = запрос.начало();
    var заходы =
        new Заходы(
            начало.время(),
            Дробь.из(случай.nextInt(2, 9), 2),
            случай.nextBoolean() ? List.of(Дробь.НОЛЬ) : List.of(Дробь.из(1, 2)),
            Дробь.из(случай.nextInt(4), 2),
            случай.nextInt(4) > 0
                ? Optional.empty()
                : Optional.of(new Заходы.Сон(Дробь.ОДИН, Дробь.ДВА, Дробь.из(5))));
    String условие = запрос.игра().величины().get(0).имя() + " >= " + случай.nextInt(2);
    var свои =
        new Ограничения(
            случай.nextInt(4) > 0 ? List.of() : List.of(Запросы.формула(запрос.игра(), условие)),
            List.of(),
            Optional.empty());
    return new МалаяИгра(
        "%s# instead: %s, always %s%n".formatted(текст, заходы, свои.условия()),
        new Запрос(
            начало.сОграничениями(свои),
            запрос.цельПоиска(),
            запрос.вехи(),
            запрос.пределДействий(),
            заходы,
            запрос.действия()));
  }

  @Override
  public String toString() {
    return текст;
  }

  private static final class Сочинитель {
    private final SplittableRandom случай;
    private final int странность;
    private final int действий;

    Сочинитель(long зерно) {
      случай = new SplittableRandom(зерно);
      странность = List.of(0, 4, 10, 25).get(случай.nextInt(4));
      действий = 2 + случай.nextInt(2);
    }

    МалаяИгра сочинить() {
      var текст = new StringBuilder("format: 1\n");
      текст.append(
          "clock: {period: 1s, ticks_per_period: '%s'}\n"
              .formatted(
                  обычно(
                      одно("1", "1", "2"), "1 + min(m, 1)", "1.5", "max(1, 2 - c)", "min(2, a)")));
      текст.append(
          "start: {a: %d, b: %d, c: 0, m: %d, w: %d}\nproduction:\n"
              .formatted(число(0, 5), число(0, 3), число(0, 1), число(1, 2)));
      производство(текст, "a", одно("1 + m", "2", "2 * m + 1"));
      производство(текст, "b", одно("m", "c", "1", "0"));
      if (редко()) {
        производство(текст, "c", одно("m", "0.5"));
      }
      текст.append("actions:\n");
      for (int и = 0; и < действий; и++) {
        текст.append("  x%d: {%s}\n".formatted(и, действие(и)));
      }
      return запрос(текст);
    }

    private void производство(StringBuilder текст, String имя, String скорость) {
      текст.append(
          "  %s: {rate: '%s'%s}\n"
              .formatted(
                  имя,
                  обычно(
                      скорость,
                      "0.7 * m + 0.5",
                      "m * c + 1",
                      "2 - m",
                      "-0.5",
                      "time",
                      "a / 2",
                      "w",
                      "2^m",
                      "3 - c",
                      "if(b > 2, 0, 2)"),
                  обычно("", ", cap: 4", ", cap: '3 + 2 * c'", ", cap: 2.5", ", cap: '6 - m'")));
    }

    private String действие(int номер) {
      var части = new ArrayList<String>();
      String платит = одно("a", "a", "b");
      String счёт = "count(x" + номер + ")";
      String цена =
          обычно(
              "" + число(1, 4),
              "1.5",
              "0.4",
              "0",
              "1 + m",
              "2 * 1.5^" + счёт,
              "max(0, 4 - time)",
              "3 - c",
              "2 / m",
              "1 + pending(c)");
      String ещё =
          случай.nextInt(4) == 0 ? ", " + (платит.equals("a") ? "b" : одно("a", "m")) + ": 1" : "";
      части.add("cost: {%s: '%s'%s}".formatted(платит, цена, ещё));
      части.add(
          "gain: {%s: '%s'}"
              .formatted(
                  одно("m", "m", "c", "c", платит.equals("a") ? "b" : "a"),
                  обычно(
                      "" + число(1, 2),
                      "1.5",
                      "0.5",
                      "time",
                      "m",
                      "mod(a, 3)",
                      "max(0, 3 - time)")));
      части.add("limit: '" + обычно("" + число(1, 3), "min(3, 1 + c)", "min(2, time)") + "'");
      if (случай.nextInt(3) == 0) {
        части.add(
            "delay: '" + обычно(одно("1", "1", "2"), "0.5", "1 + m", "max(0, 2 - time)") + "'");
        if (случай.nextBoolean()) {
          части.add("uses: {" + обычно("w: 1", "m: 1", "b: 1", "w: 0.5") + "}");
        }
      }
      if (редко()) {
        части.add(
            "requires: '"
                + одно(
                    "m >= 1",
                    "c >= 1",
                    "a <= 3",
                    "time >= 2",
                    "b == 1",
                    "count(x0) >= 1",
                    "pending(m) == 0")
                + "'");
      }
      if (редко()) {
        части.add("set: {" + одно("a: 0", "b: 2", "m: 1", "c: 'c * 2'", "a: b") + "}");
      }
      return String.join(", ", части);
    }

    private МалаяИгра запрос(StringBuilder текст) {
      Действительность игра = avt.Игры.игра(текст.toString());
      Запрос простой =
          случай.nextInt(3) > 0
              ? Запросы.максимум(
                  игра,
                  обычно(
                      одно("a", "b", "c", "b + 2 * c", "a + b + m"),
                      "a * c",
                      "c - a",
                      "mod(a, 4) + c",
                      "min(a, b)",
                      "-(a - 3)^2",
                      "a / (1 + m)",
                      "b + pending(c)",
                      "a - count(x0)"),
                  число(2, 4))
              : Запросы.скорее(
                  игра,
                  обычно(
                      одно(
                          "a >= " + число(6, 14),
                          "b >= " + число(3, 8),
                          "c >= " + число(1, 3),
                          "c >= 1 and a >= 5"),
                      "a == 7",
                      "a == 0 and m >= 1",
                      "a * b >= 12",
                      "c >= 2 or b >= 6",
                      "time >= 2 and c >= 1"));
      var вехи = new ArrayList<Запрос.Веха>();
      while (вехи.size() < 2 && редко()) {
        вехи.add(
            new Запрос.Веха(
                Запросы.формула(
                    игра, одно("m >= 1", "a >= 5", "c >= 1", "a <= 1", "m == 2", "b >= 2")),
                Дробь.из(число(1, 4))));
      }
      Мир начало = простой.начало();
      if (редко()) {
        начало = начать(начало);
        текст.append("# starts after one x0 and one tick, where those are legal\n");
      }
      var запрос =
          new Запрос(
              начало,
              простой.цельПоиска(),
              вехи,
              редко() ? OptionalInt.of(число(1, 5)) : OptionalInt.empty(),
              редко()
                  ? new Заходы(начало.время(), Дробь.из(число(3, 5), 2), Optional.empty())
                  : Расписание.ВСЕГДА,
              игра.действия().subList(редко() ? 1 : 0, действий));
      текст.append(
          "# %s %s %s %s %s\n"
              .formatted(
                  запрос.цельПоиска(),
                  вехи,
                  запрос.пределДействий(),
                  запрос.расписание().сПаузами() ? запрос.расписание() : "",
                  запрос.действия()));
      return new МалаяИгра(текст.toString(), запрос);
    }

    private static Мир начать(Мир мир) {
      try {
        return мир.после(new Шаг.Заказать(мир.игра().действия().get(0), Дробь.ОДИН))
            .flatMap(после -> после.после(new Шаг.Подождать(Дробь.ОДИН)))
            .orElse(мир);
      } catch (Отказ отказ) {
        return мир;
      }
    }

    private boolean редко() {
      return случай.nextInt(100) < странность;
    }

    private int число(int от, int до) {
      return случай.nextInt(от, до + 1);
    }

    private String одно(String... варианты) {
      return варианты[случай.nextInt(варианты.length)];
    }

    private String обычно(String простое, String... странные) {
      return редко() ? одно(странные) : простое;
    }
  }
}
