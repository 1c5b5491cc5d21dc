package avt.mechanics.network;

import avt.formula.Дробь;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Some nodes' cells and figures, laid end to end in the order in which a tick reads them. Walking
 * the nodes' own objects misses the processor's cache, and a large network's tick would cost more
 * for each node than a small one's.
 */
final class Лента {
  static final int СТОИТ = 0;
  static final int СКЛАД = 1;
  static final int ПЕРЕРАБОТЧИК = 2;

  /** A link is its source's stock, its flow, its snapshot, its sharers, and 1 for whole units. */
  static final int ДЛИНА_СВЯЗИ = 5;

  private final int[] места;
  private final @Nullable Дробь[] числа;
  private final List<ПределВыхода> пределы = new ArrayList<>();

  Лента(List<Такт.Нормы> звенья) {
    var целые = IntStream.builder();
    var дроби = new ArrayList<@Nullable Дробь>();
    for (Такт.Нормы нормы : звенья) {
      Звено.Цикл цикл = нормы.звено().цикл().orElse(null);
      целые.add(нормы.стоит() ? СТОИТ : цикл == null ? СКЛАД : ПЕРЕРАБОТЧИК);
      if (!нормы.стоит()) {
        if (цикл != null) {
          целые.add(цикл.ход()).add(цикл.простой()).add(цикл.блокировка()).add(цикл.закрыто());
          дроби.add(нормы.цикл());
          возвраты(нормы, целые, дроби);
          целые.add(нормы.пределы().size());
          пределы.addAll(нормы.пределы());
        }
        входы(нормы, целые, дроби);
        if (цикл != null) {
          итоги(нормы, целые, дроби);
          возвраты(нормы, целые, дроби);
        }
      }
      целые.add(нормы.снимки().size());
      нормы.снимки().forEach(снимок -> целые.add(снимок.куда()).add(снимок.откуда()));
    }
    места = целые.build().toArray();
    числа = дроби.toArray(new Дробь[0]);
  }

  private static void возвраты(
      Такт.Нормы нормы, IntStream.Builder целые, List<@Nullable Дробь> дроби) {
    целые.add(нормы.возвраты().size());
    for (Такт.Возврат возврат : нормы.возвраты()) {
      целые.add(возврат.откуда()).add(возврат.куда());
      дроби.add(возврат.норма());
    }
  }

  private static void входы(
      Такт.Нормы нормы, IntStream.Builder целые, List<@Nullable Дробь> дроби) {
    целые.add(нормы.входы().size());
    дроби.addAll(нормы.входы());
    for (Звено.Вход вход : нормы.звено().входы()) {
      целые.add(вход.запас()).add(вход.связи().size());
      вход.связи()
          .forEach(
              связь ->
                  целые
                      .add(связь.запас())
                      .add(связь.поток())
                      .add(связь.снимок())
                      .add(связь.едоков())
                      .add(связь.целыми() ? 1 : 0));
    }
  }

  /** What closing a cycle adds to each cell: inputs go down, and outputs and their counters up. */
  private static void итоги(
      Такт.Нормы нормы, IntStream.Builder целые, List<@Nullable Дробь> дроби) {
    целые.add(нормы.входы().size() + 2 * нормы.выходы().size());
    for (int и = 0; и < нормы.входы().size(); и++) {
      целые.add(нормы.звено().входы().get(и).запас());
      дроби.add(Objects.requireNonNull(нормы.входы().get(и)).обратныйЗнак());
    }
    for (int и = 0; и < нормы.выходы().size(); и++) {
      Звено.Выход выход = нормы.звено().выходы().get(и);
      целые.add(выход.запас()).add(выход.выпущено());
      дроби.addAll(Collections.nCopies(2, нормы.выходы().get(и)));
    }
  }

  /** One pass over the tape. */
  final class Чтец {
    private int место;
    private int число;
    private int предел;

    boolean естьЕщё() {
      return место < места.length;
    }

    int целое() {
      return места[место++];
    }

    /** Null only for the capacity of a store that has none. */
    @Nullable Дробь число() {
      return числа[число++];
    }

    ПределВыхода предел() {
      return пределы.get(предел++);
    }

    void пропустить(int целых, int чисел) {
      место += целых;
      число += чисел;
    }
  }
}
