package avt.mechanics.network;

import avt.formula.Дробь;
import avt.formula.Переменная;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ListMultimap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game's {@code network}, as read.
 *
 * @param звенья in the file's order
 * @param очередь their positions in the order of a tick: sources before consumers
 * @param снимки the cell that keeps each shared stock as it was after its node's tick
 * @param состояние the cells that a world keeps, by their names in a save; the others are worked
 *     out anew in each stretch
 * @param начало the starting amounts, by cell
 * @param показатели the cell behind each {@code stock(node, resource)}
 * @param парные for a product's cell, the cell of the same converter's input of that resource, if
 *     the two are kept apart
 */
public record ПравилаСети(
    List<Звено> звенья,
    List<Integer> очередь,
    Map<Integer, Integer> снимки,
    Map<Integer, Стык> стыки,
    int ячеек,
    Map<Integer, Имя> состояние,
    Map<Integer, Дробь> начало,
    Map<Переменная, Integer> показатели,
    Map<Integer, Integer> парные) {

  /**
   * A game quantity that nodes draw on or deliver into. The network runs its production too, since
   * the two interleave at every tick.
   *
   * @param сделано counts what its rate has made
   * @param срезано counts what its cap has taken, or its negative rate
   */
  public record Стык(int запас, int остаток, int снимок, int сделано, int срезано) {}

  /** A cell's place in a save: a node, a key, and perhaps a resource. */
  public record Имя(String звено, String ключ, Optional<String> ресурс) {}

  /** A node, and its input that draws on some stock through a link. */
  public record Потребитель(Звено звено, Звено.Вход вход, Звено.Связь связь) {}

  public ПравилаСети {
    звенья = List.copyOf(звенья);
    очередь = List.copyOf(очередь);
    снимки = ImmutableMap.copyOf(снимки);
    стыки = ImmutableMap.copyOf(стыки);
    состояние = ImmutableMap.copyOf(состояние);
    начало = ImmutableMap.copyOf(начало);
    показатели = ImmutableMap.copyOf(показатели);
    парные = ImmutableMap.copyOf(парные);
  }

  /** All that a node has of a cell's resource, as a product and as an input. */
  public Дробь запас(int ячейка, List<Дробь> ячейки) {
    Integer вход = парные.get(ячейка);
    return вход == null ? ячейки.get(ячейка) : ячейки.get(ячейка).плюс(ячейки.get(вход));
  }

  /** Those that draw on each stock, by its cell. Each call builds the index anew. */
  public ListMultimap<Integer, Потребитель> потребители() {
    ListMultimap<Integer, Потребитель> потребители = ArrayListMultimap.create();
    for (Звено звено : звенья) {
      for (Звено.Вход вход : звено.входы()) {
        for (Звено.Связь связь : вход.связи()) {
          потребители.put(связь.запас(), new Потребитель(звено, вход, связь));
        }
      }
    }
    return потребители;
  }

  /** The cell behind a variable; null if the network does not move it. */
  @Nullable Integer ячейка(Переменная переменная) {
    Стык стык = переменная.вид() == Переменная.Вид.ВЕЛИЧИНА ? стыки.get(переменная.номер()) : null;
    return стык == null ? показатели.get(переменная) : Integer.valueOf(стык.запас());
  }
}
