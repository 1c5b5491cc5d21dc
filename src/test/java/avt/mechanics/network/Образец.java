package avt.mechanics.network;

import static org.apache.commons.math3.fraction.BigFraction.ONE;
import static org.apache.commons.math3.fraction.BigFraction.ZERO;

import com.google.common.collect.Sets;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.math3.fraction.BigFraction;

/** The rules of docs/networks.md, one tick at a time, in another library's fractions. */
final class Образец {
  /** A formula, as a file has it and as this class works it out. */
  record Число(String текст, Function<Образец, BigFraction> значение) {
    static Число из(int верх, int низ) {
      return new Число(верх + "/" + низ, мир -> new BigFraction(верх, низ));
    }
  }

  /** A node. With no cycle it is a store, and an input with no amount has no capacity. */
  record Цех(
      String имя,
      Optional<Число> цикл,
      Число копий,
      Map<String, Optional<Число>> входы,
      Map<String, Число> выходы,
      Map<String, Число> пределы,
      Map<String, List<String>> откуда,
      Map<String, String> куда,
      Map<String, Число> начало) {}

  /** A game quantity. */
  record Казна(String имя, int начало, Число скорость, Optional<Integer> потолок) {}

  /**
   * By "node.resource", a quantity's name, or "node" for progress. An input that is kept apart from
   * a product is under "node.resource.in".
   */
  final Map<String, BigFraction> запасы = new HashMap<>();

  final Map<String, BigFraction> остатки = new HashMap<>();
  BigFraction время = ZERO;

  private final СлучайнаяСеть сеть;
  private final List<Цех> очередь = new ArrayList<>();
  private final Map<String, Integer> едоков = new HashMap<>();
  private final Map<String, BigFraction> снимки = new HashMap<>();
  private final Map<Число, BigFraction> значения = new IdentityHashMap<>();

  Образец(СлучайнаяСеть сеть) {
    this.сеть = сеть;
    var видели = new HashSet<String>();
    for (Цех цех : сеть.цеха) {
      обойти(цех, видели);
      цех.откуда()
          .forEach((что, кто) -> кто.forEach(имя -> едоков.merge(ключ(имя, что), 1, Integer::sum)));
    }
    for (Цех цех : сеть.цеха) {
      цех.начало().forEach((что, его) -> запасы.put(вход(цех, что), его.значение().apply(this)));
    }
    сеть.казны.forEach(казна -> запасы.put(казна.имя(), new BigFraction(казна.начало())));
    снимки.putAll(запасы);
  }

  private void обойти(Цех цех, Set<String> видели) {
    if (видели.add(цех.имя())) {
      цех.откуда().values().stream()
          .flatMap(List::stream)
          .flatMap(имя -> сеть.цеха.stream().filter(другой -> другой.имя().equals(имя)))
          .forEach(источник -> обойти(источник, видели));
      очередь.add(цех);
    }
  }

  private static String ключ(String источник, String ресурс) {
    return источник.startsWith("q") ? источник : источник + "." + ресурс;
  }

  private String вход(Цех цех, String что) {
    String ключ = ключ(цех.имя(), что);
    boolean забирают = едоков.containsKey(ключ) || цех.куда().containsKey(что);
    return забирают && цех.входы().containsKey(что) && цех.выходы().containsKey(что)
        ? ключ + ".in"
        : ключ;
  }

  /** What a formula reads. */
  BigFraction всего(String ключ) {
    return запас(ключ).add(запас(ключ + ".in"));
  }

  BigFraction запас(String ключ) {
    return запасы.getOrDefault(ключ, ZERO);
  }

  private void прибавить(String ключ, BigFraction сколько) {
    запасы.put(ключ, запас(ключ).add(сколько));
  }

  static BigFraction вниз(BigFraction число) {
    BigInteger верх = число.getNumerator();
    BigInteger низ = число.getDenominator();
    return new BigFraction(верх.subtract(верх.mod(низ)).divide(низ));
  }

  private static BigFraction вверх(BigFraction число) {
    return вниз(число.negate()).negate();
  }

  static BigFraction мин(BigFraction одно, BigFraction другое) {
    return одно.compareTo(другое) <= 0 ? одно : другое;
  }

  private static BigFraction макс0(BigFraction число) {
    return число.compareTo(ZERO) < 0 ? ZERO : число;
  }

  private BigFraction дано(Число число) {
    return Objects.requireNonNull(значения.get(число));
  }

  void такт() {
    сеть.числа.forEach(число -> значения.put(число, число.значение().apply(this)));
    BigFraction длина = ONE.divide(дано(сеть.тактов));
    сеть.казны.forEach(казна -> произвести(казна, длина));
    for (Цех цех : очередь) {
      if (!дано(цех.копий()).equals(ZERO)) {
        цех.цикл()
            .ifPresentOrElse(цикл -> переработать(цех, дано(цикл), длина), () -> наполнить(цех));
      }
      for (String что : Sets.union(цех.входы().keySet(), цех.выходы().keySet())) {
        снимки.put(ключ(цех.имя(), что), запас(ключ(цех.имя(), что)));
      }
    }
    for (Цех цех : очередь) {
      цех.куда()
          .forEach(
              (что, куда) ->
                  передать(вниз(запас(ключ(цех.имя(), что))), ключ(цех.имя(), что), куда));
    }
    время = время.add(длина);
  }

