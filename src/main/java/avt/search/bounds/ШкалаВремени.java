package avt.search.bounds;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Дробь;
import avt.model.Округление;
import avt.search.Запрос;
import avt.search.ЦельПоиска;
import avt.world.Заходы;
import org.jspecify.annotations.Nullable;

/**
 * How bounds count time: in whole ticks from the start, or in periods where the length of a tick
 * can change. Every doubt goes to the player. For one thread.
 */
public final class ШкалаВремени {
  /** Far more than the rounding of a time, and far less than a tick. */
  private static final double ПОГРЕШНОСТЬ = 1e-14;

  /** Whether a step is a tick. */
  public final boolean поТактам;

  /** The last step of a plan; never, for a target to be met. */
  public final double конец;

  /** The periods in a step, rounded up. */
  public final double шаг;

  private final Дробь точноеНачало;
  private final Дробь точныйШаг;
  private final double начало;
  private final @Nullable Заходы заходы;

  /** The last question about check-ins, and its answer. */
  private double спрошено = НИКОГДА;

  private double найдено;

  ШкалаВремени(Запрос запрос, @Nullable Дробь такт) {
    поТактам = такт != null;
    точныйШаг = такт == null ? Дробь.ОДИН : такт;
    точноеНачало = запрос.начало().время();
    шаг = Округление.сверху(точныйШаг);
    начало = точноеНачало.примерно();
    конец =
        запрос.цельПоиска() instanceof ЦельПоиска.Максимум цель
            ? неПозже(цель.горизонт())
            : НИКОГДА;
    заходы = поТактам && запрос.расписание() instanceof Заходы свои ? свои : null;
  }

  /** The last step that does not pass a moment. */
  public double неПозже(Дробь момент) {
    Дробь шагов = момент.минус(точноеНачало).разделить(точныйШаг);
    return Округление.сверху(поТактам ? шагов.вниз() : шагов);
  }

  /** The first step that a world's time or a due time can stand for. */
  public double шагов(double время) {
    return длительность(время - начало - ПОГРЕШНОСТЬ * Math.abs(время));
  }

  /** The fewest steps that a delay takes. */
  double длительность(double периодов) {
    double шагов = Math.max(0, периодов / шаг * (1 - ПОГРЕШНОСТЬ));
    return поТактам ? Math.ceil(шагов) : шагов;
  }

  /** The time of a step, or a little more. */
  public double время(double шагов) {
    double время = Округление.сумма(начало, Округление.произведение(шагов, шаг));
    return точноеНачало.целая() && начало < Округление.ПРЕДЕЛ_ЦЕЛЫХ
        ? время
        : время * (1 + ПОГРЕШНОСТЬ);
  }

  /** A time that is not after a step. */
  public Дробь точноеВремя(double шагов) {
    Дробь точно =
        поТактам
            ? Округление.дробь(Math.ceil(шагов))
            : Округление.дробь(шагов).внизДо(Дробь.из(1, 1_000_000));
    return точноеНачало.плюс(точно.умножить(точныйШаг));
  }

  /** False if the player may be taken never to leave. */
  public boolean сЗаходами() {
    return заходы != null;
  }

  /** The steps between check-ins; 0 unless they are even and instant. */
  public double междуЗаходами() {
    return заходы == null || !заходы.равномерны()
        ? 0
        : заходы.интервал().разделить(точныйШаг).примерно();
  }

  /** The first step, from one on, at which the player may act. */
  public double заход(double шагов) {
    if (заходы == null || !(шагов < Округление.ПРЕДЕЛ_ЦЕЛЫХ)) {
      return шагов;
    }
    if (шагов < спрошено || шагов > найдено) {
      Дробь момент = заходы.первый(точноеВремя(шагов));
      спрошено = шагов;
      найдено = момент == null ? шагов : Math.max(шагов, неПозже(момент));
    }
    return найдено;
  }
}
