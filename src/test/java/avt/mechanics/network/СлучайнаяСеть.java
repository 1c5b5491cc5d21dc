package avt.mechanics.network;

import avt.mechanics.network.Образец.Казна;
import avt.mechanics.network.Образец.Цех;
import avt.mechanics.network.Образец.Число;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.math3.fraction.BigFraction;

/** A seeded game with a network, as text and as data for {@link Образец}. */
final class СлучайнаяСеть {
  private static final List<String> РЕСУРСЫ = List.of("a", "b", "c");

  final List<Цех> цеха = new ArrayList<>();
  final List<Казна> казны = new ArrayList<>();
  final List<Число> числа = new ArrayList<>();
  final Число тактов;
  final boolean сПетлями;

  private final SplittableRandom случай;
  private final boolean живая;
  private final boolean сПределами;
  private final int срок;
  private final List<String> читаемые = new ArrayList<>();

  СлучайнаяСеть(long зерно) {
    случай = new SplittableRandom(зерно);
    сПетлями = шанс(3);
    живая = шанс(3);
    сПределами = зерно % 2 == 1;
    срок = 2 + случай.nextInt(40);
    for (int и = случай.nextInt(3); и > 0; и--) {
      читаемые.add("q" + и);
      казны.add(
          new Казна(
              "q" + и,
              случай.nextInt(шанс(2) ? 20 : 5000),
              число(шанс(3) ? 0 : случай.nextInt(-4, 12), 3),
              шанс(2) ? Optional.of(случай.nextInt(300)) : Optional.empty()));
    }
    for (int и = случай.nextInt(2, 9); и > 0; и--) {
      цеха.add(цех("n" + цеха.size()));
    }
    цеха.forEach(this::связать);
    тактов = число(случай.nextInt(1, 5), шанс(5) ? 2 : 1);
  }

  private boolean шанс(int из) {
    return случай.nextInt(из) == 0;
  }

  private <Т> Т один(List<Т> из) {
    return из.get(случай.nextInt(из.size()));
  }

  /** A constant, or in a lively game one that a stock, a quantity or a passing modifier scales. */
  private Число число(int верх, int низ) {
    Число основа = Число.из(верх, низ);
    Число число = основа;
    var его = new BigFraction(верх, низ);
    if (живая && шанс(8)) {
      число = new Число(основа.текст() + " * boost", мир -> его.multiply(под(мир) ? 2 : 1));
    } else if (живая && шанс(5) && !читаемые.isEmpty()) {
      String ключ = один(читаемые);
      int шаг = один(List.of(1, 7, 60));
      String имя = ключ.contains(".") ? "stock(" + ключ.replace(".", ", ") + ")" : ключ;
      число =
          new Число(
              "%s * (1 + min(2, floor(%s / %d)))".formatted(основа.текст(), имя, шаг),
              мир ->
                  его.multiply(
                      Образец.мин(BigFraction.TWO, Образец.вниз(мир.всего(ключ).divide(шаг)))
                          .add(1)));
    }
    числа.add(число);
    return число;
  }

  private boolean под(Образец мир) {
    return мир.время.compareTo(new BigFraction(срок)) < 0;
  }

  private Число норма() {
    return число(шанс(15) ? 0 : случай.nextInt(1, 7), один(List.of(1, 1, 1, 2, 3, 10)));
  }

