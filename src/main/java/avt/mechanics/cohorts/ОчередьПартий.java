package avt.mechanics.cohorts;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One kind's batches while a step is worked out. Those born in the step stay in long spans, and
 * only the ones that outlive it are cut into windows: a short-lived kind makes no batch for a
 * finished window.
 */
final class ОчередьПартий {
  /** A span of more windows than this stays whole, which spreads its members just as evenly. */
  private static final int ПРЕДЕЛ_ОКОН = 200;

  /** Members whose lives have ended, between two ages. */
  record Истекшие(BigInteger число, BigInteger от, BigInteger до) {}

  private final List<ПартияОсобей> прежние;
  private final List<ПартияОсобей> новые = new ArrayList<>();

  /** Members who are gone, but have yet to be taken out of the batches in proportion. */
  private BigInteger долг = BigInteger.ZERO;

  private @Nullable ПартияОсобей первая;

  ОчередьПартий(List<ПартияОсобей> партии) {
    прежние = new ArrayList<>(партии);
    партии.forEach(this::отметить);
  }

  private void отметить(ПартияОсобей партия) {
    первая = первая == null || ПартияОсобей.ПО_СРОКУ.compare(партия, первая) < 0 ? партия : первая;
  }

  /** The batch that begins to expire first. */
  @Nullable ПартияОсобей первая() {
    return первая;
  }

  void добавить(BigInteger число, BigInteger от, BigInteger до) {
    var партия = new ПартияОсобей(число, BigInteger.ZERO, от, до);
    дописать(новые, партия);
    отметить(партия);
  }

  /** Adds a batch, or its members to the last one if their ages are the same. */
  private static void дописать(List<ПартияОсобей> партии, ПартияОсобей партия) {
    int последняя = партии.size() - 1;
    if (последняя >= 0 && ПартияОсобей.ПО_СРОКУ.compare(партии.get(последняя), партия) == 0) {
      партии.set(последняя, партии.get(последняя).плюс(партия.число()));
    } else {
      партии.add(партия);
    }
  }

  /** Takes members out of every batch in proportion. */
  void сократить(BigInteger число) {
    долг = долг.add(число);
  }

  private void списатьДолг() {
    if (долг.signum() > 0) {
      BigInteger[] части =
          Доли.выбрать(
              долг,
              Stream.concat(прежние.stream(), новые.stream())
                  .map(ПартияОсобей::число)
                  .toArray(BigInteger[]::new));
      var часть = Arrays.asList(части).iterator();
      изменить(партия -> партия.плюс(часть.next().negate()));
      долг = BigInteger.ZERO;
    }
  }

  private void изменить(UnaryOperator<ПартияОсобей> перемена) {
    первая = null;
    for (List<ПартияОсобей> партии : List.of(прежние, новые)) {
      партии.replaceAll(перемена);
      партии.removeIf(партия -> партия.число().signum() == 0);
      партии.forEach(this::отметить);
    }
  }

  /** Takes out the members with the least time left. */
  void снятьСтарших(BigInteger число) {
    списатьДолг();
    BigInteger[] осталось = {число};
    изменить(
        партия -> {
          BigInteger снято = осталось[0].min(партия.число());
          осталось[0] = осталось[0].subtract(снято);
          return партия.плюс(снято.negate());
        });
  }

  /** Takes out everyone whose life has ended by an age. */
  Истекшие снять(BigInteger возраст) {
    списатьДолг();
    Истекшие[] итог = {new Истекшие(BigInteger.ZERO, возраст, BigInteger.ZERO)};
    изменить(
        партия -> {
          if (!партия.начата(возраст)) {
            return партия;
          }
          ПартияОсобей после = партия.к(возраст);
          BigInteger число = партия.число().subtract(после.число());
          if (число.signum() > 0) {
            итог[0] =
                new Истекшие(
                    итог[0].число().add(число),
                    итог[0].от().min(партия.от()),
                    итог[0].до().max(после.от()));
          }
          return после;
        });
    return итог[0];
  }

  /** Multiplies the time that each batch has left by a ratio of lifespans. */
  void пересчитать(BigInteger возраст, BigInteger новый, BigInteger прежний) {
    UnaryOperator<BigInteger> срок =
        было -> было.subtract(возраст).multiply(новый).divide(прежний).add(возраст);
    изменить(
        партия ->
            new ПартияОсобей(
                партия.число(),
                партия.остаток(),
                срок.apply(партия.от()),
                срок.apply(партия.до())));
  }

  boolean естьНовые() {
    return !новые.isEmpty();
  }

  /** The batches to keep, with the new members put in the windows that they were born in. */
  List<ПартияОсобей> закрыть(BigInteger возраст, BigInteger срок, BigInteger окно) {
    списатьДолг();
    var все = new ArrayList<>(прежние);
    новые.forEach(партия -> все.addAll(поОкнам(партия, возраст, срок, окно)));
    // They come in a few ordered runs, which a merge sort takes in one pass.
    все.sort(ПартияОсобей.ПО_СРОКУ);
    var слитые = new ArrayList<ПартияОсобей>(все.size());
    все.forEach(партия -> дописать(слитые, партия));
    return List.copyOf(слитые);
  }

  private static List<ПартияОсобей> поОкнам(
      ПартияОсобей партия, BigInteger возраст, BigInteger срок, BigInteger окно) {
    BigInteger длина = партия.до().subtract(партия.от());
    if (окно.signum() == 0 || длина.divide(окно).compareTo(BigInteger.valueOf(ПРЕДЕЛ_ОКОН)) > 0) {
      return List.of(партия);
    }
    var окна = new ArrayList<ПартияОсобей>();
    BigInteger начало = партия.от().subtract(партия.от().subtract(срок).mod(окно));
    for (BigInteger было = BigInteger.ZERO;
        было.compareTo(партия.число()) < 0;
        начало = начало.add(окно)) {
      BigInteger конец = начало.add(окно);
      BigInteger стало =
          конец.compareTo(партия.до()) >= 0
              ? партия.число()
              : партия.число().multiply(конец.subtract(партия.от())).divide(длина);
      if (стало.compareTo(было) > 0) {
        окна.add(
            new ПартияОсобей(стало.subtract(было), BigInteger.ZERO, начало.max(возраст), конец));
      }
      было = стало;
    }
    return окна;
  }
}
