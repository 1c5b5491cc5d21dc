package avt.world;

import avt.formula.Дробь;
import com.google.common.hash.Hashing;
import java.util.OptionalLong;

/**
 * Keyed draws. Each is a pure function of the seed, a stream's name and an occurrence, so drawing
 * more or less in one stream moves nothing in another.
 */
final class Жребий {
  private static final long ДОЛЕЙ = 1_000_000_000_000L;
  private static final Дробь ПОЛОВИНА = Дробь.из(1, 2);

  private Жребий() {}

  /** From 0 up to but not including 1, in steps of 10^-12; one half with no seed. */
  static Дробь тянуть(OptionalLong зерно, String поток, long случай) {
    if (зерно.isEmpty()) {
      return ПОЛОВИНА;
    }
    // Saves rely on these bits, and a fingerprint is promised never to change.
    long биты =
        Hashing.farmHashFingerprint64()
            .newHasher()
            .putLong(зерно.getAsLong())
            .putLong(случай)
            .putUnencodedChars(поток)
            .hash()
            .asLong();
    return Дробь.из(Long.remainderUnsigned(биты, ДОЛЕЙ), ДОЛЕЙ);
  }
}
