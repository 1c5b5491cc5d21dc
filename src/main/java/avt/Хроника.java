package avt;

import com.google.common.collect.ImmutableMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import java.util.Optional;
import avt.rules.Величина;
import avt.world.Мир;
import avt.mechanics.events.Осмотр;
import avt.world.План;

/**
 * What happened in a simulation or a replay. Each part is worked out when it is asked for, and a
 * mechanic's part is empty for a game without that mechanic. Immutable.
 */
public final class Хроника {
  private final Мир начало;
  private final План план;

  /** The plan's worlds keep a journal. */
  Хроника(Мир начало, План план) {
    this.начало = начало;
    this.план = план;
  }

  /** Each quantity's ledger, in the file's order. */
  public Map<String, Баланс> баланс() {
    return начало.игра().величины().stream()
        .collect(
            ImmutableMap.toImmutableMap(
                Величина::имя, величина -> Баланс.между(начало, план.мир(), величина.номер())));
  }

  /** A digest of the final state alone: the same on any machine, however the state was reached. */
  public String хеш() {
    return план.мир().хеш();
  }

  /** The events, the answers, and the modifiers and choices that are still running. */
  public Optional<ХодСобытий> события() {
    return Модель.сОтказом(
        () ->
            Осмотр.из(план.мир())
                .map(осмотр -> ХодСобытий.из(осмотр, план.мир().журнал().orElseThrow().записи())));
  }

  @Override
  public boolean equals(@Nullable Object объект) {
    return объект instanceof Хроника другая
        && хеш().equals(другая.хеш())
        && баланс().equals(другая.баланс())
        && события().equals(другая.события());
  }

  @Override
  public int hashCode() {
    return хеш().hashCode();
  }
}