  private void передать(BigFraction сколько, String откуда, String куда) {
    прибавить(откуда, сколько.negate());
    прибавить(куда, сколько);
  }

  private void произвести(Казна казна, BigFraction длина) {
    BigFraction было = запас(казна.имя());
    BigFraction стало =
        макс0(
            было.add(остатки.getOrDefault(казна.имя(), ZERO))
                .add(дано(казна.скорость()).multiply(длина)));
    остатки.put(казна.имя(), стало.subtract(вниз(стало)));
    BigFraction прирост = вниз(стало).subtract(было);
    прибавить(
        казна.имя(),
        казна.потолок().map(его -> мин(прирост, макс0(было.negate().add(его)))).orElse(прирост));
    снимки.put(казна.имя(), запас(казна.имя()));
  }

  private void наполнить(Цех цех) {
    цех.входы().forEach((что, место) -> набрать(цех, что, место.map(его -> норма(цех, его))));
  }

  private BigFraction норма(Цех цех, Число число) {
    return дано(число).multiply(дано(цех.копий()));
  }

  private void переработать(Цех цех, BigFraction цикл, BigFraction длина) {
    вернуть(цех, длина.divide(цикл));
    BigFraction ход = запас(цех.имя()).add(длина);
    BigFraction впрок = запас(цех.имя()).equals(ZERO) ? ZERO : ONE;
    while (впрок.multiply(цикл).compareTo(ход) < 0 && естьМесто(цех, впрок)) {
      впрок = впрок.add(1);
    }
    ход = мин(ход, впрок.multiply(цикл));
    for (var вход : цех.входы().entrySet()) {
      BigFraction норма = норма(цех, вход.getValue().orElseThrow());
      if (!норма.equals(ZERO)) {
        набрать(цех, вход.getKey(), Optional.of(норма.multiply(впрок)));
        ход = мин(ход, запас(вход(цех, вход.getKey())).multiply(цикл).divide(норма));
      }
    }
    BigFraction циклов = вниз(ход.divide(цикл));
    запасы.put(цех.имя(), ход.subtract(циклов.multiply(цикл)));
    цех.входы()
        .forEach(
            (что, его) ->
                прибавить(вход(цех, что), норма(цех, его.orElseThrow()).multiply(циклов).negate()));
    цех.выходы()
        .forEach((что, его) -> прибавить(ключ(цех.имя(), что), норма(цех, его).multiply(циклов)));
    вернуть(цех, длина.divide(цикл));
  }

  /** Whether a cycle may start after some more have closed. */
  private boolean естьМесто(Цех цех, BigFraction после) {
    for (var предел : цех.пределы().entrySet()) {
      String что = предел.getKey();
      String ключ = ключ(цех.имя(), что);
      BigFraction своё =
          цех.входы().containsKey(что) && вход(цех, что).equals(ключ)
              ? норма(цех, Objects.requireNonNull(цех.входы().get(что)).orElseThrow())
              : ZERO;
      BigFraction прирост =
          норма(цех, Objects.requireNonNull(цех.выходы().get(что))).subtract(своё);
      BigFraction ждёт = запас(ключ).subtract(своё).add(прирост.multiply(после));
      int сколькоИх = едоков.getOrDefault(ключ, 0);
      if (!цех.куда().containsKey(что)
          && прирост.compareTo(ZERO) > 0
          && ждёт.compareTo(норма(цех, предел.getValue())) > 0
          && (сколькоИх < 2 || ждёт.compareTo(new BigFraction(сколькоИх, 1_000_000)) > 0)) {
        return false;
      }
    }
    return true;
  }

  private void вернуть(Цех цех, BigFraction заТакт) {
    boolean кратны = заТакт.getNumeratorAsInt() == 1 || заТакт.getDenominatorAsInt() == 1;
    BigFraction циклов = вверх(заТакт).add(кратны ? 0 : 1);
    цех.входы()
        .forEach(
            (что, его) -> {
              if (!цех.откуда().containsKey(что)) {
                String выход = ключ(цех.имя(), что);
                BigFraction нужно =
                    норма(цех, его.orElseThrow()).multiply(циклов).subtract(запас(вход(цех, что)));
                передать(мин(макс0(нужно), запас(выход)), выход, вход(цех, что));
              }
            });
  }

  private void набрать(Цех цех, String что, Optional<BigFraction> уровень) {
    String свой = вход(цех, что);
    for (String источник : цех.откуда().getOrDefault(что, List.of())) {
      String чужой = ключ(источник, что);
      boolean целыми = чужой.equals(источник);
      BigFraction сколько = запас(чужой);
      if (уровень.isPresent()) {
        BigFraction нужно = макс0(уровень.get().subtract(запас(свой)));
        if (целыми) {
          нужно = цех.цикл().isPresent() ? вверх(нужно) : вниз(нужно);
        }
        сколько = мин(сколько, нужно);
      }
      int сколькоИх = едоков.getOrDefault(чужой, 1);
      if (сколькоИх > 1) {
        int частей = целыми ? 1 : 1_000_000;
        BigFraction доля = снимки.getOrDefault(чужой, ZERO).divide(сколькоИх);
        сколько = мин(сколько, вниз(доля.multiply(частей)).divide(частей));
      }
      передать(сколько, чужой, свой);
    }
  }
}
