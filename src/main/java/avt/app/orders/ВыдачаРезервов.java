package avt.app.orders;

import avt.app.Выдача;
import avt.formula.Дробь;
import avt.search.orders.ЗадачаПоиска;
import avt.search.orders.РезервыВремени;
import avt.search.Запрос;
import avt.search.Судья;
import avt.search.ЦельПоиска;
import avt.world.Мир;
import avt.world.Ограничения;
import avt.world.План;
import avt.world.Расписание;
import avt.world.Участок;
import avt.Распорядок;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Measures a plan's slack against the request that it meets. */
final class ВыдачаРезервов {
  /** The seconds that a player is taken to be late by. */
  private static final Дробь ОПОЗДАНИЕ = Дробь.из(5);

  /** A longer plan is not followed by the clock. */
  private static final int ПРЕДЕЛ_ШАГОВ = 4000;

  private ВыдачаРезервов() {}

  static Optional<Распорядок.Резервы> из(Запрос запрос, План план) {
    Мир начало = запрос.начало();
    Optional<Участок> участок = Участок.от(начало);
    if (план.действий() == 0
        || план.длина() > ПРЕДЕЛ_ШАГОВ
        || начало.случаен()
        || начало.закрытие().isPresent()
        || участок.isEmpty()) {
      return Optional.empty();
    }
    Ограничения свои = начало.ограничения();
    var свободный =
        new Запрос(
            начало.сОграничениями(new Ограничения(свои.условия(), List.of(), Optional.empty())),
            запрос.цельПоиска(),
            запрос.вехи(),
            OptionalInt.empty(),
            Расписание.ВСЕГДА,
            начало.игра().действия());
    Дробь опоздание =
        ОПОЗДАНИЕ.разделить(начало.игра().часы().секундВПериоде()).макс(участок.get().такт());
    var пробы = new РезервыВремени(new ЗадачаПоиска(свободный), план, запрос.расписание());
    if (!пробы.повторяет()) {
      return Optional.empty();
    }
    Дробь значение =
        запрос.цельПоиска() instanceof ЦельПоиска.Максимум максимум
            ? максимум.формула().значение(план.мир())
            : план.мир().время();
    boolean поВремени = запрос.цельПоиска() instanceof ЦельПоиска.Скорее;
    return Optional.of(
        new Распорядок.Резервы(
            пробы.каждого().stream()
                .map(резерв -> new BigDecimal(резерв, new MathContext(9)))
                .toList(),
            Выдача.число(опоздание),
            пробы
                .сОпозданием(Выдача.число(опоздание).doubleValue())
                .flatMap(шаги -> Судья.рассудить(свободный, шаги))
                .map(
                    она ->
                        Выдача.число(
                            (поВремени
                                    ? она.значение().минус(значение)
                                    : значение.минус(она.значение()))
                                .макс(Дробь.НОЛЬ))),
            поВремени));
  }
}
