package avt.world;

import static java.util.Objects.requireNonNull;

import avt.formula.Дробь;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Check-ins: the player acts at the start, then once every interval, at the last tick that does not
 * pass that moment. All times are periods.
 */
public record Заходы(Дробь начало, Дробь интервал, Optional<Сон> сон) implements Расписание {
  /** Check-ins that always fall in the night are taken to have ended after so many nights. */
  private static final int НОЧЕЙ_ПОДРЯД = 2000;

  /**
   * The hours with no check-in. One at the very moment of waking is kept.
   *
   * @param отбой the start of any one night
   */
  public record Сон(Дробь отбой, Дробь длина, Дробь сутки) {
    /** The moment itself, or the end of the night that it falls in. */
    Дробь подъём(Дробь момент) {
      return отбой
          .плюс(момент.минус(отбой).делитьВниз(сутки).умножить(сутки))
          .плюс(длина)
          .макс(момент);
    }
  }

  /** The first check-in at or after a time; null if there is none. */
  public @Nullable Дробь первый(Дробь неРаньше) {
    Дробь время = неРаньше;
    for (int ночей = 0; ночей < НОЧЕЙ_ПОДРЯД; ночей++) {
      Дробь момент = начало.плюс(время.минус(начало).делитьВверх(интервал).умножить(интервал));
      время = сон.isEmpty() || момент.equals(начало) ? момент : сон.get().подъём(момент);
      if (время.equals(момент)) {
        return момент;
      }
    }
    return null;
  }

  /** When the next tick would have ended, had no order of this moment changed its length. */
  private static Дробь конецТакта(Мир мир) {
    Дробь тактов = мир.игра().часы().тактовВПериоде().значение(мир.доЗаказов());
    return тактов.знак() > 0 ? мир.время().плюс(Дробь.ОДИН.разделить(тактов)) : мир.время();
  }

  @Override
  public boolean открыто(Мир мир) {
    Дробь момент = первый(мир.время());
    return момент != null && (момент.equals(мир.время()) || момент.меньше(конецТакта(мир)));
  }

  @Override
  public @Nullable Дробь тактовДоЗахода(Участок участок, Дробь неМеньше) {
    Мир мир = участок.мир();
    Дробь момент =
        первый(мир.время().плюс(участок.такт().умножить(неМеньше)).макс(конецТакта(мир)));
    return момент == null ? null : участок.тактовДоМомента(момент);
  }

  @Override
  public Дробь момент(Мир мир) {
    return открыто(мир) ? requireNonNull(первый(мир.время())) : мир.время();
  }

  @Override
  public boolean сПаузами() {
    return true;
  }
}
