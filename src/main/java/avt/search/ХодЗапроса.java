package avt.search;

import avt.formula.Формула;
import avt.world.Мир;
import avt.world.План;
import avt.world.Шаг;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** How far a play has got with a request: the milestones that it has still to meet. */
final class ХодЗапроса implements Ориентиры {
  private final Запрос запрос;
  private final List<Запрос.Веха> вехи;

  ХодЗапроса(Запрос запрос) {
    this.запрос = запрос;
    вехи = new ArrayList<>(запрос.вехи());
    вехи.removeIf(веха -> веха.условие().верна(запрос.начало()));
  }

  /** What is left of the request after a plan, on the forecast. */
  Запрос остаток(План план) {
    OptionalInt предел = запрос.пределДействий();
    return new Запрос(
        план.мир().прогноз(),
        запрос.цельПоиска(),
        вехи,
        предел.isEmpty()
            ? предел
            : OptionalInt.of(Math.max(план.длина() == 0 ? 0 : 1, предел.getAsInt() - план.длина())),
        запрос.расписание(),
        запрос.действия());
  }

  @Override
  public List<Формула> ожидаемые() {
    return вехи.isEmpty() && запрос.цельПоиска() instanceof ЦельПоиска.Скорее скорее
        ? List.of(скорее.формула())
        : Lists.transform(вехи, Запрос.Веха::условие);
  }

  @Override
  public boolean отметить(Шаг шаг, Мир мир) {
    return вехи.removeIf(веха -> !мир.время().больше(веха.срок()) && веха.условие().верна(мир));
  }

  /** Whether the target has been reached or a milestone missed. */
  @Override
  public boolean окончено(Мир мир) {
    return вехи.isEmpty()
        ? запрос.цельПоиска() instanceof ЦельПоиска.Скорее скорее && скорее.формула().верна(мир)
        : вехи.stream().anyMatch(веха -> мир.время().больше(веха.срок()));
  }

  @Override
  public boolean вмещает(int шагов, boolean сОжиданием) {
    int запас = сОжиданием && запрос.цельПоиска() instanceof ЦельПоиска.Максимум ? 1 : 0;
    return шагов + запас <= запрос.пределДействий().orElse(Integer.MAX_VALUE);
  }
}
