package avt.document;

import avt.message.Место;
import java.util.List;

/** A sequence. */
public record Список(Место место, List<Узел> узлы) implements Узел {
  public Список {
    узлы = List.copyOf(узлы);
  }
}
