package avt.input;

import com.google.common.collect.ImmutableSortedMap;
import java.util.Map;
import java.util.Optional;

/**
 * What a game was played under, besides its files. A save carries it on.
 *
 * @param определения the game's {@code define}s that {@code --set} replaced
 * @param началоЧасов the value of {@code --start}
 */
public record Режим(Map<String, String> определения, long зерно, Optional<String> началоЧасов) {
  public Режим {
    определения = ImmutableSortedMap.copyOf(определения);
  }
}
