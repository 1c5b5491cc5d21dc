package avt.model;

import avt.formula.Дробь;
import avt.formula.Операция;
import avt.formula.Формула;
import avt.message.Отказ;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A formula over the slots of a world, with every {@code define} written out. {@link
 * ПостроительТермов} makes equal terms one object. Safe to share between threads once the model is
 * built.
 */
public final class Терм {
  /** What a term is. A table's rows are numbers, and its one operand is the index. */
  public enum Вид {
    ЧИСЛО,
    ЯЧЕЙКА,
    ТАБЛИЦА,
    ОПЕРАЦИЯ
  }

  private static final int УРОВНЕЙ = 1024;
  private static final double[] ПУСТО = {};

  public final int номер;
  public final Вид вид;
  public final Операция операция;
  public final Терм[] части;

  /** The slots that it reads, ascending. */
  public final int[] ячейки;

  /** Those slots as bits, modulo 64. */
  public final long маска;

  /** Whether waiting alone can change it. */
  public final boolean движется;

  /** The nodes of its tree. */
  public final int размер;

  @Nullable Дробь точное;
  double число = Double.NaN;
  double[] строки = ПУСТО;
  List<Дробь> точныеСтроки = List.of();
  boolean целыеСтроки;

  /** For a table with no rows: the formula of one variable that gives them. */
  @Nullable Формула формула;

  /** The values of a term of one slot by that slot's level, filled as they are asked for. */
  private double[] уровни = ПУСТО;

  private @Nullable Байткод код;
  private int вход;

  Терм(int номер, Вид вид, Операция операция, int ячейка, boolean подвижна, Терм... части) {
    this.номер = номер;
    this.вид = вид;
    this.операция = операция;
    this.части = части;
    var читает = new BitSet();
    if (вид == Вид.ЯЧЕЙКА) {
      читает.set(ячейка);
    }
    int узлов = 1;
    boolean меняется = подвижна;
    for (Терм часть : части) {
      for (int своя : часть.ячейки) {
        читает.set(своя);
      }
      узлов += часть.размер;
      меняется |= часть.движется;
    }
    размер = узлов;
    движется = меняется;
    ячейки = new int[читает.cardinality()];
    long биты = 0;
    for (int и = 0, своя = -1; и < ячейки.length; и++) {
      своя = читает.nextSetBit(своя + 1);
      ячейки[и] = своя;
      биты |= 1L << своя;
    }
    маска = биты;
  }

  /** Its exact value, if it is a constant that has one. */
  public @Nullable Дробь точное() {
    return точное;
  }

  public boolean это(Операция какая) {
    return вид == Вид.ОПЕРАЦИЯ && операция == какая;
  }

  boolean сравнение() {
    return это(Операция.МЕНЬШЕ) || это(Операция.НЕ_МЕНЬШЕ) || это(Операция.НЕ_РАВНО);
  }

  public boolean читает(int ячейка) {
    return Arrays.binarySearch(ячейки, ячейка) >= 0;
  }

  /**
   * Keeps its values by level, if it reads one slot that only orders change, and is not trivial.
   */
  boolean табулировать() {
    if (уровни.length == 0 && ячейки.length == 1 && !движется) {
      if (размер > 4 || вид == Вид.ТАБЛИЦА || это(Операция.СТЕПЕНЬ)) {
        уровни = new double[УРОВНЕЙ];
        Arrays.fill(уровни, Double.NaN);
      }
    }
    return уровни.length > 0;
  }

  void связать(Байткод байткод, int место) {
    код = байткод;
    вход = место;
  }

  /** Its value over a world's slots; NaN where it has none. */
  public double значение(double[] мир) {
    if (вид == Вид.ЧИСЛО) {
      return число;
    }
    if (уровни.length > 0) {
      return поУровню(мир, мир[ячейки[0]]);
    }
    return код != null ? код.значение(вход, мир) : вычислить(мир);
  }

  /** Threads that race to fill a level write the same value. */
  double поУровню(double[] мир, double уровень) {
    int место = (int) уровень;
    if (место != уровень || место < 0 || место >= уровни.length) {
      return вычислить(мир);
    }
    if (Double.isNaN(уровни[место])) {
      уровни[место] = вычислить(мир);
    }
    return уровни[место];
  }

  double строка(double индекс) {
    if (формула != null) {
      try {
        return формула.значение(любая -> Арифметика.точно(индекс)).примерно();
      } catch (Отказ нетЗначения) {
        return Double.NaN;
      }
    }
    double место = Арифметика.вниз(индекс);
    return место == Арифметика.вверх(индекс) && место >= 0 && место < строки.length
        ? строки[(int) место]
        : Double.NaN;
  }

  private double вычислить(double[] мир) {
    if (вид == Вид.ЯЧЕЙКА) {
      return мир[ячейки[0]];
    }
    double первое = части[0].значение(мир);
    if (вид == Вид.ТАБЛИЦА) {
      return строка(первое);
    }
    return операция == Операция.ЕСЛИ
        ? Арифметика.если(первое, части[1].значение(мир), части[2].значение(мир))
        : Арифметика.применить(операция, первое, части.length > 1 ? части[1].значение(мир) : 0);
  }
}
