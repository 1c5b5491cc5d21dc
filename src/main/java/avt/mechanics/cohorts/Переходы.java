package avt.mechanics.cohorts;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Moves members from one kind to another, with their traits, their hosts and their guests. */
record Переходы(Перепись перепись) {
  /**
   * Members that are on their way.
   *
   * @param было their traits as they leave
   * @param стало their traits in the kind that they join
   */
  @SuppressWarnings("ArrayRecordComponent") // Passed along within a step, and never compared.
  record Группа(BigInteger[] было, BigInteger[] стало) {}

  /** A group that keeps its traits where it can. */
  Группа группа(Стадо откуда, @Nullable Стадо куда, BigInteger[] черты) {
    return new Группа(
        черты, куда == null ? черты : перепись.чертыДля(куда, откуда.род.черты(), черты));
  }

  /**
   * Moves members that have left their batches. {@code уровень} is the destruction that they cause.
   */
  void перенести(
      Стадо откуда, @Nullable Стадо куда, Группа группа, Перепись.Пора пора, int уровень) {
    BigInteger число = Доли.сумма(группа.было());
    if (число.signum() > 0) {
      перенести(откуда, куда, группа, откуда.выбратьХозяев(число), пора, уровень);
    }
  }

  private void перенести(
      Стадо откуда,
      @Nullable Стадо куда,
      Группа группа,
      Map<Integer, BigInteger> хозяева,
      Перепись.Пора пора,
      int уровень) {
    BigInteger число = Доли.сумма(группа.было());
    BigInteger всего = откуда.число;
    перепись.убрать(откуда, группа.было(), хозяева, пора);
    if (куда != null) {
      перепись.принять(
          куда,
          группа.стало(),
          откуда.род.привязка().бездомен() ? перепись.приютить(куда, число) : хозяева,
          пора);
    }
    if (откуда.сГостями) {
      передатьГостей(
          откуда, куда == null ? Род.НИКТО : куда.род.номер(), число, всего, пора, уровень);
    }
  }

  /** Moves living members, picked in proportion from every batch and trait. */
  void перенестиЖивых(Стадо откуда, @Nullable Стадо куда, BigInteger число) {
    if (число.signum() > 0) {
      откуда.очередь.сократить(число);
      перенести(
          откуда,
          куда,
          группа(откуда, куда, Доли.выбрать(число, откуда.черты)),
          перепись.сейчас,
          0);
    }
  }

  /** The guests of so many hosts, out of all that there were, follow them or are freed. */
  private void передатьГостей(
      Стадо хозяин,
      int преемник,
      BigInteger ушло,
      BigInteger всего,
      Перепись.Пора пора,
      int уровень) {
    int прежний = хозяин.род.номер();
    var задетые = new LinkedHashMap<Стадо, BigInteger>();
    for (Стадо гости : перепись.стада) {
      BigInteger есть = гости.уХозяина(прежний);
      if (есть.signum() > 0) {
        BigInteger[] остаток = перепись.остатки(хозяин.род.имя() + ".guests." + гости.род.имя(), 1);
        BigInteger сколько =
            Доли.целых(есть.multiply(ушло).multiply(Доли.ЕДИНИЦА).divide(всего), остаток, 0, есть);
        гости.поселить(прежний, сколько.negate());
        перепись.поселить(гости, преемник, сколько);
        перепись.учёт.переехали(прежний, преемник, сколько);
        // A kind spares its own members, some of whom are between two batches just now.
        задетые.put(гости, гости.equals(хозяин) ? BigInteger.ZERO : сколько);
      }
    }
    задетые.forEach((гости, сколько) -> разрушить(гости, преемник, сколько, уровень, пора));
  }

  /** Destroys so many of a host's guests, unless they are protected. Ruins stay with the host. */
  void разрушить(Стадо гости, int хозяин, BigInteger сколько, int уровень, Перепись.Пора пора) {
    if (уровень <= гости.род.привязка().защита()) {
      return;
    }
    Стадо руины = перепись.стадо(перепись.устав.руины().get(уровень - 1));
    BigInteger число =
        сколько.min(
            хозяин == Род.НИКТО
                ? гости.хозяева.values().stream().reduce(гости.число, BigInteger::subtract)
                : гости.уХозяина(хозяин));
    if (число.signum() > 0 && !гости.equals(руины)) {
      перепись.учёт.разрушены(гости.род.номер(), число);
      гости.очередь.сократить(число);
      перенести(
          гости,
          руины,
          группа(гости, руины, Доли.выбрать(число, гости.черты)),
          Map.of(хозяин, число),
          пора,
          0);
    }
  }

  /** Traits after diplomacy and then drift. */
  BigInteger[] смешать(BigInteger[] черты, Род чьи, Род.Смешение смешение, String правило) {
    if (смешение.дипломатия().isEmpty() && смешение.дрейф().isEmpty()) {
      return черты;
    }
    BigInteger[] веса = черты.clone();
    for (int и = 0; и < смешение.дипломатия().size(); и++) {
      веса[и] = веса[и].multiply(перепись.ставки.доля(смешение.дипломатия().get(и)));
    }
    if (!смешение.дрейф().isEmpty()) {
      веса =
          дрейф(
              веса,
              чьи.черты().orElseThrow().противоположные(),
              перепись.ставки.доли(смешение.дрейф()));
    }
    return Доли.сумма(веса).signum() == 0
        ? черты
        : Доли.разделить(
            Доли.сумма(черты), веса, перепись.остатки(правило + ".drift", веса.length), 0);
  }

  private static BigInteger[] дрейф(
      BigInteger[] было, List<Integer> противоположные, BigInteger[] веса) {
    BigInteger всего = Доли.сумма(было);
    var стало = new BigInteger[было.length];
    for (int и = 0; и < было.length; и++) {
      BigInteger напротив =
          противоположные.get(и) == Род.НИКТО ? BigInteger.ZERO : было[противоположные.get(и)];
      стало[и] =
          было[и]
              .multiply(веса[0])
              .add(напротив.multiply(веса[1]))
              .add(всего.subtract(было[и]).subtract(напротив).multiply(веса[2]));
    }
    return стало;
  }
}
