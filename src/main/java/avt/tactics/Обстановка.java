package avt.tactics;

import avt.formula.Дробь;
import avt.world.Надзор;
import avt.world.Расписание;
import java.util.Optional;

/**
 * The terms that a comparison is played on.
 *
 * @param горизонт replaces the study's final and its {@code give_up_after}
 * @param сГрафами whether the stages' DAGs are built; a caller that wants only scores does without
 * @param замыслы shared by every comparison of one study that is played on these terms
 */
public record Обстановка(
    Optional<Дробь> горизонт,
    Расписание расписание,
    Надзор надзор,
    boolean сГрафами,
    ОбщиеПрогнозы замыслы) {
  public Обстановка(Optional<Дробь> горизонт, Расписание расписание, Надзор надзор) {
    this(горизонт, расписание, надзор, true, new ОбщиеПрогнозы());
  }

  public Обстановка безГрафов() {
    return new Обстановка(горизонт, расписание, надзор, false, замыслы);
  }
}
