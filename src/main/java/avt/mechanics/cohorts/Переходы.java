package avt.mechanics.cohorts;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Moves members from one kind to another, with their traits, their hosts and their guests. */
record Переходы(ЧерновикКогорт черновик) {
  /**
   * Members that are on their way.
   *
   * @param было their traits as they leave
   * @param стало their traits in the kind that they join
   */
  @SuppressWarnings("ArrayRecordComponent") // Passed along within a step, and never compared.
  record Группа(BigInteger[] было, BigInteger[] стало) {}

  /** A group that keeps its traits where it can. */
  Группа группа(Популяция откуда, @Nullable Популяция куда, BigInteger[] черты) {
    return new Группа(
        черты, куда == null ? черты : черновик.чертыДля(куда, откуда.род.черты(), черты));
  }

  /**
   * Moves members that have left their batches. {@code уровень} is the destruction that they cause.
   */
  void перенести(
      Популяция откуда,
      @Nullable Популяция куда,
      Группа группа,
      ЧерновикКогорт.Интервал интервал,
      int уровень) {
    BigInteger число = Доли.сумма(группа.было());
    if (число.signum() > 0) {
      перенести(откуда, куда, группа, откуда.выбратьХозяев(число), интервал, уровень);
    }
  }

  private void перенести(
      Популяция откуда,
      @Nullable Популяция куда,
      Группа группа,
      Map<Integer, BigInteger> хозяева,
      ЧерновикКогорт.Интервал интервал,
      int уровень) {
    BigInteger число = Доли.сумма(группа.было());
    BigInteger всего = откуда.число;
    черновик.убрать(откуда, группа.было(), хозяева, интервал);
    if (куда != null) {
      черновик.принять(
          куда,
          группа.стало(),
          откуда.род.привязка().бездомен() ? черновик.приютить(куда, число) : хозяева,
          интервал);
    }
    if (откуда.сГостями) {
      передатьГостей(
          откуда, куда == null ? Род.НИКТО : куда.род.номер(), число, всего, интервал, уровень);
    }
  }

  /** Moves living members, picked in proportion from every batch and trait. */
  void перенестиЖивых(Популяция откуда, @Nullable Популяция куда, BigInteger число) {
    if (число.signum() > 0) {
      откуда.очередь.сократить(число);
      перенести(
          откуда,
          куда,
          группа(откуда, куда, Доли.выбрать(число, откуда.черты)),
          черновик.сейчас,
          0);
    }
  }

  /** The guests of so many hosts, out of all that there were, follow them or are freed. */
  private void передатьГостей(
      Популяция хозяин,
      int преемник,
      BigInteger ушло,
      BigInteger всего,
      ЧерновикКогорт.Интервал интервал,
      int уровень) {
    int прежний = хозяин.род.номер();
    var задетые = new LinkedHashMap<Популяция, BigInteger>();
    for (Популяция гости : черновик.популяции) {
      BigInteger есть = гости.уХозяина(прежний);
      if (есть.signum() > 0) {
        BigInteger[] остаток = черновик.остатки(хозяин.род.имя() + ".guests." + гости.род.имя(), 1);
        BigInteger сколько =
            Доли.целых(есть.multiply(ушло).multiply(Доли.ЕДИНИЦА).divide(всего), остаток, 0, есть);
        гости.поселить(прежний, сколько.negate());
        черновик.поселить(гости, преемник, сколько);
        черновик.учёт.переехали(прежний, преемник, сколько);
        // A kind spares its own members, some of whom are between two batches just now.
        задетые.put(гости, гости.equals(хозяин) ? BigInteger.ZERO : сколько);
      }
    }
    задетые.forEach((гости, сколько) -> разрушить(гости, преемник, сколько, уровень, интервал));
  }

  /** Destroys so many of a host's guests, unless they are protected. Ruins stay with the host. */
  void разрушить(
      Популяция гости,
      int хозяин,
      BigInteger сколько,
      int уровень,
      ЧерновикКогорт.Интервал интервал) {
    if (уровень <= гости.род.привязка().защита()) {
      return;
    }
    Популяция руины = черновик.популяция(черновик.правила.руины().get(уровень - 1));
    BigInteger число =
        сколько.min(
            хозяин == Род.НИКТО
                ? гости.хозяева.values().stream().reduce(гости.число, BigInteger::subtract)
                : гости.уХозяина(хозяин));
    if (число.signum() > 0 && !гости.equals(руины)) {
      черновик.учёт.разрушены(гости.род.номер(), число);
      гости.очередь.сократить(число);
      перенести(
          гости,
          руины,
          группа(гости, руины, Доли.выбрать(число, гости.черты)),
          Map.of(хозяин, число),
          интервал,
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
      веса[и] = веса[и].multiply(черновик.кеш.доля(смешение.дипломатия().get(и)));
    }
    if (!смешение.дрейф().isEmpty()) {
      веса =
          дрейф(
              веса,
              чьи.черты().orElseThrow().противоположные(),
              черновик.кеш.доли(смешение.дрейф()));
    }
    return Доли.сумма(веса).signum() == 0
        ? черты
        : Доли.разделить(
            Доли.сумма(черты), веса, черновик.остатки(правило + ".drift", веса.length), 0);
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