  private Цех цех(String имя) {
    boolean склад = !цеха.isEmpty() && шанс(3);
    var входы = new LinkedHashMap<String, Optional<Число>>();
    var выходы = new LinkedHashMap<String, Число>();
    for (int и = цеха.isEmpty() ? 0 : случай.nextInt(склад ? 1 : 0, 3); и > 0; и--) {
      входы.put(
          один(РЕСУРСЫ),
          склад
              ? Optional.of(число(случай.nextInt(шанс(2) ? 20 : 2000), 2)).filter(его -> !шанс(3))
              : Optional.of(норма()));
    }
    for (int и = склад ? 0 : случай.nextInt(1, 3); и > 0; и--) {
      выходы.put(один(РЕСУРСЫ), норма());
    }
    var пределы = new LinkedHashMap<String, Число>();
    for (String что : выходы.keySet()) {
      if (сПределами && !шанс(3)) {
        пределы.put(что, число(случай.nextInt(один(List.of(1, 12, 200, 20_000))), 2));
      }
    }
    var начало = new LinkedHashMap<String, Число>();
    var куда = new LinkedHashMap<String, String>();
    for (String что : Sets.union(входы.keySet(), выходы.keySet())) {
      читаемые.add(имя + "." + что);
      if (шанс(3)) {
        начало.put(что, Число.из(случай.nextInt(шанс(2) ? 30 : 9000), 3));
      }
      if (!казны.isEmpty() && шанс(6)) {
        куда.put(что, один(казны).имя());
      }
    }
    return new Цех(
        имя,
        склад
            ? Optional.empty()
            : Optional.of(число(случай.nextInt(1, 24), один(List.of(1, 5, 10, 30)))),
        число(шанс(4) ? случай.nextInt(4) : 1, 1),
        входы,
        выходы,
        пределы,
        new LinkedHashMap<>(),
        куда,
        начало);
  }

  private void связать(Цех цех) {
    for (String что : цех.входы().keySet()) {
      var годные = new ArrayList<String>();
      for (Цех другой : сПетлями ? цеха : цеха.subList(0, цеха.indexOf(цех))) {
        if (другой.выходы().containsKey(что)
            || (другой.входы().containsKey(что) && (другой.цикл().isEmpty() || шанс(4)))) {
          годные.add(другой.имя());
        }
      }
      казны.stream().filter(казна -> шанс(3)).forEach(казна -> годные.add(казна.имя()));
      if (!годные.isEmpty()) {
        цех.откуда()
            .put(
                что,
                Stream.generate(() -> один(годные)).limit(шанс(3) ? 3 : 1).distinct().toList());
      }
    }
  }

  private static <Т> String карта(Map<String, Т> поля, Function<Т, String> запись) {
    return поля.entrySet().stream()
        .map(поле -> поле.getKey() + ": " + запись.apply(поле.getValue()))
        .collect(Collectors.joining(", ", "{", "}"));
  }

  private static String запись(Число число) {
    return "'" + число.текст() + "'";
  }

  private static String запись(Цех цех) {
    String нормы =
        карта(
            Maps.filterValues(цех.входы(), Optional::isPresent), его -> запись(его.orElseThrow()));
    return "  %s: {%s, copies: %s, from: %s, to: %s, start: %s}\n"
        .formatted(
            цех.имя(),
            цех.цикл()
                .map(
                    цикл ->
                        "cycle: %s, in: %s, out: %s, holds: %s"
                            .formatted(
                                запись(цикл),
                                нормы,
                                карта(цех.выходы(), СлучайнаяСеть::запись),
                                карта(цех.пределы(), СлучайнаяСеть::запись)))
                .orElse("stores: " + цех.входы().keySet() + ", capacity: " + нормы),
            запись(цех.копий()),
            карта(цех.откуда(), List::toString),
            карта(цех.куда(), имя -> имя),
            карта(цех.начало(), СлучайнаяСеть::запись));
  }

  /** The game file, with its nodes in a given order. */
  String текст(List<Цех> порядок) {
    var текст =
        new StringBuilder("clock: {period: 1s, ticks_per_period: " + запись(тактов) + "}\n");
    Map<String, Казна> поИмени = Maps.uniqueIndex(казны, Казна::имя);
    if (!казны.isEmpty()) {
      текст.append("start: ").append(карта(поИмени, казна -> "" + казна.начало()));
      текст.append("\nproduction: ");
      текст.append(
          карта(
              поИмени,
              казна ->
                  "{rate: "
                      + запись(казна.скорость())
                      + казна.потолок().map(его -> ", cap: " + его).orElse("")
                      + "}"));
    }
    if (живая) {
      текст.append("\nmodifier_types: {boost: multiply}\nmodifiers: {rush: {boost: 1}}");
      текст.append("\nevents: {opening: {at: 0, add: {rush: ").append(срок).append("}}}");
    }
    текст.append("\nnetwork:\n");
    порядок.forEach(цех -> текст.append(запись(цех)));
    return текст.toString();
  }
}
