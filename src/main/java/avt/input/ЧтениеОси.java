package avt.input;

import avt.document.Типографика;
import avt.formula.Дробь;
import avt.formula.Числа;
import avt.message.Место;
import avt.message.Отказ;
import com.google.common.base.Splitter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The text of {@code --vary}: {@code NAME=FROM..TO:STEP} or {@code NAME=A,B,C}. */
public final class ЧтениеОси {
  public static final Место ФЛАГ = Место.целиком("--vary");

  /** The most points in one sweep. */
  public static final int ПРЕДЕЛ = 10_000;

  private static final Pattern РАЗМАХ = Pattern.compile("([^:]+?)\\.\\.([^:.][^:]*)(?::([^:]+))?");
  private static final Pattern РАЗРЯДЫ = Pattern.compile(",0\\d");

  private ЧтениеОси() {}

  public static String имя(String запись) {
    return половина(запись, 0);
  }

  /** {@code NAME=FROM..TO}, in which any number may be tried unless there is a step. */
  public record Диапазон(String имя, BigDecimal от, BigDecimal до, Optional<BigDecimal> шаг) {}

  public static Диапазон диапазон(String запись) {
    var размах = РАЗМАХ.matcher(половина(запись, 1));
    if (!размах.matches() || запись.contains("...")) {
      throw new Отказ(ФЛАГ, "tune.form", запись);
    }
    var диапазон =
        new Диапазон(
            имя(запись),
            число(размах.group(1)),
            число(размах.group(2)),
            Optional.ofNullable(размах.group(3)).map(ЧтениеОси::число));
    проверитьПорядок(диапазон.от, диапазон.до, диапазон.шаг.orElse(BigDecimal.ONE));
    return диапазон;
  }

  /** A value as results show it: no zeros that end a fraction, and no exponent. */
  public static BigDecimal безНулей(BigDecimal число) {
    var краткое = число.stripTrailingZeros();
    return краткое.scale() < 0 ? краткое.setScale(0) : краткое;
  }

  public static List<BigDecimal> значения(String запись) {
    String текст = половина(запись, 1);
    var размах = РАЗМАХ.matcher(текст);
    if (размах.matches() && !текст.contains("...")) {
      BigDecimal от = число(размах.group(1));
      BigDecimal до = число(размах.group(2));
      if (размах.group(3) == null && (от.scale() > 0 || до.scale() > 0)) {
        throw new Отказ(ФЛАГ, "sweep.no_step", запись);
      }
      return шаги(от, до, размах.group(3) == null ? BigDecimal.ONE : число(размах.group(3)));
    }
    if (текст.contains("..") || текст.contains(":")) {
      throw new Отказ(ФЛАГ, "sweep.form", запись);
    }
    if (РАЗРЯДЫ.matcher(текст).find()) {
      throw new Отказ(ФЛАГ, "sweep.commas", текст);
    }
    return Splitter.on(',').splitToStream(текст).map(ЧтениеОси::число).toList();
  }

  /** Refuses a sweep that is too large. */
  public static void проверитьРазмер(BigDecimal точек) {
    if (точек.compareTo(BigDecimal.valueOf(ПРЕДЕЛ)) > 0) {
      throw new Отказ(ФЛАГ, "sweep.too_many", Дробь.из(точек).кратко(), ПРЕДЕЛ);
    }
  }

  private static void проверитьПорядок(BigDecimal от, BigDecimal до, BigDecimal шаг) {
    if (от.compareTo(до) > 0) {
      throw new Отказ(ФЛАГ, "sweep.backwards", от.toPlainString(), до.toPlainString());
    }
    if (шаг.signum() <= 0) {
      throw new Отказ(ФЛАГ, "sweep.step", шаг.toPlainString());
    }
  }

  private static List<BigDecimal> шаги(BigDecimal от, BigDecimal до, BigDecimal шаг) {
    проверитьПорядок(от, до, шаг);
    BigDecimal точек = до.subtract(от).divide(шаг, 0, RoundingMode.FLOOR).add(BigDecimal.ONE);
    проверитьРазмер(точек);
    return Stream.iterate(от, шаг::add).limit(точек.intValueExact()).toList();
  }

  private static String половина(String запись, int номер) {
    var половины = Splitter.on('=').splitToStream(запись).map(Типографика::флаг).toList();
    if (половины.size() != 2 || половины.contains("")) {
      throw new Отказ(ФЛАГ, "sweep.form", запись);
    }
    return половины.get(номер);
  }

  private static BigDecimal число(String запись) {
    String текст = запись.strip();
    boolean минус = текст.startsWith("-");
    Дробь модуль =
        Числа.прочитать(минус ? текст.substring(1) : текст)
            .orElseThrow(() -> new Отказ(ФЛАГ, "sweep.number", текст));
    // A number that was written in decimals always divides out.
    var число = new BigDecimal(модуль.числитель()).divide(new BigDecimal(модуль.знаменатель()));
    return минус ? число.negate() : число;
  }
}
