package avt.world;

import avt.formula.Дробь;
import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What has happened since a world: each quantity's ledger, and the mechanics' notes. It is no part
 * of the state. Immutable.
 */
public final class Журнал {
  /** A line of the ledger. */
  public enum Статья {
    /** Made by a rate or a mechanic's steady work, whether or not there was room for it. */
    ПРОИЗВЕДЕНО,
    /** From an order, a refund, an event or a {@code set} upwards. */
    ПОЛУЧЕНО,
    /** Paid, or drained by a negative rate. */
    ПОТРАЧЕНО,
    /** Over a cap, destroyed, or {@code set} downwards. */
    ПОТЕРЯНО
  }

  /**
   * Something that a mechanic tells of.
   *
   * @param раздел the list that it belongs in, such as {@code events}
   * @param поля the rest of it, by JSON field
   */
  public record Запись(String раздел, String имя, Дробь время, Map<String, String> поля) {
    public Запись {
      поля = ImmutableMap.copyOf(поля);
    }
  }

  private static final class Звено {
    final Запись запись;
    final @Nullable Звено прежнее;

    Звено(Запись запись, @Nullable Звено прежнее) {
      this.запись = запись;
      this.прежнее = прежнее;
    }
  }

  private static final int СТАТЕЙ = Статья.values().length;

  private final Дробь[] суммы;
  private final Map<String, List<Дробь>> счётчики;
  private final @Nullable Звено последнее;

  Журнал(int величин) {
    this(Мир.нули(величин * СТАТЕЙ), Map.of(), null);
  }

  private Журнал(Дробь[] суммы, Map<String, List<Дробь>> счётчики, @Nullable Звено последнее) {
    this.счётчики = счётчики;
    this.суммы = суммы;
    this.последнее = последнее;
  }

  @SuppressWarnings("EnumOrdinal")
  private static int место(Статья статья, int величина) {
    return величина * СТАТЕЙ + статья.ordinal();
  }

  Журнал учесть(Статья статья, int величина, Дробь сколько) {
    Дробь[] новые = Мир.копия(суммы);
    новые[место(статья, величина)] = сумма(статья, величина).плюс(сколько);
    return new Журнал(новые, счётчики, последнее);
  }

  Журнал сЗаписью(Запись запись) {
    return new Журнал(суммы, счётчики, new Звено(запись, последнее));
  }

  Журнал накопить(String чьи, Дробь[] прибавки) {
    var новые = new HashMap<>(счётчики);
    новые.put(
        чьи,
        IntStream.range(0, прибавки.length)
            .mapToObj(и -> счётчик(чьи, и).плюс(прибавки[и]))
            .toList());
    return new Журнал(суммы, новые, последнее);
  }

  /** One of a mechanic's own counters. */
  public Дробь счётчик(String чьи, int номер) {
    List<Дробь> свои = счётчики.get(чьи);
    return свои == null ? Дробь.НОЛЬ : свои.get(номер);
  }

  public Дробь сумма(Статья статья, int величина) {
    return суммы[место(статья, величина)];
  }

  /** What has come in, less what has gone out. */
  public Дробь прирост(int величина) {
    return сумма(Статья.ПРОИЗВЕДЕНО, величина)
        .плюс(сумма(Статья.ПОЛУЧЕНО, величина))
        .минус(сумма(Статья.ПОТРАЧЕНО, величина))
        .минус(сумма(Статья.ПОТЕРЯНО, величина));
  }

  /** The earliest first. */
  public List<Запись> записи() {
    var записи = new ArrayList<Запись>();
    for (Звено звено = последнее; звено != null; звено = звено.прежнее) {
      записи.add(звено.запись);
    }
    Collections.reverse(записи);
    return записи;
  }
}
