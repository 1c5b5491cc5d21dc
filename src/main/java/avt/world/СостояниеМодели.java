package avt.world;

import avt.formula.Дробь;
import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Every quantity and its carried remainder. Immutable. Equal states in a graph of worlds are one
 * object; those that are only passed through on the way to another are never interned.
 */
public final class СостояниеМодели {
  private static final Interner<СостояниеМодели> ИЗВЕСТНЫЕ = Interners.newWeakInterner();

  private final Дробь[] величины;
  private final Дробь[] остатки;

  private СостояниеМодели(Дробь[] величины, Дробь[] остатки) {
    this.величины = величины;
    this.остатки = остатки;
  }

  /** Takes the arrays over: the caller never changes them again. */
  static СостояниеМодели из(Дробь[] величины, Дробь[] остатки) {
    return new СостояниеМодели(величины, остатки);
  }

  /** The one object that stands for every state equal to this. */
  СостояниеМодели единственное() {
    return ИЗВЕСТНЫЕ.intern(this);
  }

  public Дробь величина(int номер) {
    return величины[номер];
  }

  /** The fraction of a unit that production has made but not yet delivered. */
  public Дробь остаток(int номер) {
    return остатки[номер];
  }

  Дробь[] копияВеличин() {
    return Мир.копия(величины);
  }

  /** Not to be changed. */
  Дробь[] остатки() {
    return остатки;
  }

  Дробь[] копияОстатков() {
    return Мир.копия(остатки);
  }

  @Override
  public boolean equals(@Nullable Object объект) {
    return объект instanceof СостояниеМодели другое
        && Arrays.equals(величины, другое.величины)
        && Arrays.equals(остатки, другое.остатки);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(величины) * 31 + Arrays.hashCode(остатки);
  }
}
