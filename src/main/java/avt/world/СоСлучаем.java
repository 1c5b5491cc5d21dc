package avt.world;

import avt.formula.Дробь;
import org.jspecify.annotations.Nullable;

/**
 * A mechanic that may draw.
 *
 * @param <Д> its slice
 */
public interface СоСлучаем<Д> extends Механика<Д> {
  /** Whether this game's rules ever draw. */
  boolean случайна();

  /** A slice with every trace of a draw that the player has not seen taken out. */
  Д прогноз(Д доля);

  /** Draws again whatever the slice holds that the player has not seen: the seed has changed. */
  void перетянуть(Черновик мир);

  /** How many random events fall due in a period, on average. */
  double частота(Мир мир);

  /** In a forecast: has random events come at their mean rate, each first within some periods. */
  void ожидать(Черновик прогноз, @Nullable Дробь неПозже);
}
