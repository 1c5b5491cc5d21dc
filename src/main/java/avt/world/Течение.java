package avt.world;

import avt.formula.Дробь;
import avt.message.Место;
import avt.message.Отказ;
import avt.message.Сообщение;
import java.util.Objects;
import java.util.Optional;

/**
 * Time that has passed with no player.
 *
 * @param план one wait, or no step if not a tick fitted
 * @param остановка why the clock stopped early, if it did
 */
public record Течение(План план, Optional<Сообщение> остановка) {

  /** Goes to the last tick that does not pass a moment. */
  public static Течение до(Мир начало, Дробь момент, Надзор надзор) {
    return до(начало, момент, Дробь.ОДИН, Место.целиком("--for"), надзор);
  }

  /** The same, with ticks at a share of the usual pace. */
  public static Течение до(Мир начало, Дробь момент, Дробь темп, Место флаг, Надзор надзор) {
    План план = План.от(начало);
    int учтено = 0;
    for (long участков = 1; план.мир().время().меньше(момент); участков++) {
      Мир мир = план.мир();
      Участок участок = Участок.от(мир).map(обычный -> обычный.вТемпе(темп)).orElse(null);
      if (участок == null) {
        return new Течение(план, Optional.of(Участок.часыСтоят(мир)));
      }
      Дробь осталось = участок.тактовДоМомента(момент);
      if (осталось.знак() <= 0) {
        break;
      }
      if (учтено == Ожидание.ПРЕДЕЛ_УЧАСТКОВ) {
        throw new Отказ(флаг, "save.too_long", Ожидание.ПРЕДЕЛ_УЧАСТКОВ, мир.время().кратко());
      }
      Дробь длина = Objects.requireNonNull(участок.длина(осталось));
      учтено += участок.шагает() ? 0 : 1;
      участок.докладывать(
          надзор,
          участков,
          прошло ->
              участок
                  .времяЧерез(прошло)
                  .минус(начало.время())
                  .разделить(момент.минус(начало.время())));
      план = план.затем(new Шаг.Подождать(длина), участок.через(длина));
    }
    return new Течение(план, Optional.empty());
  }
}
