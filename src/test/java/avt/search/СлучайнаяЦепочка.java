package avt.search;

import avt.rules.Действительность;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Small random games of producers, builders and prices. */
final class СлучайнаяЦепочка {
  private final Random случай;

  private СлучайнаяЦепочка(long зерно) {
    случай = new Random(new SplittableRandom(зерно).nextLong());
  }

  static МалаяИгра из(long зерно) {
    var цепочка = new СлучайнаяЦепочка(зерно);
    String текст = цепочка.текст();
    Запрос запрос = цепочка.запрос(avt.Игры.игра(текст));
    return new МалаяИгра(
        текст + "# " + запрос.цельПоиска() + " " + запрос.пределДействий() + "\n", запрос);
  }

  /** One builder and whole rates, which the depth-first search takes. */
  static МалаяИгра стройка(long зерно) {
    var цепочка = new СлучайнаяЦепочка(зерно);
    var текст = new StringBuilder("format: 1\nclock: {period: 1s, ticks_per_period: 1}\n");
    текст.append(
        "start: {a: %s, b: %s, c: 0, pa: 1, pb: 0, pc: 0, shop: 1}\n"
            .formatted(цепочка.любое("0", "2", "7"), цепочка.любое("0", "0", "3")));
    текст.append(
        "production: {a: {rate: '%s'%s}, b: {rate: '%s'}, c: {rate: pc}}\nactions:\n"
            .formatted(
                цепочка.любое("pa", "pa", "2 * pa + 1", "min(pa, 2)"),
                цепочка.любое("", "", "", ", cap: 4"),
                цепочка.любое("pb", "pb + pa", "3 * pb")));
    for (String даёт :
        List.of(
            "pa: 1",
            цепочка.любое("pb: 1", "pb: 1, pa: 1"),
            "pc: 1",
            цепочка.любое("pc: 3", "pa: 2"))) {
      текст.append(
          "  x%d: {cost: {a: %s, b: %s}, uses: {shop: 1}, delay: %s, gain: {%s}}\n"
              .formatted(
                  текст.length(),
                  цепочка.любое("1", "2", "3", "5"),
                  даёт.startsWith("pc")
                      ? цепочка.любое("1", "2", "5")
                      : цепочка.любое("0", "0", "1"),
                  цепочка.любое("1", "1", "2", "3"),
                  даёт));
    }
    Запрос запрос =
        Запросы.максимум(avt.Игры.игра(текст.toString()), "c", 7 + цепочка.случай.nextInt(4));
    запрос =
        цепочка.случай.nextInt(4) == 0 ? запрос.сПределом(1 + цепочка.случай.nextInt(9)) : запрос;
    return new МалаяИгра(
        текст + "# " + запрос.цельПоиска() + " " + запрос.пределДействий() + "\n", запрос);
  }

  private String любое(String... варианты) {
    return варианты[случай.nextInt(варианты.length)];
  }

  private String текст() {
    boolean одинЦех = случай.nextBoolean();
    var действия = new ArrayList<String>();
    действия.add(действие("dig", "a: " + любое("1", "2", "3"), "pa: 1", одинЦех));
    действия.add(
        действие(
            "drill",
            "a: " + любое("1", "2", "3"),
            любое("pb: 1", "pb: 1", "b: 2", "pb: 1, pa: 1"),
            одинЦех));
    действия.add(
        действие(
            "make",
            любое("a: 1, b: 1", "b: 2", "a: 2, b: 3", "a: 1, pa: 1"),
            любое("pc: 1", "pc: 1", "c: 2"),
            одинЦех));
    if (случай.nextInt(3) == 0) {
      действия.add(
          действие(
              "more", любое("a: 3", "b: 1", "c: 1"), любое("shop: 1", "pc: 2", "c: 3"), одинЦех));
    }
    Collections.shuffle(действия, случай);
    return "format: 1\nclock: {period: 1s, ticks_per_period: 1}\n"
        + "start: {a: %s, b: %s, c: 0, pa: 1, pb: %s, pc: 0, shop: %s, crew: 1}\n"
            .formatted(
                любое("0", "2", "4"),
                любое("0", "1", "4"),
                любое("0", "0", "1"),
                одинЦех ? "1" : любое("1", "2"))
        + "production:\n  a: {rate: %s}\n  b: {rate: %s}\n  c: {rate: %s}\n"
            .formatted(
                любое("pa", "pa", "pa / 2 + 0.5", "pa + 1"),
                любое("pb", "pb", "2 * pb / 3", "pb + pa / 2"),
                любое("pc", "pc", "0.7 * pc"))
        + "actions:\n"
        + String.join("", действия);
  }

  private String действие(String имя, String цена, String даёт, boolean одинЦех) {
    String занимает = одинЦех ? "shop: 1" : любое("shop: 1", "shop: 1", "crew: 1", "pa: 1", "");
    return "  %s: {cost: {%s}, gain: {%s}, %s%s%s}\n"
        .formatted(
            имя,
            цена,
            даёт,
            занимает.isEmpty()
                ? "limit: 2, delay: " + любое("0", "1")
                : "uses: {" + занимает + "}, delay: " + любое("1", "1", "2", "0.5"),
            занимает.isEmpty() ? "" : любое("", "", "", ", limit: 1"),
            любое("", "", "", "", ", requires: pb >= 1", ", requires: count(dig) > 0"));
  }

  private Запрос запрос(Действительность игра) {
    Запрос запрос =
        случай.nextInt(4) == 0
            ? Запросы.скорее(
                игра, любое("c >= 2", "c >= 1 and a > 2", "b >= 5", "count(make) >= 2"))
            : Запросы.максимум(
                игра,
                любое("c", "c", "c", "a", "3 * c + a", "c - pa / 2", "pc + count(make)"),
                3 + случай.nextInt(4));
    return случай.nextInt(4) == 0 ? запрос.сПределом(1 + случай.nextInt(6)) : запрос;
  }
}
