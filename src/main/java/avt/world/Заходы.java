package avt.world;

import static java.util.Objects.requireNonNull;

import avt.formula.Дробь;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Check-ins: the player acts at the start and then at set moments, at the last tick that does not
 * pass each, and at every tick of the stay that follows. All times are periods.
 *
 * @param интервал the time after which the moments repeat
 * @param сдвиги the moments within the first interval, from the start, in order
 * @param визит the length of a stay
 */
public record Заходы(
    Дробь начало, Дробь интервал, List<Дробь> сдвиги, Дробь визит, Optional<Сон> сон)
    implements Расписание {
  /** Check-ins that always fall in the night are taken to have ended after so many nights. */
  private static final int НОЧЕЙ_ПОДРЯД = 2000;

  public Заходы {
    сдвиги = List.copyOf(сдвиги);
  }

  /** One moment in every interval, with no stay. */
  public Заходы(Дробь начало, Дробь интервал, Optional<Сон> сон) {
    this(начало, интервал, List.of(Дробь.НОЛЬ), Дробь.НОЛЬ, сон);
  }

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

  @Override
  public boolean равномерны() {
    return визит.ноль() && сдвиги.equals(List.of(Дробь.НОЛЬ));
  }

  /** The first check-in at or after a time, or with {@code строго} after it; null if none. */
  public @Nullable Дробь ближайший(Дробь от, boolean строго) {
    if (от.меньше(начало) || (от.equals(начало) && !строго)) {
      return начало;
    }
    Дробь момент = поСетке(от, строго);
    for (int ночей = 0; ночей < НОЧЕЙ_ПОДРЯД; ночей++) {
      Дробь подъём = сон.isEmpty() ? момент : сон.get().подъём(момент);
      if (подъём.equals(момент)) {
        return момент;
      }
      момент = поСетке(подъём, false);
    }
    return null;
  }

  private Дробь поСетке(Дробь от, boolean строго) {
    Дробь круг = начало.плюс(от.минус(начало).делитьВниз(интервал).умножить(интервал));
    for (Дробь сдвиг : сдвиги) {
      Дробь момент = круг.плюс(сдвиг);
      if (строго ? момент.больше(от) : !момент.меньше(от)) {
        return момент;
      }
    }
    return круг.плюс(интервал).плюс(сдвиги.get(0));
  }

  /** The last check-in that is not after a time. */
  public Дробь последний(Дробь время) {
    Дробь момент = null;
    for (Дробь назад = интервал;
        момент == null || момент.больше(время.макс(начало));
        назад = назад.плюс(назад)) {
      момент = ближайший(время.минус(назад), false);
    }
    for (Дробь дальше = момент;
        дальше != null && !дальше.больше(время);
        дальше = ближайший(дальше, true)) {
      момент = дальше;
    }
    return момент;
  }

  /** The end of a stay that a time falls in; null if there is none. */
  @Nullable Дробь конецВизита(Дробь время) {
    Дробь момент = визит.ноль() ? null : ближайший(время.минус(визит), true);
    return момент == null || момент.больше(время) ? null : момент.плюс(визит);
  }

  /** The first time, from one on, at which the player is there; null if there is none. */
  public @Nullable Дробь первый(Дробь неРаньше) {
    return конецВизита(неРаньше) == null ? ближайший(неРаньше, false) : неРаньше;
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

  /** Cache files are keyed by this text, so even check-ins keep theirs. */
  @Override
  public String toString() {
    return "Заходы[начало="
        + начало
        + ", интервал="
        + интервал
        + ", сон="
        + сон
        + "]"
        + (равномерны() ? "" : сдвиги + " " + визит);
  }
}
