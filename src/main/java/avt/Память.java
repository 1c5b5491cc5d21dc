package avt;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a cache file did for a comparison.
 *
 * @param проверки the result of each of the study's checks at the start
 * @param прежнийПобедитель the winner that the file held for those results; empty if it held none
 * @param подтверждён whether that winner won again. If not, every stage was tested afresh
 * @param предупреждения trouble with the file, which never stops a run
 */
public record Память(
    Map<String, Boolean> проверки,
    Optional<String> прежнийПобедитель,
    boolean подтверждён,
    List<Пояснение> предупреждения) {
  public Память {
    проверки = Collections.unmodifiableMap(new LinkedHashMap<>(проверки));
    предупреждения = List.copyOf(предупреждения);
  }
}
