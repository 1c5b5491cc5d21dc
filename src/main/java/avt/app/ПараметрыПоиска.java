package avt.app;

import avt.input.ЗаписьШага;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A request for a search as it was written.
 *
 * @param план reads the given plan against a game
 */
public record ПараметрыПоиска(
    String формула,
    boolean наВремя,
    Optional<String> горизонт,
    List<Веха> вехи,
    OptionalInt пределДействий,
    ПараметрыИгрока игрок,
    Duration лимит,
    boolean парето,
    OptionalInt прогонов,
    Optional<Function<Партия, List<ЗаписьШага>>> план) {
  /** A milestone as it was written. */
  public record Веха(String условие, String срок) {}

  /** The game as this request needs it. */
  public Партия партия(Партия данная) {
    return игрок.партия(
        данная, Stream.concat(Stream.of(формула), вехи.stream().map(Веха::условие)).toList());
  }
}
