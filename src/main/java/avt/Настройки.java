package avt;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How to compare a study's scenarios. Immutable: each method returns a changed copy. */
public final class Настройки {
  /** The study's own final, with the tactical cache on. */
  public static final Настройки ОБЫЧНЫЕ = new Настройки(null, true);

  private final @Nullable String горизонт;
  private final boolean кеш;

  private Настройки(@Nullable String горизонт, boolean кеш) {
    this.горизонт = горизонт;
    this.кеш = кеш;
  }

  /** Compares at a fixed time, given in periods ({@code 8}) or real time ({@code 48h}). */
  public Настройки сГоризонтом(String время) {
    return new Настройки(время, кеш);
  }

  /** Tests every stage afresh. */
  public Настройки безКеша() {
    return new Настройки(горизонт, false);
  }

  Optional<String> горизонт() {
    return Optional.ofNullable(горизонт);
  }

  boolean кеш() {
    return кеш;
  }
}
