package avt.world;

import avt.formula.Дробь;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Searches among whole numbers of any size. */
public final class Бисекция {
  private static final int ПРЕДЕЛ_ПРОБ = 20_000;

  /** A search with no upper end takes 2 to this power for "never". */
  private static final int БИТ_ДО_НИКОГДА = 2500;

  /** Says whether a range may hold what is sought. It must be exact for a single number. */
  @FunctionalInterface
  public interface Проба {
    boolean возможно(Дробь от, @Nullable Дробь до);
  }

  private Бисекция() {}

  /**
   * The first number of a range that the test cannot rule out, or null if it rules out all. A test
   * too vague to settle it in 20,000 tries yields a number before which there is surely none.
   */
  public static @Nullable Дробь первое(Дробь от, @Nullable Дробь до, Проба проба) {
    if (!проба.возможно(от, до)) {
      return null;
    }
    Дробь начало = от;
    Дробь ширина = Дробь.ОДИН;
    boolean растёт = true;
    for (int проб = 0; проб < ПРЕДЕЛ_ПРОБ; проб++) {
      if (до != null && начало.больше(до)) {
        return null;
      }
      Дробь конец = начало.плюс(ширина).минус(Дробь.ОДИН);
      if (!проба.возможно(начало, до == null ? конец : конец.мин(до))) {
        начало = конец.плюс(Дробь.ОДИН);
        if (до == null && (начало.длина() > БИТ_ДО_НИКОГДА || !проба.возможно(начало, null))) {
          return null;
        }
        ширина = растёт ? ширина.умножить(Дробь.ДВА) : ширина;
        растёт = true;
      } else if (ширина.equals(Дробь.ОДИН)) {
        return начало;
      } else {
        ширина = ширина.делитьВниз(Дробь.ДВА);
        растёт = false;
      }
    }
    return до == null ? начало : начало.мин(до);
  }

  /** The last number of a range that passes a test, given that the first does and failures last. */
  public static Дробь последнее(Дробь от, Дробь до, Predicate<Дробь> годится) {
    Дробь годное = от;
    Дробь предел = до;
    Дробь шаг = Дробь.ОДИН;
    while (годное.меньше(предел)) {
      Дробь проба = годное.плюс(шаг.мин(предел.минус(годное).делитьВверх(Дробь.ДВА)));
      if (годится.test(проба)) {
        годное = проба;
        шаг = шаг.умножить(Дробь.ДВА);
      } else {
        предел = проба.минус(Дробь.ОДИН);
      }
    }
    return годное;
  }

  /** The lesser of two counts, where null is "never". */
  public static @Nullable Дробь раньше(@Nullable Дробь одно, @Nullable Дробь другое) {
    if (одно == null) {
      return другое;
    }
    return другое == null ? одно : одно.мин(другое);
  }
}
