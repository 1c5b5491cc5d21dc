package avt.formula;

import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The numbers between two ends, both included. An end that is null is infinite. */
public record Отрезок(@Nullable Дробь от, @Nullable Дробь до) {
  public static final Отрезок ВСЁ = new Отрезок(null, null);
  public static final Отрезок ЛОЖЬ = точка(Дробь.НОЛЬ);
  public static final Отрезок ИСТИНА = точка(Дробь.ОДИН);
  public static final Отрезок НЕИЗВЕСТНО = new Отрезок(Дробь.НОЛЬ, Дробь.ОДИН);

  public static Отрезок точка(Дробь число) {
    return new Отрезок(число, число);
  }

  public static Отрезок между(Дробь один, Дробь другой) {
    return другой.меньше(один) ? new Отрезок(другой, один) : new Отрезок(один, другой);
  }

  static Отрезок истинность(boolean всегда, boolean никогда) {
    if (всегда) {
      return ИСТИНА;
    }
    return никогда ? ЛОЖЬ : НЕИЗВЕСТНО;
  }

  /** The only number here, or null if there are several. */
  public @Nullable Дробь единственное() {
    return от != null && от.equals(до) ? от : null;
  }

  public boolean всегдаЛожь() {
    return от != null && до != null && от.ноль() && до.ноль();
  }

  public boolean всегдаИстина() {
    return (от != null && от.знак() > 0) || (до != null && до.знак() < 0);
  }

  public boolean неотрицателен() {
    return от != null && от.знак() >= 0;
  }

  /** Whether every number here is less than every number there. */
  public boolean ниже(Отрезок другой) {
    return до != null && другой.от != null && до.меньше(другой.от);
  }

  /** Whether no number here exceeds any number there. */
  public boolean неВыше(Отрезок другой) {
    return до != null && другой.от != null && !до.больше(другой.от);
  }

  public Отрезок плюс(Отрезок другой) {
    return new Отрезок(оба(от, другой.от, Дробь::плюс), оба(до, другой.до, Дробь::плюс));
  }

  public Отрезок обратныйЗнак() {
    return new Отрезок(
        до == null ? null : до.обратныйЗнак(), от == null ? null : от.обратныйЗнак());
  }

  public Отрезок умножить(Отрезок другой) {
    if (всегдаЛожь() || другой.всегдаЛожь()) {
      return ЛОЖЬ;
    }
    if (неотрицателен() && другой.неотрицателен()) {
      return new Отрезок(оба(от, другой.от, Дробь::умножить), оба(до, другой.до, Дробь::умножить));
    }
    if (от != null && до != null && другой.от != null && другой.до != null) {
      return между(от.умножить(другой.от), от.умножить(другой.до))
          .вместеС(между(до.умножить(другой.от), до.умножить(другой.до)));
    }
    if (неВыше(ЛОЖЬ)) {
      return обратныйЗнак().умножить(другой).обратныйЗнак();
    }
    if (другой.неВыше(ЛОЖЬ)) {
      return умножить(другой.обратныйЗнак()).обратныйЗнак();
    }
    return ВСЁ;
  }

  Отрезок обратный() {
    if (!всегдаИстина()) {
      return ВСЁ;
    }
    return между(
        от == null ? Дробь.НОЛЬ : Дробь.ОДИН.разделить(от),
        до == null ? Дробь.НОЛЬ : Дробь.ОДИН.разделить(до));
  }

  public Отрезок мин(Отрезок другой) {
    return new Отрезок(оба(от, другой.от, Дробь::мин), любой(до, другой.до, Дробь::мин));
  }

  public Отрезок макс(Отрезок другой) {
    return new Отрезок(любой(от, другой.от, Дробь::макс), оба(до, другой.до, Дробь::макс));
  }

  /** The smallest interval that holds both. */
  public Отрезок вместеС(Отрезок другой) {
    return new Отрезок(оба(от, другой.от, Дробь::мин), оба(до, другой.до, Дробь::макс));
  }

  /** The image under a function that never falls. */
  public Отрезок образ(UnaryOperator<Дробь> функция) {
    return new Отрезок(
        от == null ? null : функция.apply(от), до == null ? null : функция.apply(до));
  }

  private static @Nullable Дробь оба(
      @Nullable Дробь один, @Nullable Дробь другой, BinaryOperator<Дробь> операция) {
    return один == null || другой == null ? null : операция.apply(один, другой);
  }

  private static @Nullable Дробь любой(
      @Nullable Дробь один, @Nullable Дробь другой, BinaryOperator<Дробь> операция) {
    if (один == null) {
      return другой;
    }
    return другой == null ? один : операция.apply(один, другой);
  }

  // Written out because the generated forms take tens of milliseconds to link on first use.
  @Override
  public boolean equals(@Nullable Object объект) {
    return объект instanceof Отрезок другой
        && Objects.equals(от, другой.от)
        && Objects.equals(до, другой.до);
  }

  @Override
  public int hashCode() {
    return Objects.hash(от, до);
  }
}
