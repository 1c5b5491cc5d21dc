package avt.reading;

import avt.message.Место;
import avt.message.Отказ;
import avt.message.Ошибка;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** Gathers the mistakes of one load, so that reading goes on and they are reported together. */
public final class СборщикОшибок {
  private static final int ПРЕДЕЛ = 30;

  private final Set<Ошибка> найденные = new LinkedHashSet<>();

  public void добавить(Место место, String ключ, Object... аргументы) {
    добавить(new Отказ(место, ключ, аргументы));
  }

  public void добавить(Отказ отказ) {
    найденные.addAll(отказ.ошибки());
    if (найденные.size() >= ПРЕДЕЛ) {
      throw отказ();
    }
  }

  /** The result of a reading, or nothing if it was refused. */
  public <Т> Optional<Т> попытка(Supplier<Т> чтение) {
    try {
      return Optional.of(чтение.get());
    } catch (Отказ отказ) {
      добавить(отказ);
      return Optional.empty();
    }
  }

  public void проверка(Runnable проверка) {
    try {
      проверка.run();
    } catch (Отказ отказ) {
      добавить(отказ);
    }
  }

  /** Reads each item by itself, and leaves out those that were refused. */
  public <Э, Т> List<Т> каждый(List<Э> элементы, Function<Э, Т> чтение) {
    var итог = new ArrayList<Т>();
    for (Э элемент : элементы) {
      try {
        итог.add(чтение.apply(элемент));
      } catch (Отказ отказ) {
        добавить(отказ);
      }
    }
    return итог;
  }

  /** Whether any mistake has been noted. */
  public boolean есть() {
    return !найденные.isEmpty();
  }

  /** Throws all that was gathered, if anything was. */
  public void предъявить() {
    if (!найденные.isEmpty()) {
      throw отказ();
    }
  }

  /** File by file, from the top down. */
  private Отказ отказ() {
    var файлы = найденные.stream().map(ошибка -> ошибка.место().файл()).distinct().toList();
    var порядок =
        Comparator.comparingInt((Место место) -> файлы.indexOf(место.файл()))
            .thenComparingInt(Место::строка)
            .thenComparingInt(Место::столбец);
    return new Отказ(
        найденные.stream().sorted(Comparator.comparing(Ошибка::место, порядок)).toList());
  }
}
